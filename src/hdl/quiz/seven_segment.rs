use std::array;

use rust_hdl::prelude::*;

use crate::common::constant;
use crate::common::defaults::{Defaulted, Recipe};
use crate::common::register::Register;
use crate::spec::glyph;
use crate::spec::panel::DIGITS;

/// What one digit shows: 0 to 15 for a hexadecimal digit, or [`BLANK`] or [`DASH`].
pub type Symbol = Bits<5>;
/// The [`Symbol`] that lights nothing.
pub const BLANK: u64 = 0b1_0000;
/// The [`Symbol`] that lights the middle segment.
pub const DASH: u64 = 0b1_0001;

/// What a [`SevenSegmentMux`] shows.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Picture {
    /// Digit 0 is the rightmost.
    pub digit0: Symbol,
    /// Digit 1 is the second from the right.
    pub digit1: Symbol,
    /// Digit 2 is the second from the left.
    pub digit2: Symbol,
    /// Digit 3 is the leftmost.
    pub digit3: Symbol,
    /// Each digit has a decimal point after it, and bit 0 is the rightmost.
    pub points: Bits<DIGITS>,
}

/// The multiplexer scans a [`Picture`] onto four digits that share their segment lines.
///
/// Each digit is dark for a tick and then lit for three, so the display refreshes at 250 Hz at any
/// clock. The segments change at the end of the dark tick, when the last digit's driver has long
/// turned off, so nothing ghosts. The outputs are active high.
///
/// A new picture shows whole within 16 ticks and 3 cycles, about 4 ms.
///
/// ```
/// use parlor_hdl::{Bench, Picture, SevenSegmentMux};
///
/// let mut bench = Bench::new(SevenSegmentMux::default(), |block| &mut block.clock);
/// bench.picture.next = Picture { digit0: 7.into(), ..Picture::default() };
/// bench.step();
/// bench.pulse(|block| &mut block.tick);
/// bench.step();
/// assert_eq!(bench.digits.val(), 0b0001);
/// assert_eq!(bench.segments.val(), 0b0000_0111); // a, b and c
/// ```
#[derive(LogicBlock, Default)]
pub struct SevenSegmentMux {
    /// Everything happens on the clock's rising edge.
    pub clock: Signal<In, Clock>,
    /// A [`Timebase`](crate::Timebase) pulses this every 250 µs.
    pub tick: Signal<In, Bit>,
    /// Each digit of the picture is 0 to 15, or 16 for a blank and 17 for a dash.
    pub picture: Signal<In, Picture>,
    /// One bit marks the digit that is lit, if any is. Bit 0 is the rightmost.
    pub digits: Signal<Out, Bits<DIGITS>>,
    /// Bits 0 to 6 are segments a to g, and bit 7 is the point.
    pub segments: Signal<Out, Bits<8>>,
    /// It is this digit's turn.
    digit: Register<Bits<2>>,
    /// This counts the ticks of a turn.
    phase: Register<Bits<2>>,
    /// That digit shows this.
    symbol: Register<Symbol>,
    point: Register<Bit>,
    lit_digit: Register<Bits<DIGITS>>,
    lit_segments: Register<Bits<8>>,
    /// For each segment, the hexadecimal digits that light it: the contents of one LUT.
    lit_by: Defaulted<DigitsBySegment>,
    /// One bit marks the digit whose turn it is.
    turn: Signal<Local, Bits<DIGITS>>,
    hex: Signal<Local, Bits<4>>,
    /// The symbol lights these segments.
    shape: Signal<Local, Bits<8>>,
    /// The first tick of a digit's turn is dark.
    dark: Signal<Local, Bit>,
}

struct DigitsBySegment;

impl Recipe for DigitsBySegment {
    type Field = [Constant<Bits<16>>; 7];

    fn make() -> Self::Field {
        let digits_lighting = |segment: usize| {
            (0..16)
                .filter(|&digit| glyph::HEX_DIGITS[digit] >> segment & 1 == 1)
                .map(|digit| 1 << digit)
                .sum()
        };
        array::from_fn(|segment| constant(digits_lighting(segment)))
    }
}

impl Logic for SevenSegmentMux {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            digit,
            phase,
            symbol,
            point,
            lit_digit,
            lit_segments
        );
        if self.tick.val() {
            self.phase.d.next = self.phase.q.val() + 1;
            if self.phase.q.val().all() {
                self.digit.d.next = self.digit.q.val() + 1;
            }
        }
        self.dark.next = self.phase.q.val() == 0;

        match self.digit.q.val().index() {
            0 => {
                self.turn.next = 0b0001.into();
                self.symbol.d.next = self.picture.val().digit0;
            }
            1 => {
                self.turn.next = 0b0010.into();
                self.symbol.d.next = self.picture.val().digit1;
            }
            2 => {
                self.turn.next = 0b0100.into();
                self.symbol.d.next = self.picture.val().digit2;
            }
            _ => {
                self.turn.next = 0b1000.into();
                self.symbol.d.next = self.picture.val().digit3;
            }
        }
        self.point.d.next = (self.picture.val().points & self.turn.val()).any();

        self.hex.next = bit_cast::<4, 5>(self.symbol.q.val());
        self.shape.next = 0.into();
        for segment in 0..7 {
            self.shape.next = self.shape.val().replace_bit(
                segment,
                self.lit_by[segment].val().get_bit(self.hex.val().index()),
            );
        }
        if self.symbol.q.val().get_bit(4) {
            // Blank or a dash: only segment g can be lit.
            self.shape.next = 0.into();
            self.shape.next = self
                .shape
                .val()
                .replace_bit(6, self.symbol.q.val().get_bit(0));
        }

        self.lit_digit.d.next = self.turn.val();
        if self.dark.val() {
            self.lit_digit.d.next = 0.into();
            if self.tick.val() {
                self.lit_segments.d.next = self.shape.val().replace_bit(7, self.point.q.val());
            }
        }
        self.digits.next = self.lit_digit.q.val();
        self.segments.next = self.lit_segments.q.val();
    }
}
