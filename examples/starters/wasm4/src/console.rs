//! The parts of WASM-4 that the game uses. A colour is a place in the palette, from 1 to 4.

use sweepkit::Vec2;

pub const BUTTON_X: u8 = 1;
pub const LEFT: u8 = 16;
pub const RIGHT: u8 = 32;

// The console keeps these registers at fixed addresses, so they are always safe to read and write.
const PALETTE: *mut [u32; 4] = 0x04 as _;
const DRAW_COLORS: *mut u16 = 0x14 as _;
const GAMEPAD: *const u8 = 0x16 as _;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn blit(sprite: *const u8, x: i32, y: i32, width: u32, height: u32, flags: u32);
    fn textUtf8(text: *const u8, length: usize, x: i32, y: i32);
    fn traceUtf8(text: *const u8, length: usize);
    safe fn tone(frequency: u32, duration: u32, volume: u32, flags: u32);
}

pub fn buttons() -> u8 {
    unsafe { GAMEPAD.read_volatile() }
}

pub fn set_palette(colors: [u32; 4]) {
    unsafe { PALETTE.write_volatile(colors) }
}

/// Draws 8 by 8 pixels. Each byte is a row, and its zero bits are transparent.
pub fn sprite(rows: [u8; 8], position: Vec2<f32>, color: u16) {
    unsafe {
        DRAW_COLORS.write_volatile(color << 4);
        blit(rows.as_ptr(), (position.x + 0.5) as i32, (position.y + 0.5) as i32, 8, 8, 0);
    }
}

pub fn text(text: &str, x: i32, y: i32, color: u16) {
    unsafe {
        DRAW_COLORS.write_volatile(color);
        textUtf8(text.as_ptr(), text.len(), x, y);
    }
}

pub fn log(text: &str) {
    unsafe { traceUtf8(text.as_ptr(), text.len()) }
}

/// Plays a short note that slides between two frequencies, in hertz.
pub fn beep(from: u32, to: u32) {
    tone(from | (to << 16), 8, 30, 0);
}
