//! The clock and the output. In WebAssembly, `run.mjs` supplies them.

#[cfg(target_family = "wasm")]
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    pub safe fn milliseconds() -> f64;
    safe fn print_line(text: *const u8, length: usize);
}

#[cfg(target_family = "wasm")]
pub fn print(line: &str) {
    print_line(line.as_ptr(), line.len());
}

#[cfg(not(target_family = "wasm"))]
pub fn milliseconds() -> f64 {
    static START: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed().as_secs_f64() * 1e3
}

#[cfg(not(target_family = "wasm"))]
pub fn print(line: &str) {
    println!("{line}");
}
