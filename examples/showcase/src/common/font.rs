//! Digits and capitals, three dots wide and five tall, in 72 bytes.

pub const WIDTH: i32 = 3;
pub const HEIGHT: i32 = 5;

// Each octal digit is a row of dots, top first.
const DIGITS: [u16; 10] = [0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];
const CAPITALS: [u16; 26] = [
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152, 0o55655, 0o44447,
    0o57755, 0o65555, 0o25552, 0o65644, 0o25563, 0o65655, 0o34216, 0o72222, 0o55557, 0o55552, 0o55775, 0o55255,
    0o55222, 0o71247,
];

/// Whether a dot of an ASCII character is lit. Characters that the font lacks are blank.
pub fn is_lit(character: u8, column: i32, row: i32) -> bool {
    let dots = match character {
        b'0'..=b'9' => DIGITS[usize::from(character - b'0')],
        b'A'..=b'Z' => CAPITALS[usize::from(character - b'A')],
        _ => 0,
    };
    (dots >> (WIDTH * HEIGHT - 1 - row * WIDTH - column)) & 1 == 1
}
