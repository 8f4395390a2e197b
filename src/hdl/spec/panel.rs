//! The circuit's inputs and outputs by meaning: true is pressed or lit, whatever the pin's level.

pub const SEATS: usize = 8;

/// The seats in a set that has a bit for each.
pub fn seats_in(set: u8) -> impl Iterator<Item = usize> {
    (0..SEATS).filter(move |seat| set >> seat & 1 == 1)
}
pub const DIGITS: usize = 4;
pub const SWITCHES: usize = 24;
pub const BUTTONS: usize = 5;
pub const LEDS: usize = 24;

/// The Io shield's buttons. The value is the index in `io_button`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Up = 0,
    Start = 1,
    Down = 2,
    Clear = 3,
    Rebound = 4,
}

/// The option switches. The value is the index in `io_dip`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionSwitch {
    /// The host's control is a two-way switch, so in a contest clear acts only as it closes.
    TwoWay = 8,
    /// Show the seats as 1 to 8.
    SeatsFromOne = 19,
    Mute = 20,
    /// Each lamp follows its own button.
    ButtonCheck = 21,
    /// Play Nim against the machine, under the rules on `io_dip[8..14]`.
    NimGame = 22,
    /// Show the evaluator's verdict on the heaps set on `io_dip[0..15]`.
    NimJudge = 23,
}

/// The lowest of the three switches that pick a [`Preset`](super::rules::Preset), in binary.
pub const PRESET_SWITCH: usize = 16;

/// The Nim judge reads a heap from each group of four switches; heap 0 is `io_dip[0..3]`.
pub const NIM_HEAPS: usize = 4;
pub const NIM_HEAP_BITS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inputs {
    /// The Cu's reset button.
    pub reset: bool,
    /// The contestants' wired buttons, a bit a seat.
    pub seats: u8,
    /// The host's wired clear.
    pub clear: bool,
    /// The host's wired start.
    pub start: bool,
    /// The shield's switches. The lowest eight stand in for the seats.
    pub switches: u32,
    /// The shield's buttons, a bit for each [`Button`].
    pub buttons: u8,
    /// The serial line from the host is low, as in a start bit.
    pub serial_space: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outputs {
    /// The seat lamps, a bit a seat.
    pub lamps: u8,
    /// The shield's LEDs. The lowest eight repeat the lamps during a quiz.
    pub leds: u32,
    /// The digit that is lit, one-hot or none. Bit 0 is the rightmost.
    pub digits: u8,
    /// Segments a to g in bits 0 to 6, and the point in bit 7.
    pub segments: u8,
    pub speaker: bool,
    /// The serial line to the host is low.
    pub serial_space: bool,
}
