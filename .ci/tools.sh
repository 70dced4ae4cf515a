# Finds or installs what the cross builds need. Source it from the project's root.
# Each function fails, with the reason, where a tool cannot be had.

# Instruction counts and sizes are exact only for one compiler.
CROSS_RUST=1.96.0
TOOL_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/sweepkit

fail() {
  echo "error: $*" >&2
  exit 1
}

step() {
  echo "== $*"
  "$@"
}

# alone COMMAND...: waits for other jobs to finish installing, and then runs the command.
alone() {
  mkdir -p "$TOOL_CACHE"
  { flock 9 && "$@"; } 9>"$TOOL_CACHE/installing"
}

# use_rust VERSION [cross]: puts that compiler first on the PATH, from rustup or else conda-forge.
# With `cross` it has the standard library's source, LLVM's tools and the wasm32 target too.
use_rust() {
  alone find_rust "$@"
}

find_rust() {
  local version=$1 prefix=$TOOL_CACHE/rust-$1 host extras=()
  host=$(uname -m)-unknown-linux-gnu
  local packages=("rust=$version" "rust-std-$host=$version") parts=(bin/cargo bin/rustc "lib/rustlib/$host/lib")
  if [ "${2:-}" = cross ]; then
    extras=(--component rust-src,llvm-tools,clippy,rustfmt --target wasm32-unknown-unknown)
    packages+=("rust-src=$version" "rust-std-wasm32-unknown-unknown=$version")
    parts+=(bin/cargo-clippy bin/rustfmt "lib/rustlib/$host/bin/llvm-size" lib/rustlib/src/rust/library
      lib/rustlib/wasm32-unknown-unknown/lib)
  fi
  # A cached compiler may have been installed with fewer parts, or cut off half-way.
  if ! holds "$prefix" "${parts[@]}" >/dev/null 2>&1; then
    if timeout 600 rustup toolchain install "$version" --no-self-update --profile minimal "${extras[@]}" 2>/dev/null; then
      prefix=$(rustup run "$version" rustc --print sysroot)
    elif command -v micromamba >/dev/null; then
      rm -rf "$prefix"
      micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
        --no-deps "${packages[@]}" || fail "conda-forge has no Rust $version for this machine"
    else
      fail "cannot get Rust $version: it needs rustup with a network, or micromamba"
    fi
    holds "$prefix" "${parts[@]}" >/dev/null || fail "Rust $version in $prefix lacks the parts named above"
  fi
  export PATH=$prefix/bin:$prefix/lib/rustlib/$host/bin:$PATH
}

# holds FOLDER PATH...: fails, and names what is missing, unless each path is in the folder.
holds() {
  (cd "$1" && ls -d "${@:2}")
}

# need PACKAGE CHECK...: makes sure of a Debian package, where the command CHECK says that it is missing.
# It installs only in CI or with INSTALL=1, since a package can displace others.
need() {
  "${@:2}" >/dev/null 2>&1 || alone install_package "$@"
}

install_package() {
  local package=$1
  shift
  "$@" >/dev/null 2>&1 && return
  [ -n "${CI:-}${INSTALL:-}" ] || fail "$package is missing: install it, or run again with INSTALL=1"
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$package" >/dev/null
  "$@" >/dev/null 2>&1 || fail "$package is still missing after installing it"
}
