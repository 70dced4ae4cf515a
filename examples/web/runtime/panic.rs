//! A panic becomes a `WebAssembly.RuntimeError`, with no formatting code.

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
