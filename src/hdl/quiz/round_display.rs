use rust_hdl::prelude::*;

use super::bcd_counter::Bcd;
use super::round::RoundState;
use super::seven_segment::{BLANK, DASH, Picture, Symbol};
use crate::common::defaults::Parameter;
use crate::common::register::Register;

/// The display shows the seat, a blank, and the seconds. The seat's latency is 1 cycle.
#[derive(LogicBlock, Default)]
pub struct RoundDisplay<const SEATS: usize> {
    pub clock: Signal<In, Clock>,
    pub state: Signal<In, RoundState>,
    pub winner: Signal<In, Bits<SEATS>>,
    pub tie: Signal<In, Bit>,
    pub time_left: Signal<In, Bcd>,
    pub seats_from_one: Signal<In, Bit>,
    pub picture: Signal<Out, Picture>,
    seat: Register<Symbol>,
    /// Bit n is set when the number to show is n.
    numeral: Signal<Local, Bits<9>>,
    number: Signal<Local, Symbol>,
    blank: Parameter<Symbol, BLANK>,
    dash: Parameter<Symbol, DASH>,
}

impl<const SEATS: usize> Logic for RoundDisplay<SEATS> {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, seat);
        self.numeral.next = bit_cast::<9, SEATS>(self.winner.val());
        if self.seats_from_one.val() {
            self.numeral.next = self.numeral.val() << 1;
        }
        self.number.next = 0.into();
        for numbered in 0..9 {
            if self.numeral.val().get_bit(numbered) {
                self.number.next = self.number.val() | numbered.to_bits::<5>();
            }
        }

        if self.winner.val().any() {
            self.seat.d.next = self.number.val();
        } else if self.state.val() == RoundState::TimedOut {
            self.seat.d.next = self.dash.val();
        } else {
            self.seat.d.next = self.blank.val();
        }

        self.picture.next.digit3 = self.seat.q.val();
        self.picture.next.digit2 = self.blank.val();
        self.picture.next.digit1 = bit_cast::<5, 4>(self.time_left.val().tens);
        self.picture.next.digit0 = bit_cast::<5, 4>(self.time_left.val().ones);
        self.picture.next.points = 0.into();
        if self.tie.val() {
            self.picture.next.points = 0b1000.into();
        }
    }
}
