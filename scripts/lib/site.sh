# shellcheck shell=bash
# How release wasm is compiled. Sourced after tools.sh.

# for_release_wasm COMMAND...: runs it with the flags of .cargo/config.toml, with the full names
# that split-page.sh goes by, and with this machine's paths kept out of panic messages.
for_release_wasm() {
  local flags=(
    -Ctarget-feature=+simd128
    -Csymbol-mangling-version=v0
    "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates"
    "--remap-path-prefix=$(rustc --print sysroot)=rust"
  )
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") "$@"
}

build_site() {
  say "Building the site"
  for_release_wasm trunk build --release --locked --dist "${NINESET_SITE:-dist}"
}

# Compiles crates/bench as the worker is compiled, and exports its folder as NINESET_ENGINE.
build_engine_wasm() {
  local target=${CARGO_TARGET_DIR:-$PWD/target}
  export NINESET_ENGINE=$target/engine
  for_release_wasm cargo rustc --locked --package nineset-bench --lib --crate-type cdylib \
    --target "$WASM" --profile web
  wasm-bindgen --target web --no-typescript --out-name engine --out-dir "$NINESET_ENGINE" \
    "$target/$WASM/web/nineset_bench.wasm"
  echo '{ "type": "module" }' >"$NINESET_ENGINE/package.json"
}
