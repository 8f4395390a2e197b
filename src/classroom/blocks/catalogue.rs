//! The blocks that can be studied.

use super::run::Demonstration;
use super::{Settings, demonstrations};
use crate::frequency;
use crate::pictures::Parts;

pub struct Entry {
    pub name: &'static str,
    pub summary: &'static str,
    /// The settings that change its circuit.
    pub parameters: &'static [Parameter],
    pub(super) type_name: &'static str,
    /// Parts of the names of the signals that read better as numbers than as bits.
    pub(super) numbers: &'static [&'static str],
    pub(super) demonstrate: fn(Settings) -> Demonstration,
    /// The port and the rate of a clock that is not the user's to choose.
    pub own_clock: Option<(&'static str, u64)>,
    pub(super) parts: Parts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    Seats,
    Heaps,
    Width,
    Clock,
}

impl Parameter {
    pub fn option(self) -> &'static str {
        match self {
            Self::Seats => "--seats",
            Self::Heaps => "--heaps",
            Self::Width => "--width",
            Self::Clock => "--clock",
        }
    }

    pub(super) fn describe(self, settings: Settings) -> String {
        match self {
            Self::Seats => format!("with {} seats", settings.seats),
            Self::Heaps => format!("with {} heaps", settings.heaps),
            Self::Width => format!("of {} bits", settings.width),
            Self::Clock => format!("for 10 µs at {}", frequency(settings.clock.hertz())),
        }
    }
}

pub const BLOCKS: &[Entry] = &[
    Entry {
        name: "priority-latch",
        summary: "catches the first press, and settles a tie",
        parameters: &[Parameter::Seats],
        type_name: "PriorityLatch",
        numbers: &[],
        demonstrate: demonstrations::priority_latch,
        own_clock: None,
        parts: Parts::Opened,
    },
    Entry {
        name: "bcd-counter",
        summary: "counts down in decimal, and stops at 00",
        parameters: &[],
        type_name: "BcdDownCounter",
        numbers: &["ones", "tens"],
        demonstrate: demonstrations::bcd_counter,
        own_clock: None,
        parts: Parts::Opened,
    },
    Entry {
        name: "seven-segment",
        summary: "lights four digits in turn through one decoder",
        parameters: &[],
        type_name: "SevenSegmentMux",
        numbers: &["picture_digit", "symbol", "hex", "phase", "digit_q"],
        demonstrate: demonstrations::seven_segment,
        own_clock: None,
        parts: Parts::Opened,
    },
    Entry {
        name: "tone",
        summary: "plays a square wave of a given pitch and length",
        parameters: &[],
        type_name: "ToneGenerator",
        numbers: &[],
        demonstrate: demonstrations::tone,
        own_clock: None,
        parts: Parts::Opened,
    },
    Entry {
        name: "nim-evaluator",
        summary: "finds Nim's winning move with a tree of XOR gates",
        parameters: &[Parameter::Heaps, Parameter::Width],
        type_name: "NimEvaluator",
        numbers: &[],
        demonstrate: demonstrations::nim_evaluator,
        own_clock: None,
        parts: Parts::Opened,
    },
    Entry {
        name: "contact-filter",
        summary: "makes one clean pulse of a bouncing button",
        parameters: &[Parameter::Clock],
        type_name: "ContactFilter",
        numbers: &[],
        demonstrate: demonstrations::contact_filter,
        own_clock: None,
        parts: Parts::Opened,
    },
    Entry {
        name: "round",
        summary: "the round's state machine: cleared, open, won or timed out",
        parameters: &[],
        type_name: "Round",
        numbers: &[],
        demonstrate: demonstrations::round,
        own_clock: None,
        parts: Parts::Opened,
    },
    Entry {
        name: "textbook",
        summary: "the whole buzzer in 74-series chips, to compare with",
        parameters: &[],
        type_name: "TextbookBuzzer",
        numbers: &["ones_q", "tens_q"],
        demonstrate: demonstrations::textbook,
        own_clock: Some(("clk_1khz", 1_000)),
        parts: Parts::Chips,
    },
];
