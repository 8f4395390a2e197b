use rust_hdl::prelude::*;

use crate::common::defaults::Parameter;
use crate::quiz::seven_segment::{BLANK, Picture, Symbol};
use crate::spec::link::Phase;
use crate::spec::link::layout::Standing;
use crate::spec::panel::{LEDS, SEATS};

/// Adds a contest's marks to the classic display and lamps. Purely combinational.
///
/// A foul reads `3F`, a bonus `3b20`, and a paused clock has a point after it. The LEDs' banks
/// show, from the left, the runner-up, the locked-out seats and the winner.
#[derive(LogicBlock, Default)]
pub struct Markings {
    pub classic: Signal<In, Picture>,
    pub standing: Signal<In, Standing>,
    pub contest: Signal<In, Bit>,
    pub winner: Signal<In, Bits<SEATS>>,
    pub runner_up: Signal<In, Bits<SEATS>>,
    pub picture: Signal<Out, Picture>,
    pub leds: Signal<Out, Bits<LEDS>>,
    locked: Signal<Local, Bits<SEATS>>,
    blank: Parameter<Symbol, BLANK>,
}

impl Logic for Markings {
    #[hdl_gen]
    fn update(&mut self) {
        self.picture.next = self.classic.val();
        if self.standing.val().phase == Phase::Foul {
            self.picture.next.digit2 = 0xF.into();
            self.picture.next.digit1 = self.blank.val();
            self.picture.next.digit0 = self.blank.val();
        } else if self.standing.val().phase == Phase::Bonus {
            self.picture.next.digit2 = 0xB.into();
        }
        if self.standing.val().paused {
            self.picture.next.points = self.classic.val().points | 1;
        }

        self.locked.next = self.standing.val().locked;
        self.leds.next = bit_cast::<LEDS, SEATS>(self.winner.val());
        if self.contest.val() {
            for seat in 0..SEATS {
                self.leds.next = self
                    .leds
                    .val()
                    .replace_bit(8 + seat, self.locked.val().get_bit(seat));
                self.leds.next = self
                    .leds
                    .val()
                    .replace_bit(16 + seat, self.runner_up.val().get_bit(seat));
            }
        }
    }
}
