# shellcheck shell=bash
# Installs what the scripts need and the machine lacks. Sourced from the project's top folder.
#
# Tools go in $NINESET_TOOLS, by default ~/.cache/nineset. The exceptions are the wasm target,
# where rustup can add it, and Chromium, which comes from the system's package manager.

export NINESET_TOOLS=${NINESET_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/nineset}
export PATH=$NINESET_TOOLS/bin:$NINESET_TOOLS/conda/bin:$NINESET_TOOLS/node/bin:$PATH
export TRUNK_SKIP_VERSION_CHECK=true
# Trunk refuses any value but true or false.
[[ -z ${NO_COLOR:-} ]] || export NO_COLOR=true

readonly WASM=wasm32-unknown-unknown
readonly RUST_VERSION=1.96.0 TRUNK_VERSION=0.21.14 BINARYEN_VERSION=121 FIREFOX_VERSION=157

say() { printf '\n==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }

# at_least VERSION MINIMUM
at_least() { printf '%s\n' "$2" "$1" | sort -C -V; }

# from_conda FOLDER PACKAGE...: installs from conda-forge into that folder of the tools.
from_conda() {
  local prefix=$NINESET_TOOLS/$1 verb=create
  shift
  have micromamba || return 1
  [[ ! -d $prefix/conda-meta ]] || verb=install
  say "Installing $* from conda-forge"
  micromamba "$verb" --yes --quiet --prefix "$prefix" --channel conda-forge "$@" && hash -r
}

# from_cargo CRATE OPTION...: builds a tool without optimisation, which takes far less time.
from_cargo() {
  say "Building $1; this takes a few minutes, once"
  (unset CARGO_TARGET_DIR && CARGO_PROFILE_DEV_DEBUG=false \
    cargo install --quiet --debug --force --root "$NINESET_TOOLS" "$@") && hash -r
}

from_apt() {
  local as_root=()
  have apt-get || return 1
  ((EUID == 0)) || as_root=(sudo)
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

rust_is_ready() {
  local minimum
  minimum=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  have rustc && at_least "$(rustc --version | cut -d' ' -f2)" "$minimum" &&
    [[ -d $(rustc --print target-libdir --target $WASM) ]]
}

rust_from_conda() { from_conda conda "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION"; }

need_rust() {
  rust_is_ready && return
  if have rustup; then
    say "Adding the $WASM target with rustup"
    rustup target add $WASM && rust_is_ready && return
  fi
  rust_from_conda ||
    die "Rust with the $WASM target is needed. Install or update it with rustup, or install micromamba."
}

need_site_tools() {
  need_rust
  have trunk || from_conda conda "trunk=$TRUNK_VERSION" ||
    from_cargo trunk --locked --version $TRUNK_VERSION || die "Trunk could not be installed."

  # The command and the crate must be the very same version.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $bindgen" ]] ||
    from_cargo wasm-bindgen-cli --version "$bindgen" --no-default-features --bin wasm-bindgen ||
    die "wasm-bindgen $bindgen could not be installed."

  # Failing both, Trunk downloads a wasm-opt of its own.
  if have wasm-opt || from_conda conda "binaryen=$BINARYEN_VERSION"; then
    export TRUNK_OFFLINE=true
  fi
  cargo fetch --quiet --locked
}

need_node() {
  if ! have node || ! at_least "$(node --print process.versions.node)" 20.19; then
    from_conda node nodejs=22 || die "Node.js 20.19 or later is needed."
  fi
  npm ls --silent >/dev/null || npm ci --silent --ignore-scripts
}

need_shellcheck() {
  have shellcheck || from_conda conda shellcheck || from_apt shellcheck ||
    die "ShellCheck is needed."
}

need_chromium() {
  [[ -n ${NINESET_CHROMIUM:-} ]] || have chromium || have chromium-browser || have google-chrome ||
    from_apt chromium || die "Chromium is needed. Put it on PATH, or its path in NINESET_CHROMIUM."
}

# Fails, without ending the script, where Firefox cannot be had.
find_firefox() {
  local installed=$NINESET_TOOLS/firefox/bin/FirefoxApp/firefox
  [[ -z ${NINESET_FIREFOX:-} ]] || return 0
  [[ -x $installed ]] || from_conda firefox "firefox=$FIREFOX_VERSION" || true
  [[ -x $installed ]] && export NINESET_FIREFOX=$installed
}
