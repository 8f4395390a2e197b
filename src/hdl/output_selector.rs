use rust_hdl::prelude::*;

use crate::common::register::Register;
use crate::common::skipping::watch_inputs;
use crate::front_panel::Options;
use crate::quiz::seven_segment::Picture;
use crate::quiz::tone::{Cue, Tone};
use crate::spec::panel::{LEDS, SEATS};

/// Gives the display, the lights and the speaker to the quiz, unless an option switch gives them to
/// the Nim game, the Nim judge or the button check.
///
/// Latency: 1 cycle for the lights, which come straight from flops, and for a tone's length.
#[derive(LogicBlock, Default)]
pub struct OutputSelector {
    pub clock: Signal<In, Clock>,
    pub options: Signal<In, Options>,
    pub quiz_picture: Signal<In, Picture>,
    pub quiz_lamps: Signal<In, Bits<SEATS>>,
    pub quiz_leds: Signal<In, Bits<LEDS>>,
    pub quiz_cue: Signal<In, Cue>,
    pub game_picture: Signal<In, Picture>,
    pub game_leds: Signal<In, Bits<LEDS>>,
    pub game_cue: Signal<In, Cue>,
    pub judge_picture: Signal<In, Picture>,
    pub judge_leds: Signal<In, Bits<LEDS>>,
    pub seats_down: Signal<In, Bits<SEATS>>,
    pub picture: Signal<Out, Picture>,
    pub lamps: Signal<Out, Bits<SEATS>>,
    pub leds: Signal<Out, Bits<LEDS>>,
    pub cue: Signal<Out, Cue>,
    lit_lamps: Register<Bits<SEATS>>,
    lit_leds: Register<Bits<LEDS>>,
    /// Choosing a tone and comparing its length is too slow for one cycle, and a tone's end is not
    /// in question so soon.
    tone_length: Register<Bits<16>>,
    tone: Signal<Local, Tone>,
}

watch_inputs!(OutputSelector: options, quiz_picture, quiz_lamps, quiz_leds, quiz_cue, game_picture, game_leds, game_cue, judge_picture, judge_leds, seats_down);

impl Logic for OutputSelector {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, lit_lamps, lit_leds, tone_length);
        self.picture.next = self.quiz_picture.val();
        self.lit_lamps.d.next = self.quiz_lamps.val();
        self.lit_leds.d.next = self.quiz_leds.val();
        self.cue.next = self.quiz_cue.val();
        if self.options.val().nim_game {
            self.picture.next = self.game_picture.val();
            self.lit_leds.d.next = self.game_leds.val();
            self.cue.next = self.game_cue.val();
        } else if self.options.val().nim_judge {
            self.picture.next = self.judge_picture.val();
            self.lit_leds.d.next = self.judge_leds.val();
        } else if self.options.val().button_check {
            self.lit_lamps.d.next = self.seats_down.val();
            self.lit_leds.d.next = bit_cast::<LEDS, SEATS>(self.seats_down.val());
        }
        self.lamps.next = self.lit_lamps.q.val();
        self.leds.next = self.lit_leds.q.val();

        self.tone.next = self.cue.val().tone;
        self.tone_length.d.next = self.tone.val().beats;
        self.tone.next.beats = self.tone_length.q.val();
        self.cue.next.tone = self.tone.val();
    }
}
