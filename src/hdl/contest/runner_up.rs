use rust_hdl::prelude::*;

use crate::common::register::Register;
use crate::quiz::round::RoundState;
use crate::spec::panel::SEATS;

/// Remembers who came second: the losers of a tie, or else whoever pressed next after the winner.
#[derive(LogicBlock, Default)]
pub struct RunnerUp {
    pub clock: Signal<In, Clock>,
    pub state: Signal<In, RoundState>,
    /// The presses of the seats that may win.
    pub presses: Signal<In, Bits<SEATS>>,
    pub winner: Signal<In, Bits<SEATS>>,
    pub tie: Signal<In, Bit>,
    pub seats: Signal<Out, Bits<SEATS>>,
    first: Register<Bits<SEATS>>,
    second: Register<Bits<SEATS>>,
}

impl Logic for RunnerUp {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, first, second);
        if self.state.val() != RoundState::Won {
            self.first.d.next = self.presses.val();
            self.second.d.next = 0.into();
        } else if !self.second.q.val().any() {
            self.second.d.next = self.presses.val() & !self.first.q.val();
        }

        self.seats.next = self.second.q.val();
        if self.tie.val() {
            self.seats.next = self.first.q.val() & !self.winner.val();
        }
    }
}
