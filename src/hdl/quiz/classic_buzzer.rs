use anyhow::{Result, ensure};
use rust_hdl::prelude::*;

use super::announcer::Announcer;
use super::bcd_counter::Bcd;
use super::classic::ClassicQuiz;
use super::contacts::Contacts;
use super::overrides::Overrides;
use super::seven_segment::SevenSegmentMux;
use super::tone::{Narrow, ToneGenerator};
use crate::common::defaults::{Defaulted, Recipe, Zero};
use crate::common::reset::ResetGenerator;
use crate::common::synchroniser::Synchroniser;
use crate::common::timebase::Timebase;
use crate::spec::panel::{DIGITS, SEATS as MOST_SEATS};
use crate::spec::rules::Preset;
use crate::spec::time::{ClockRate, Timing};

#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
struct ClassicInputs {
    seats: Bits<MOST_SEATS>,
    clear: Bit,
    start: Bit,
    up: Bit,
    down: Bit,
    reset: Bit,
}

/// This is the whole classic quiz buzzer, for 2 to 8 seats. It is wiring only.
///
/// Start opens a round and begins the countdown. The first press in time lights its lamp, shows its
/// seat and stops the clock, until clear. At 00 an alarm sounds, and presses are refused. Order and
/// the deadline are exact to one cycle, and ties take turns.
///
/// Every port is active high, and the inputs may come straight from pins. A contact counts once it
/// has been closed for 10 µs, or for 2 cycles under 200 kHz. The buzzer is ready 1 ms after power-up.
///
/// The latency from a press to its lamp is that time and 6 cycles.
///
/// ```
/// use parlor_hdl::{Bench, ClassicBuzzer, ClockRate};
///
/// let buzzer = ClassicBuzzer::<4>::new(ClockRate::new(10_000)?);
/// let mut bench = Bench::new(buzzer, |block| &mut block.clock);
/// bench.run(10);
/// bench.start.next = true;
/// bench.run(100);
/// bench.seats.next = 0b0100.into();
/// bench.run(8);
/// assert_eq!(bench.lamps.val(), 0b0100);
/// # anyhow::Ok(())
/// ```
#[derive(LogicBlock, Default)]
pub struct ClassicBuzzer<const SEATS: usize = 8> {
    /// Everything happens on the clock's rising edge.
    pub clock: Signal<In, Clock>,
    /// A reset clears, restores the time limit, and gives the next tie to the lowest seat.
    pub reset: Signal<In, Bit>,
    /// Each contestant has a button. One that is held through start does not win.
    pub seats: Signal<In, Bits<SEATS>>,
    /// Clear ends the round. It beats every other input while it is closed.
    pub clear: Signal<In, Bit>,
    /// Start opens a round, if the last one has been cleared.
    pub start: Signal<In, Bit>,
    /// This adds a second to the time limit while cleared, up to 99. It repeats when held.
    pub up: Signal<In, Bit>,
    /// This likewise takes one off, down to 1.
    pub down: Signal<In, Bit>,
    /// Each seat has a lamp, and the winner's is lit.
    pub lamps: Signal<Out, Bits<SEATS>>,
    /// One bit marks the digit that is lit, if any is. From the left, bit 3, they show the seat, a
    /// blank and the seconds left. A point after the seat marks a tie, and a dash in its place a
    /// void round.
    pub digits: Signal<Out, Bits<DIGITS>>,
    /// Bits 0 to 6 are segments a to g, and bit 7 is the point.
    pub segments: Signal<Out, Bits<8>>,
    /// It gets a square wave: 1 kHz at start, 2 kHz for a win and 500 Hz for the alarm.
    pub speaker: Signal<Out, Bit>,
    synchroniser: Synchroniser<ClassicInputs>,
    timebase: Timebase,
    reset_generator: ResetGenerator,
    contacts: Contacts<SEATS>,
    quiz: ClassicQuiz<SEATS>,
    display: SevenSegmentMux,
    announcer: Announcer,
    sound: Narrow<ToneGenerator>,
    /// This is the time limit after reset.
    default_limit: Defaulted<ClassicLimit>,
    /// Only a contest bends the rules.
    no_overrides: Zero<Overrides>,
}

