# shellcheck shell=bash
# How release wasm is compiled. Sourced after tools.sh.

# for_release_wasm COMMAND...: runs it with the flags of .cargo/config.toml, and with this
# machine's paths kept out of panic messages.
for_release_wasm() {
  local flags=(
    -Ctarget-feature=+simd128
    "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates"
    "--remap-path-prefix=$(rustc --print sysroot)=rust"
  )
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") "$@"
}

build_site() {
  say "Building the site"
  for_release_wasm trunk build --release --locked --dist "${NINESET_SITE:-dist}"
}
