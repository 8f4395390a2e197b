//! The shapes on the seven-segment display, with segments a to g in bits 0 to 6.

/// The decimal point.
pub const POINT: u8 = 0x80;
pub const DASH: u8 = 0x40;

/// 0 to 9, then A, b, C, d, E and F.
pub const HEX_DIGITS: [u8; 16] = [
    0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f, 0x77, 0x7c, 0x39, 0x5e, 0x79, 0x71,
];

/// The character that a person reads in `segments`, leaving the point aside.
pub fn read(segments: u8) -> char {
    match segments & !POINT {
        0 => ' ',
        DASH => '-',
        shape => HEX_DIGITS
            .iter()
            .zip("0123456789AbCdEF".chars())
            .find_map(|(&known, character)| (known == shape).then_some(character))
            .unwrap_or('?'),
    }
}
