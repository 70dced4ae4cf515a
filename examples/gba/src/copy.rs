//! The compiler's routines that copy and clear aligned memory, replaced by ARM code in fast RAM.
//!
//! Its own move a word at a time. These move several, which matters for values as large as a `Mover`.

core::arch::global_asm!(
    r#"
    .pushsection .iwram.copy, "ax"
    .balign 4
    .arm

    @ Copies r2 bytes from r1 to r0.
    .global __aeabi_memcpy4
    .type __aeabi_memcpy4, %function
__aeabi_memcpy4:
    push {{r4-r9}}
1:  subs r2, r2, #32
    ldmhs r1!, {{r3-r9, r12}}
    stmhs r0!, {{r3-r9, r12}}
    bhs 1b
    pop {{r4-r9}}
    add r2, r2, #32
2:  subs r2, r2, #4
    ldrhs r3, [r1], #4
    strhs r3, [r0], #4
    bhs 2b
    add r2, r2, #4
3:  subs r2, r2, #1
    ldrbhs r3, [r1], #1
    strbhs r3, [r0], #1
    bhs 3b
    bx lr

    @ Clears r1 bytes at r0.
    .global __aeabi_memclr4
    .type __aeabi_memclr4, %function
__aeabi_memclr4:
    mov r2, #0
    mov r3, #0
1:  subs r1, r1, #16
    stmhs r0!, {{r2, r3}}
    stmhs r0!, {{r2, r3}}
    bhs 1b
    add r1, r1, #16
2:  subs r1, r1, #4
    strhs r2, [r0], #4
    bhs 2b
    add r1, r1, #4
3:  subs r1, r1, #1
    strbhs r2, [r0], #1
    bhs 3b
    bx lr

    .thumb
    .popsection
    "#
);