struct ClassicLimit;

impl Recipe for ClassicLimit {
    type Field = Constant<Bcd>;

    fn make() -> Constant<Bcd> {
        Constant::new(Bcd::new(Preset::Classic.rules().buzz))
    }
}

impl<const SEATS: usize> ClassicBuzzer<SEATS> {
    /// A buzzer with a time limit of 30 s. The default is one for the Cu's 100 MHz.
    pub fn new(rate: ClockRate) -> Self {
        Self::with_timing(Timing::at(rate), Preset::Classic.rules().buzz)
    }

    /// A buzzer with another time limit. Fails unless that is 1 to 99 `seconds`.
    pub fn with_limit(rate: ClockRate, seconds: u8) -> Result<Self> {
        ensure!(
            (1..=99).contains(&seconds),
            "the time limit is 1 to 99 s, not {seconds}"
        );
        Ok(Self::with_timing(Timing::at(rate), seconds))
    }

    #[doc(hidden)]
    pub fn with_timing(timing: Timing, limit: u8) -> Self {
        Self {
            timebase: Timebase::with_timing(timing),
            reset_generator: ResetGenerator::new(timing),
            contacts: Contacts::new(timing),
            default_limit: Defaulted(Constant::new(Bcd::new(limit))),
            ..Self::default()
        }
    }
}

impl<const SEATS: usize> Logic for ClassicBuzzer<SEATS> {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, synchroniser, timebase, reset_generator);
        clock!(self, clock, contacts, quiz, display, announcer, sound);
        self.synchroniser.raw.next.seats = bit_cast::<MOST_SEATS, SEATS>(self.seats.val());
        self.synchroniser.raw.next.clear = self.clear.val();
        self.synchroniser.raw.next.start = self.start.val();
        self.synchroniser.raw.next.up = self.up.val();
        self.synchroniser.raw.next.down = self.down.val();
        self.synchroniser.raw.next.reset = self.reset.val();
        self.reset_generator.tick.next = self.timebase.tick.val();
        self.reset_generator.button.next = self.synchroniser.safe.val().reset;

        self.contacts.reset.next = self.reset_generator.reset.val();
        self.contacts.beat.next = self.timebase.beat.val();
        self.contacts.seats_closed.next =
            bit_cast::<SEATS, MOST_SEATS>(self.synchroniser.safe.val().seats);
        self.contacts.clear_closed.next = self.synchroniser.safe.val().clear;
        self.contacts.start_closed.next = self.synchroniser.safe.val().start;
        self.contacts.up_closed.next = self.synchroniser.safe.val().up;
        self.contacts.down_closed.next = self.synchroniser.safe.val().down;

        self.quiz.reset.next = self.reset_generator.reset.val();
        self.quiz.beat.next = self.timebase.beat.val();
        self.quiz.second_elapsed.next = self.timebase.second_elapsed.val();
        self.quiz.presses.next = self.contacts.presses.val();
        self.quiz.host.next = self.contacts.host.val();
        self.quiz.restore_limit.next = self.reset_generator.reset.val();
        self.quiz.preset.next = self.default_limit.val();
        self.quiz.seats_from_one.next = false;
        self.quiz.overrides.next = self.no_overrides.val();
        self.timebase.stopwatch.next = self.quiz.stopwatch.val();
        self.lamps.next = self.quiz.lamps.val();

        self.display.tick.next = self.timebase.tick.val();
        self.display.picture.next = self.quiz.picture.val();
        self.digits.next = self.display.digits.val();
        self.segments.next = self.display.segments.val();

        self.announcer.state.next = self.quiz.state.val();
        self.sound.tick.next = self.timebase.tick.val();
        self.sound.beat.next = self.timebase.beat.val();
        self.sound.cue.next = self.announcer.cue.val();
        self.sound.mute.next = false;
        self.speaker.next = self.sound.speaker.val();
    }
}
