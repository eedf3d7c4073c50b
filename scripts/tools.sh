# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function uses what is on PATH if it fits, and otherwise
# installs it, under .tools where it can.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
TOOLS=$PWD/.tools
export PATH=$TOOLS/bin:$PATH

# Heads the next step, after saying how long the last one took.
step() {
  [ -z "${step_began:-}" ] || printf '   (%d s)\n' $((SECONDS - step_began))
  step_began=$SECONDS
  printf '\n== %s\n' "$*"
}

has() { command -v "$1" >/dev/null; }

stop() {
  printf '\nCannot go on: %s\n' "$*" >&2
  exit 1
}

version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1; }

# at_least PROGRAM VERSION
at_least() {
  has "$1" && [ "$(printf '%s\n' "$2" "$(version_of "$1")" | sort -V | head -n 1)" = "$2" ]
}

# adopt FILE: puts an installed program first on PATH.
adopt() { mkdir -p "$TOOLS/bin" && ln -sf "$1" "$TOOLS/bin/" && hash -r; }

# from_conda PACKAGE PROGRAM
from_conda() {
  has micromamba && micromamba create -qy -p "$TOOLS/$2" -c conda-forge "$1" && adopt "$TOOLS/$2/bin/$2"
}

# from_cargo CRATE [OPTIONS]. Unoptimised, since that installs in a fraction of the time.
from_cargo() { cargo install --debug --force --root "$TOOLS" "$@" && hash -r; }

from_npm() { has npm && npm install --prefix "$TOOLS/npm" "$1" && adopt "$TOOLS/npm/node_modules/.bin/$2"; }

# Only as root: these scripts never ask for a password.
from_apt() {
  has apt-get && [ "$(id -u)" = 0 ] && apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qy "$1"
}

need_rust() {
  local wanted
  wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  has cargo || stop "Rust is not installed. Get it from https://rustup.rs and run this again."
  at_least rustc "$wanted" || stop "Parlour needs Rust $wanted or later. Run: rustup update"
}

need_wasm_target() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] && return
  step "Installing Rust's WebAssembly target"
  rustup target add wasm32-unknown-unknown ||
    stop "the target could not be added. Check that Rust came from rustup and that you are online."
}

need_trunk() {
  at_least trunk 0.21.14 && return
  step "Installing Trunk"
  from_conda trunk=0.21.14 trunk || from_cargo --locked trunk@0.21.14 ||
    stop "Trunk could not be installed. See https://trunk-rs.github.io/trunk for other ways, then run this again."
}

# Trunk fetches its helpers from their releases on GitHub, which is far quicker than building them.
trunk_can_download() { curl --head --silent --fail --max-time 10 https://github.com >/dev/null 2>&1; }

need_wasm_bindgen() {
  local wanted
  wanted=$(grep -A 1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [ "$(version_of wasm-bindgen)" = "$wanted" ] && return
  step "Installing wasm-bindgen $wanted"
  from_cargo "wasm-bindgen-cli@$wanted" --bin wasm-bindgen ||
    stop "wasm-bindgen $wanted could not be built. Put exactly that version on PATH, then run this again."
}

need_wasm_opt() {
  local wanted
  wanted=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
  [ "$(version_of wasm-opt)" = "$wanted" ] && return
  step "Installing wasm-opt $wanted"
  from_conda "binaryen=$wanted" wasm-opt || from_npm "binaryen@$wanted" wasm-opt ||
    stop "wasm-opt could not be installed. Put Binaryen $wanted on PATH, then run this again."
}

need_release_tools() {
  need_page_tools
  trunk_can_download || need_wasm_opt
}

need_page_tools() {
  need_rust
  need_wasm_target
  need_trunk
  trunk_can_download || need_wasm_bindgen
}

need_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy ||
    stop "rustfmt and Clippy could not be added. Check that Rust came from rustup and that you are online."
  has shellcheck && return
  step "Installing ShellCheck"
  from_conda shellcheck shellcheck || from_apt shellcheck || { has brew && brew install shellcheck; } ||
    shellcheck_from_npm || stop "ShellCheck could not be installed. Install it with your package manager, then run this again."
}

# That package fetches the program the first time it is run.
shellcheck_from_npm() {
  from_npm shellcheck@4 shellcheck && shellcheck --version && return
  rm -f "$TOOLS/bin/shellcheck"
  return 1
}

need_node_packages() {
  at_least node 20 || stop "the browser tests need Node 20 or later. Get it from https://nodejs.org and run this again."
  cmp -s package-lock.json node_modules/.installed && return
  step "Installing Playwright and the linters"
  npm ci || stop "npm could not install the packages in package-lock.json. Check that you are online."
  cp package-lock.json node_modules/.installed
}

need_chromium() {
  if [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome; then return; fi
  node -e 'fs.accessSync(require("@playwright/test").chromium.executablePath())' 2>/dev/null && return
  step "Installing Chromium"
  from_apt chromium || npx playwright install chromium ||
    stop "Chromium could not be installed. Install it with your package manager, or set CHROMIUM to its path."
}

need_firefox() {
  if [ -n "${FIREFOX:-}" ] || has firefox || has firefox-esr || [ -d /Applications/Firefox.app ]; then return; fi
  step "Installing Firefox"
  from_apt firefox-esr || from_conda firefox firefox || { has brew && brew install --cask firefox; } ||
    stop "Firefox could not be installed. Install it with your package manager, or set FIREFOX to its path."
}
