#!/bin/sh
# Trunk's post-build hook. Gives a release one stylesheet, its content security policy and its
# service worker. Development builds are left alone: the policy would block Trunk's reload script,
# and the offline copy would hide every edit.
set -eu
[ "$TRUNK_PROFILE" = release ] || exit 0

template=$TRUNK_SOURCE_DIR/static/service-worker.js
cd "$TRUNK_STAGING_DIR"

policy="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'"
policy="$policy; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; connect-src 'self'"
policy="$policy; manifest-src 'self'; base-uri 'none'; form-action 'none'"
tags="<meta http-equiv=\"Content-Security-Policy\" content=\"$policy\">"
tags="$tags<meta name=\"service-worker\" content=\"service-worker.js\">"

# Joined, the stylesheets take one request and compress far better.
link='<link[^>]*rel="*stylesheet[^>]*>'
grep -o "$link" index.html | grep -o '[a-z0-9_-]*\.css' | while read -r sheet; do
  cat "$sheet"
  rm "$sheet"
done >joined
styles=styles-$(cksum <joined | tr ' ' -).css
mv joined "$styles"
tags="$tags<link rel=\"stylesheet\" href=\"$styles\">"

# Trunk's minifier cannot read wasm-bindgen's scripts, so they only lose comments and indentation.
for script in *.js; do
  sed -E 's/^ +//; /^(\/\/|\/\*|\*( |\/|$)|$)/d' "$script" >stripped
  mv stripped "$script"
done

# A policy only covers what follows it.
page=$(sed "s|$link||g; s|<meta charset[^>]*>|&$tags|" index.html)
case $page in
  *Content-Security-Policy*) printf '%s\n' "$page" >index.html ;;
  *) echo "error: index.html has no <meta charset> to put the policy after" >&2 && exit 1 ;;
esac

files() { find . -type f ! -name service-worker.js | LC_ALL=C sort; }
version=$(files | xargs cat "$template" | cksum | tr ' ' -)
# Many hosts redirect index.html to its folder, and a redirected answer cannot open a page.
list=$(files | sed 's|^\./index\.html$|./|; s|.*|"&", |' | tr -d '\n')
sed "s|^const VERSION = .*|const VERSION = \"$version\";|; s|^const FILES = .*|const FILES = [$list];|" \
  "$template" >service-worker.js
