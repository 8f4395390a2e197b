use rust_hdl::prelude::*;

use super::classic::ClassicQuiz;
use super::contacts::Contacts;
use super::seven_segment::SevenSegmentMux;
use super::tone::ToneGenerator;
use crate::common::reset::ResetGenerator;
use crate::common::synchroniser::Synchroniser;
use crate::common::timebase::Timebase;
use crate::spec::panel::{DIGITS, SEATS};
use crate::spec::time::Timing;

#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct ClassicInputs {
    pub seats: Bits<SEATS>,
    pub clear: Bit,
    pub start: Bit,
    pub up: Bit,
    pub down: Bit,
    pub reset: Bit,
}

/// The classic buzzer by itself: R1 to R6 with all twelve contact filters, and no pad ring, options
/// or Nim. It is the place to start reading, and what `parlor bench` sizes. Wiring only.
#[derive(LogicBlock)]
pub struct ClassicBuzzer {
    pub clock: Signal<In, Clock>,
    pub inputs: Signal<In, ClassicInputs>,
    pub lamps: Signal<Out, Bits<SEATS>>,
    pub digits: Signal<Out, Bits<DIGITS>>,
    pub segments: Signal<Out, Bits<8>>,
    pub speaker: Signal<Out, Bit>,
    synchroniser: Synchroniser<ClassicInputs>,
    timebase: Timebase,
    reset_generator: ResetGenerator,
    contacts: Contacts,
    quiz: ClassicQuiz,
    display: SevenSegmentMux,
    sound: ToneGenerator,
}

impl ClassicBuzzer {
    pub fn new(timing: Timing) -> Self {
        Self {
            timebase: Timebase::new(timing),
            reset_generator: ResetGenerator::new(timing),
            contacts: Contacts::new(timing),
            clock: Signal::default(),
            inputs: Signal::default(),
            lamps: Signal::default(),
            digits: Signal::default(),
            segments: Signal::default(),
            speaker: Signal::default(),
            synchroniser: Synchroniser::default(),
            quiz: ClassicQuiz::default(),
            display: SevenSegmentMux::default(),
            sound: ToneGenerator::default(),
        }
    }
}

impl Logic for ClassicBuzzer {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(
            self,
            clock,
            synchroniser,
            timebase,
            reset_generator,
            contacts,
            quiz,
            display,
            sound
        );
        self.synchroniser.raw.next = self.inputs.val();
        self.reset_generator.tick.next = self.timebase.tick.val();
        self.reset_generator.button.next = self.synchroniser.safe.val().reset;

        self.contacts.reset.next = self.reset_generator.reset.val();
        self.contacts.beat.next = self.timebase.beat.val();
        self.contacts.seats_closed.next = self.synchroniser.safe.val().seats;
        self.contacts.clear_closed.next = self.synchroniser.safe.val().clear;
        self.contacts.start_closed.next = self.synchroniser.safe.val().start;
        self.contacts.up_closed.next = self.synchroniser.safe.val().up;
        self.contacts.down_closed.next = self.synchroniser.safe.val().down;

        self.quiz.reset.next = self.reset_generator.reset.val();
        self.quiz.beat.next = self.timebase.beat.val();
        self.quiz.second_elapsed.next = self.timebase.second_elapsed.val();
        self.quiz.presses.next = self.contacts.presses.val();
        self.quiz.host.next = self.contacts.host.val();
        self.quiz.seats_from_one.next = false;
        self.timebase.stopwatch.next = self.quiz.stopwatch.val();
        self.lamps.next = self.quiz.lamps.val();

        self.display.tick.next = self.timebase.tick.val();
        self.display.picture.next = self.quiz.picture.val();
        self.digits.next = self.display.digits.val();
        self.segments.next = self.display.segments.val();

        self.sound.tick.next = self.timebase.tick.val();
        self.sound.beat.next = self.timebase.beat.val();
        self.sound.cue.next = self.quiz.cue.val();
        self.sound.mute.next = false;
        self.speaker.next = self.sound.speaker.val();
    }
}
