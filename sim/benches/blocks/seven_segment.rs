use parlor_hdl::on_bench;
use parlor_hdl::quiz::seven_segment::{BLANK, DASH, Picture, SevenSegmentMux};
use rust_hdl::prelude::*;

const TICK: usize = 5;
const FRAME: usize = 16 * TICK;

/// The digits and segments in each cycle of three frames, after a first one.
fn scan(picture_at: impl Fn(usize) -> Picture) -> Vec<(u8, u8)> {
    let mut mux = on_bench!(SevenSegmentMux::default());
    let cycles = (0..4 * FRAME).map(|cycle| {
        mux.picture.next = picture_at(cycle);
        mux.tick.next = cycle % TICK == 0;
        mux.step();
        (mux.digits.val().to_u8(), mux.segments.val().to_u8())
    });
    cycles.collect::<Vec<_>>().split_off(FRAME)
}

fn picture(symbols: [u64; 4], points: u64) -> Picture {
    let [digit0, digit1, digit2, digit3] = symbols.map(Bits::from);
    Picture {
        digit0,
        digit1,
        digit2,
        digit3,
        points: points.into(),
    }
}

#[test]
fn every_symbol_lights_its_own_segments_on_its_own_digit() {
    let shapes = [
        "abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg",
        "abcefg", "cdefg", "adef", "bcdeg", "adefg", "aefg", "", "g",
    ];
    for (symbol, shape) in (0..16).chain([BLANK, DASH]).zip(shapes) {
        let expected: u8 = shape.bytes().map(|segment| 1 << (segment - b'a')).sum();
        for digit in 0..4 {
            let mut symbols = [BLANK; 4];
            symbols[digit] = symbol;
            for (lit, segments) in scan(|_| picture(symbols, 1 << digit)) {
                if lit != 0 {
                    assert_eq!(
                        segments,
                        if lit == 1 << digit {
                            expected | 0x80
                        } else {
                            0
                        }
                    );
                }
            }
        }
    }
}

#[test]
fn digits_are_lit_one_at_a_time_for_equal_times() {
    let cycles = scan(|_| picture([8; 4], 0));
    let lit_for = |digits| cycles.iter().filter(|cycle| cycle.0 == digits).count() / 3;
    assert_eq!(
        [1, 2, 4, 8, 0].map(lit_for),
        [3, 3, 3, 3, 4].map(|ticks| ticks * TICK)
    );
}

#[test]
fn segments_change_only_in_the_dark_even_if_the_picture_never_rests() {
    let cycles = scan(|cycle| picture([cycle as u64 % 7; 4], cycle as u64 % 3));
    let changes: Vec<_> = cycles
        .windows(2)
        .filter(|pair| pair[0].1 != pair[1].1)
        .collect();
    assert!(changes.len() > 8);
    assert!(changes.iter().all(|pair| pair[0].0 == 0 && pair[1].0 == 0));
}
