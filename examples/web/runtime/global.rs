//! State that lasts from one call by the page to the next.

use core::cell::RefCell;

/// A value in a `static`.
pub struct Global<T>(RefCell<T>);

// SAFETY: without atomics, a WebAssembly module has one thread.
#[cfg(all(target_arch = "wasm32", not(target_feature = "atomics")))]
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub const fn new(value: T) -> Self {
        Self(RefCell::new(value))
    }

    /// Lends the value. It traps if the page calls back in while the value is lent.
    pub fn with<R>(&self, action: impl FnOnce(&mut T) -> R) -> R {
        // `borrow_mut` would bring in the code that formats its panic.
        match self.0.try_borrow_mut() {
            Ok(mut value) => action(&mut value),
            Err(_) => core::arch::wasm32::unreachable(),
        }
    }
}
