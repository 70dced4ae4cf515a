# Builds ROMs and counts their cycles in mGBA. Source it from the project's root, after .ci/tools.sh.

GBAFIX_VERSION=0.25.0
root=$PWD
out=$root/target/gba
tools=$TOOL_CACHE/gbafix-$GBAFIX_VERSION
gbafix=$tools/bin/agb-gbafix
export CARGO_TARGET_DIR=$out

use_rust "$CROSS_RUST" cross
has_header() { echo "#include <$1>" | cc -E -; }
need gcc cc --version
need libmgba-dev has_header mgba/flags.h
need libpng-dev has_header png.h
[ -x "$gbafix" ] || cargo install --quiet --locked --debug --root "$tools" "agb-gbafix@$GBAFIX_VERSION"

# Lets a stable compiler build `core`, which is not shipped for this target.
export RUSTC_BOOTSTRAP=1

# build_runner NAME: leaves $out/NAME.
build_runner() {
  mkdir -p "$out"
  cc -O2 -Wall -Wextra -Werror -o "$out/$1" "$root/examples/gba/runner/"{"$1",emulator}.c -lmgba -lpng
}
build_runner log

# make_rom PROGRAM: leaves $out/PROGRAM.gba.
make_rom() {
  "$gbafix" "$out/thumbv4t-none-eabi/release/$1" --output "$out/$1.gba"
}

# log_of PACKAGE PROGRAM: builds and runs it, and prints what it logs.
log_of() {
  (cd "$root/$1" && cargo build --quiet --locked --release --bin "$2" </dev/null) &&
    make_rom "$2" && "$out/log" "$out/$2.gba"
}

# Prints "NAME|MEAN|WORST" for the example games, and for the rows of benches/games that suit the console.
measure_steps() {
  local game names name log mean worst
  for game in Breakout Platformer; do
    log=$(log_of examples/gba "${game,}_cycles") || fail "$game was not measured"
    read -r _ mean _ worst _ <<<"$log"
    echo "$game, example|$mean|$worst"
  done
  log=$(unset ROW && log_of benches/gba sweepkit-bench-gba) || fail "the rows cannot be listed"
  IFS=';' read -ra names <<<"$log"
  for name in "${names[@]}"; do
    log=$(ROW=$name log_of benches/gba sweepkit-bench-gba) || fail "$name was not measured"
    echo "$name|${log/ /|}"
  done
}
