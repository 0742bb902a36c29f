# Sourced by the other scripts: finds or installs each tool, and puts it on PATH.
# What it installs goes in a cache outside the checkout, so that a new clone does not repeat it.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1
cache=${GRUNDY_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/grundy-board}
mkdir -p "$cache"
export CARGO_BUILD_JOBS=${CARGO_BUILD_JOBS:-2}
# Trunk reads NO_COLOR as true or false, and fails on the usual 1.
[ -z "${NO_COLOR:-}" ] || export NO_COLOR=true

have() { command -v "$1" >/dev/null 2>&1; }

fail() {
  echo "error: $*" >&2
  exit 1
}

# conda_install NAME PACKAGE...: installs conda-forge's packages into the cache, if it can.
conda_install() {
  local name=$1 tool
  shift
  for tool in micromamba mamba conda; do
    if have "$tool"; then
      echo "Installing $* into $cache/$name" >&2
      "$tool" create --yes --quiet --prefix "$cache/$name" --override-channels --channel conda-forge "$@" >&2
      return
    fi
  done
  return 1
}

# apt_install PACKAGE...: installs Debian's packages, if that needs no password.
apt_install() {
  local as_root=(env)
  have apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    have sudo && sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n env)
  fi
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

has_wasm_target() {
  local libraries
  libraries=$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null) && [ -d "$libraries" ]
}

need_rust() {
  has_wasm_target && return
  if [ ! -x "$cache/rust/bin/rustc" ]; then
    have rustup && rustup target add wasm32-unknown-unknown >/dev/null 2>&1 && has_wasm_target && return
    conda_install rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk binaryen ||
      fail "Rust with the wasm32 target is needed. Install rustup (https://rustup.rs), then run: rustup target add wasm32-unknown-unknown"
  fi
  PATH=$cache/rust/bin:$PATH
}

need_node() {
  PATH=$PATH:$cache/node/bin
  have npm || conda_install node 'nodejs>=20' || fail "Node.js 20 or later is needed: https://nodejs.org"
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    npm ci --ignore-scripts --include=dev >&2
    cp package-lock.json node_modules/.installed-lock
  fi
}

need_trunk() {
  PATH=$PATH:$cache/trunk/bin:$cache/binaryen/bin
  have trunk || conda_install trunk trunk || cargo install --locked --root "$cache/trunk" trunk@0.21.14
  # Failing this, Trunk downloads wasm-opt itself.
  have wasm-opt || conda_install binaryen binaryen || true
}

# The wasm-bindgen program must be the very version of the library in Cargo.lock.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  PATH=$cache/wasm-bindgen-$version/bin:$PATH
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    cargo install --debug --root "$cache/wasm-bindgen-$version" "wasm-bindgen-cli@$version"
  fi
}

need_linters() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt ||
    fail "clippy and rustfmt are needed. Install them with your Rust."
}

need_build_tools() {
  need_rust
  need_node
  need_trunk
  need_wasm_bindgen
}

# first_on_path NAME...: prints the path of the first of these programs that exists.
first_on_path() {
  local name
  for name in "$@"; do
    command -v "$name" && return
  done
  return 1
}

need_chromium() {
  local names=(chromium chromium-browser google-chrome)
  if [ -z "${CHROMIUM:-}" ]; then
    first_on_path "${names[@]}" >/dev/null || apt_install chromium || true
    CHROMIUM=$(first_on_path "${names[@]}") || fail "Chromium is needed. Install it, or set CHROMIUM to its path."
  fi
  if [ -z "${CHROMEDRIVER:-}" ]; then
    have chromedriver || apt_install chromium-driver || true
    CHROMEDRIVER=$(command -v chromedriver) || fail "ChromeDriver is needed. Install it, or set CHROMEDRIVER to its path."
  fi
  export CHROMIUM CHROMEDRIVER
}

need_firefox() {
  PATH=$PATH:$cache/firefox/bin:$cache/geckodriver/bin
  if [ -z "${FIREFOX:-}" ]; then
    first_on_path firefox-esr firefox >/dev/null || apt_install firefox-esr || conda_install firefox firefox || true
    FIREFOX=$(first_on_path firefox-esr firefox) || fail "Firefox is needed. Install it, or set FIREFOX to its path."
  fi
  have geckodriver || conda_install geckodriver geckodriver || cargo install --root "$cache/geckodriver" geckodriver
  GECKODRIVER=$(command -v geckodriver)
  export FIREFOX GECKODRIVER
}

need_webkit() {
  { have WebKitWebDriver && have xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth ||
    fail "WebKitWebDriver and xvfb-run are needed. On Debian: apt-get install webkit2gtk-driver xvfb xauth"
}
