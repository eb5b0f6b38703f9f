# shellcheck shell=bash
# The last release, taken from git history, against which today's work is tested.
# Sourced after tools.sh.

readonly RELEASED=1dc286c
readonly RELEASED_CRATES=(grid search formats proof diagnosis explain solver game study)
readonly SEMVER_CHECKS_VERSION=0.48.0
readonly RELEASED_FOLDER=$NINESET_TOOLS/released-$RELEASED

# unpack_released FOLDER [PATH...]
unpack_released() {
  git cat-file -e "$RELEASED^{commit}" 2>/dev/null ||
    die "the released commit $RELEASED is not in this clone. Run: git fetch --unshallow"
  mkdir -p "$1"
  git archive $RELEASED "${@:2}" | tar -x -C "$1"
}

# Builds the released site with its own scripts, once, and exports it as NINESET_RELEASED_SITE.
need_released_site() {
  export NINESET_RELEASED_SITE=$RELEASED_FOLDER/site
  [[ ! -f $NINESET_RELEASED_SITE/service-worker.js ]] || return 0
  say "Building the site of $RELEASED; this takes a few minutes, once"
  local source=$RELEASED_FOLDER/source
  unpack_released "$source"
  # Cargo would take today's compiled crates for the released ones, so they share no target folder.
  env -u CARGO_TARGET_DIR NINESET_SITE="$NINESET_RELEASED_SITE" "$source/scripts/build" site
  rm -r "$source"
}

need_semver_checks() {
  [[ $(version_of cargo-semver-checks) == "$SEMVER_CHECKS_VERSION" ]] ||
    from_cargo cargo-semver-checks --locked --version "$SEMVER_CHECKS_VERSION" \
      --config 'profile.dev.package."*".opt-level=0' ||
    die "cargo-semver-checks could not be installed."
}

# describe_crates WORKSPACE: writes the API of each released crate to $CARGO_TARGET_DIR/doc. Left
# to itself, cargo-semver-checks would compile the dependencies again for every crate.
describe_crates() {
  RUSTDOCFLAGS="-Zunstable-options --output-format=json --document-private-items \
    --document-hidden-items --cap-lints=allow" cargo doc --quiet --no-deps --lib \
    --manifest-path "$1/Cargo.toml" "${RELEASED_CRATES[@]/#/--package=nineset-}"
}

# Makes a workspace of the released app and command that depends on today's crates.
graft_released_programs() {
  unpack_released "$1" src crates/cli
  git show $RELEASED:Cargo.toml | sed "s|path = \"crates/|path = \"$PWD/crates/|" >"$1/Cargo.toml"
  git show $RELEASED:crates/cli/Cargo.toml |
    sed "s|path = \"\.\./|path = \"$PWD/crates/|" >"$1/crates/cli/Cargo.toml"
  cp Cargo.lock "$1"
}

# Fails if today's crates would break a program written for the release.
check_released_api() (
  need_semver_checks
  local work=${CARGO_TARGET_DIR:-$PWD/target}/released crate broken=()
  # Rustdoc's JSON is unstable. The setting recompiles dependencies, hence the separate folders.
  export RUSTC_BOOTSTRAP=1 CARGO_TARGET_DIR=$work/today

  graft_released_programs "$work/grafted"
  cargo check --quiet --workspace --manifest-path "$work/grafted/Cargo.toml"
  echo "The app and the command of $RELEASED compile against today's crates."

  unpack_released "$work/source"
  CARGO_TARGET_DIR=$work/baseline describe_crates "$work/source"
  describe_crates "$work/grafted"
  for crate in "${RELEASED_CRATES[@]}"; do
    echo "nineset-$crate"
    cargo-semver-checks semver-checks --release-type minor \
      --baseline-rustdoc "$work/baseline/doc/nineset_$crate.json" \
      --current-rustdoc "$work/today/doc/nineset_$crate.json" || broken+=("$crate")
  done
  ((${#broken[@]} == 0)) || die "the released API is broken in: ${broken[*]}"
)
