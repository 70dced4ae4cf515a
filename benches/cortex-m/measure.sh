# Runs and weighs this package's programs. Source it from the project's root, after .ci/tools.sh.

CORTEX_M0=thumbv6m-none-eabi
CORTEX_M4F=thumbv7em-none-eabihf

use_rust "$CROSS_RUST" cross
need qemu-system-arm qemu-system-arm --version

# bench_cargo COMMAND CHIP ARGUMENTS...
bench_cargo() {
  (cd benches/cortex-m && RUSTC_BOOTSTRAP=1 timeout 900 cargo "$1" --quiet --locked --release \
    --target-dir target --target "$2" "${@:3}" </dev/null)
}

# program_bytes PROGRAM: the flash that it takes, as last built for the Cortex-M0.
program_bytes() {
  llvm-size "benches/cortex-m/target/$CORTEX_M0/release/$1" | awk 'NR == 2 { print $1 + $2 }'
}

# flash_program_bytes FEATURES
flash_program_bytes() {
  bench_cargo build $CORTEX_M0 --bin flash --features "$1" || fail "the flash program does not build"
  program_bytes flash
}

# The bytes that one sweep in I24F8 adds to a Cortex-M0 program.
sweep_flash_bytes() {
  local with without
  with=$(flash_program_bytes "") && without=$(flash_program_bytes baseline) && echo $((with - without))
}

# Prints "NAME|MEAN|WORST|FLASH" for each row of benches/games, on a Cortex-M0.
measure_steps() {
  local names name empty counts build=(bench_cargo build $CORTEX_M0 --bin steps --bin step_flash)
  unset ROW
  "${build[@]}" || fail "the steps do not build"
  empty=$(program_bytes step_flash)
  names=$(bench_cargo run $CORTEX_M0 --bin steps) || fail "the rows cannot be listed"
  while read -r name; do
    ROW=$name "${build[@]}" || fail "$name does not build"
    counts=$(ROW=$name bench_cargo run $CORTEX_M0 --bin steps) || fail "$name panicked: is the game stuck?"
    echo "$name|${counts/ /|}|$(($(program_bytes step_flash) - empty))"
  done <<<"$names"
}
