/* The console's memory, with the symbols that the start-up code of the `gba` crate reads.
   Some patterns pick functions by their mangled names. After a rename, run `.ci/gba-patterns`. */

ENTRY(__start)

MEMORY {
  SLOW_RAM : ORIGIN = 0x02000000, LENGTH = 256K
  /* The stack grows down from the end of the 32K, and is left 8K or more. `fast::check_stack` tells if it needs more. */
  FAST_RAM : ORIGIN = 0x03000000, LENGTH = 24K
  CARTRIDGE : ORIGIN = 0x08000000, LENGTH = 32M
}

SECTIONS {
  .header : { KEEP(*(.text.gba_rom_header)) . = ALIGN(4); } > CARTRIDGE
  /* Not all of a step fits in fast RAM. These parts seldom run, and the first rule that names one places it. */
  .seldom : {
    *(.text.*8give_way* .text.*8slip_out* .text.*4Exit*)
    /* The platformer sweeps only when it is near a coin, and has no circles to take roots for. */
    */platformer*(.text.*8sweepkit7collide* .text.*8sweepkit3num4wide4root* .text.*13long_division*)
    /* Pool is busiest when balls hit each other, and not the table's shapes. */
    */pool*(.text.*8sweepkit7collide*5mixed5Shape* .text.*7collide5place7contact*)
    . = ALIGN(4);
  } > CARTRIDGE
  /* What is copied to RAM comes early, or mGBA can take the cartridge for a multiboot program. */
  .iwram : ALIGN(4) {
    *(.iwram*) *(.data*)
    /* The compiler's routines that copy, clear, shift and multiply, which a step calls often. */
    *(.text.*__aeabi_mem* .text.*compiler_builtins*mem* .text.*__aeabi_lmul* .text.*__aeabi_lls*)
    /* The busiest parts of sweepkit, and the constants. The replay has them for three scalars, which do not fit. */
    *(EXCLUDE_FILE(*/replay-*) .text.*8sweepkit3num*)
    *(EXCLUDE_FILE(*/replay-*) .text.*8sweepkit7collide*)
    *(EXCLUDE_FILE(*/replay-*) .text.*8sweepkit9character*)
    *(EXCLUDE_FILE(*/replay-*) .text.*8sweepkit5mover8crossing*)
    /* Pool has the busiest parts of its crowd here, in place of the constants. */
    */pool*(.text.*5crowd6events*10look_ahead* .text.*5crowd6events7meeting* .text.*5mover5pause*8leg_from*)
    */pool*(.text.*5crowd6events*6search* .text.*5crowd6events*13change_course* .text.*5crowd8separate*6loosen*)
    *(EXCLUDE_FILE(*/replay-* */pool*) .rodata*)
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
