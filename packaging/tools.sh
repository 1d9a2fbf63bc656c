# shellcheck shell=bash
# Finds or installs the tools that `.ci/package` needs. They go in a folder of their own.

package_tools="${XDG_CACHE_HOME:-$HOME/.cache}/polyfall-package-tools"
# cargo-zigbuild looks for Zig in the first Python on the PATH.
PATH="$package_tools/python/bin:$PATH"

fail() {
  echo "error: $*" >&2
  exit 1
}

# need COMMAND DEBIAN_PACKAGE
need() {
  command -v "$1" >/dev/null || install_debian_package "$2" || true
  command -v "$1" >/dev/null || fail "\`$1\` is missing. On Debian it is in the package $2."
}

need_libudev() {
  need pkg-config pkg-config
  pkg-config --exists libudev || install_debian_package libudev-dev || true
  pkg-config --exists libudev || fail "libudev's headers are missing. On Debian they are in the package libudev-dev."
}

# Zig links against an old glibc, and against musl for any processor.
need_zig_and_maturin() {
  local python="$package_tools/python"
  [[ ! -x "$python/bin/maturin" ]] || return 0
  need python3 python3-venv
  python3 -m venv "$python" || fail "Python's \`venv\` is missing. On Debian it is in the package python3-venv."
  "$python/bin/pip" install --quiet 'ziglang~=0.15.2' 'cargo-zigbuild~=0.24.1' 'maturin~=1.17' ||
    fail "\`cargo-zigbuild\` and \`maturin\` could not be installed with pip."
}

# with_target TARGET COMMAND…
# Runs the command with a Rust that can build for the target. That is rustup's if it can add the target.
# Otherwise it is conda-forge's, which builds the standard library from its source.
with_target() {
  local target=$1 rust="$package_tools/rust"
  shift
  if [[ -d "$(rustc --print target-libdir --target "$target")" ]] || rustup target add "$target" &>/dev/null; then
    "$@"
    return
  fi
  if [[ ! -d "$rust/lib/rustlib/src" ]]; then
    command -v micromamba >/dev/null || fail "rustup cannot add $target, and \`micromamba\`, which can stand in for it, is missing."
    micromamba create --yes --quiet --prefix "$rust" --channel conda-forge rust=1.96 rust-src=1.96
  fi
  local -x PATH="$rust/bin:$PATH" RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
  local -x CARGO_TARGET_DIR="$CARGO_TARGET_DIR/with-std"
  [[ $target != *-windows-gnu ]] || build_windows_startup "$target" "$rust"
  "$@"
}

# Cargo does not build these two parts of the standard library.
build_windows_startup() {
  local folder="$2/lib/rustlib/$1/lib" name
  mkdir -p "$folder"
  for name in rsbegin rsend; do
    rustc --target "$1" --emit obj -o "$folder/$name.o" "$2/lib/rustlib/src/rust/library/rtstartup/$name.rs"
  done
}
