//! What each WebAssembly module here needs in place of `std`.

#![no_std]

mod global;
mod panic;

pub use global::Global;
