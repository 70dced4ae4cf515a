# Treats a starter as its README tells a user to. Source it from the project's root, after tools.sh.

CHECKOUT=$PWD
# Holds the copies, and goes when the shell that sourced this file ends.
STARTER_COPIES=$(mktemp -d)
trap 'rm -rf "$STARTER_COPIES"' EXIT

# copy_starter NAME: copies that starter out of the checkout, sets its sweepkit line and enters the copy.
# What Git ignores, such as an earlier build, stays behind.
copy_starter() {
  local copy
  copy=$(mktemp -d "$STARTER_COPIES/$1.XXXX")
  cd "$CHECKOUT/examples/starters/$1" || fail "there is no starter called $1"
  starter_files | xargs cp --parents --target-directory "$copy"
  cd "$copy"
  grep -q '^sweepkit = { path = "\.\./\.\./\.\."' Cargo.toml || fail "the $1 starter has no sweepkit line to set"
  sed -i "/^sweepkit = /s|\.\./\.\./\.\.|$CHECKOUT|" Cargo.toml
}

# starter_files: lists the files of the starter in this folder, which must be in the checkout.
starter_files() {
  git ls-files --cached --others --exclude-standard
}

# readme_command: prints the one command of the README in this folder, which is its last `sh` block.
# Prerequisites come before it. Run it with: bash -c "$(readme_command)"
readme_command() {
  local command
  command=$(awk '/^```/ { inside = ($0 == "```sh"); if (inside) block = ""; next }
    inside { block = block $0 "\n" } END { printf "%s", block }' README.md)
  [ -n "$command" ] && [ "$(wc -l <<<"$command")" = 1 ] || fail "the README's last sh block must hold one command"
  echo "$command"
}
