//! Measures stack by painting it, and seeing how much paint a call rubs off.

use core::arch::asm;
use core::hint::black_box;

const PAINT: u32 = 0xC5AC_CE55;
/// How many words are painted. A call that goes deeper is reported as taking them all.
const WORDS: usize = 1024;

/// Calls `work`, and gives how many bytes below the caller's stack pointer it wrote to.
#[inline(never)]
pub fn used_by(work: &mut dyn FnMut()) -> usize {
    // Hiding the callee keeps its frame out of this one, where it would go uncounted.
    let work = black_box(work);
    let top: *mut u32;
    // SAFETY: this only reads a register.
    unsafe { asm!("mov {}, sp", out(reg) top, options(nomem, nostack, preserves_flags)) };
    let bottom = top.wrapping_sub(WORDS);
    assert!(bottom >= cortex_m_rt::heap_start(), "no room to paint the stack");
    let mut word = bottom;
    // Plain loops, since an iterator that was not inlined would have its own frame in the paint.
    while word < top {
        // SAFETY: RAM between the statics and the stack pointer is unused, and no interrupt is on.
        unsafe { word.write_volatile(PAINT) };
        word = word.wrapping_add(1);
    }
    work();
    word = bottom;
    // SAFETY: these are the words that were painted above.
    while word < top && unsafe { word.read_volatile() } == PAINT {
        word = word.wrapping_add(1);
    }
    top.addr() - word.addr()
}
