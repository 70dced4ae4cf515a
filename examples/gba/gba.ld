/* The console's memory, with the symbols that the start-up code of the `gba` crate reads.
   Some patterns pick functions by their mangled names. After a rename, run `.ci/gba-patterns`. */

ENTRY(__start)

MEMORY {
  SLOW_RAM : ORIGIN = 0x02000000, LENGTH = 256K
  /* The stack grows down from the end of the 32K, and is left 8K. */
  FAST_RAM : ORIGIN = 0x03000000, LENGTH = 24K
  CARTRIDGE : ORIGIN = 0x08000000, LENGTH = 32M
}

SECTIONS {
  .header : { KEEP(*(.text.gba_rom_header)) . = ALIGN(4); } > CARTRIDGE
  /* A walk over slopes does not all fit in fast RAM. These parts seldom run, and the first rule that names one places it. */
  .seldom : {
    *(.text.*8give_way* .text.*8slip_out* .text.*4Exit*)
    /* The platformer sweeps only when it is near a coin, and has no circles to take roots for. */
    */platformer*(.text.*8sweepkit7collide* .text.*8sweepkit3num4wide4root* .text.*13long_division*)
    . = ALIGN(4);
  } > CARTRIDGE
  /* What is copied to RAM comes early, or mGBA can take the cartridge for a multiboot program. */
  .iwram : ALIGN(4) {
    *(.iwram*) *(.data*)
    /* The compiler's routines that copy, clear and multiply, which a step calls often. */
    *(.text.*__aeabi_mem* .text.*compiler_builtins*mem* .text.*__aeabi_lmul*)
    /* The busiest parts of sweepkit, and the constants. The replay has them for three scalars, which do not fit. */
    *(EXCLUDE_FILE(*/replay-*) .text.*8sweepkit3num*)
    *(EXCLUDE_FILE(*/replay-*) .text.*8sweepkit7collide*)
    *(EXCLUDE_FILE(*/replay-*) .text.*8sweepkit9character*)
    *(EXCLUDE_FILE(*/replay-*) .text.*8sweepkit5mover8crossing*)
    *(EXCLUDE_FILE(*/replay-*) .rodata*)
    . = ALIGN(4);
  } > FAST_RAM AT > CARTRIDGE
  .ewram : ALIGN(4) { *(.ewram*) . = ALIGN(4); } > SLOW_RAM AT > CARTRIDGE
  .text : { *(.text*) *(.rodata*) . = ALIGN(4); } > CARTRIDGE
  .bss (NOLOAD) : ALIGN(4) { *(.bss*) . = ALIGN(4); } > FAST_RAM
  /DISCARD/ : { *(.ARM.exidx*) *(.ARM.extab*) }
}

__iwram_start = ADDR(.iwram);
__iwram_position_in_rom = LOADADDR(.iwram);
__iwram_word_copy_count = SIZEOF(.iwram) / 4;
__ewram_start = ADDR(.ewram);
__ewram_position_in_rom = LOADADDR(.ewram);
__ewram_word_copy_count = SIZEOF(.ewram) / 4;
__bss_start = ADDR(.bss);
__bss_word_clear_count = SIZEOF(.bss) / 4;
