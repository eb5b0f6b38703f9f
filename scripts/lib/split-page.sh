#!/bin/sh
# Trunk's first post-build hook. Splits a release's page in two, so that the first board does not
# wait for the other screens, and optimises both parts. static/parts.js joins them in the browser.
set -eu
[ "$TRUNK_PROFILE" = release ] || exit 0

cd "$TRUNK_STAGING_DIR"
if ! command -v wasm-split >/dev/null; then
  echo "warning: without Binaryen on PATH the page stays whole, and is twice as large" >&2
  exit 0
fi

first=$(echo app-*_bg.wasm)
later=${first%_bg.wasm}_later.wasm
lib=$TRUNK_SOURCE_DIR/scripts/lib

# The sheets that are marked data-later move. Those that follow them are repeated, to keep the order.
grep -o '<link[^>]*rel="*stylesheet[^>]*>' index.html | sed -n '/data-later/,$p' | while read -r link; do
  sheet=$(echo "$link" | grep -o '[a-z0-9_-]*\.css')
  cat "$sheet" >>"${later%.wasm}.css"
  case $link in *data-later*) rm "$sheet" ;; esac
done
page=$(sed 's|<link[^>]*data-later[^>]*>||g' index.html)
printf '%s\n' "$page" >index.html

# In the order of their names, like functions stand together and compress better.
wasm-opt "$first" --reorder-functions-by-name --debuginfo -o "$first"
wasm-dis "$first" | awk -f "$lib/later.awk" "$lib/later.txt" - >functions
wasm-split "$first" --split-funcs @functions --export-prefix '%' -o1 "$first" -o2 "$later"
rm functions
for part in "$first" "$later"; do
  wasm-opt "$part" -Oz --low-memory-unused --zero-filled-memory -ocimfs 30 \
    --skip-pass reorder-functions --strip-producers --strip-debug -o "$part"
done
cat "$TRUNK_SOURCE_DIR/static/parts.js" >>"${first%_bg.wasm}.js"
