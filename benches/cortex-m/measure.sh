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

# flash_program_bytes FEATURES
flash_program_bytes() {
  bench_cargo build $CORTEX_M0 --bin flash --features "$1" || fail "the flash program does not build"
  llvm-size benches/cortex-m/target/$CORTEX_M0/release/flash | awk 'NR == 2 { print $1 + $2 }'
}

# The bytes that one sweep in I24F8 adds to a Cortex-M0 program.
sweep_flash_bytes() {
  local with without
  with=$(flash_program_bytes "") && without=$(flash_program_bytes baseline) && echo $((with - without))
}
