use rust_hdl::prelude::*;

use crate::common::register::Register;
use crate::spec::panel::SEATS;

/// Catches the first press, and holds its seat until cleared.
///
/// The race is over in the cycle of the press; the two stages after that only settle a tie. The
/// winner of a tie is the lowest seat above the last tie's winner, or failing that the lowest
/// seat. Latency from `presses` to `winner` and `tie`: 3 cycles.
#[derive(LogicBlock, Default)]
pub struct PriorityLatch {
    pub clock: Signal<In, Clock>,
    /// Gives the next tie to the lowest seat.
    pub reset: Signal<In, Bit>,
    /// Forgets the winner, but not whose turn it is to win a tie.
    pub clear: Signal<In, Bit>,
    /// Presses are taken only while this is high.
    pub open: Signal<In, Bit>,
    pub presses: Signal<In, Bits<SEATS>>,
    /// One-hot, or zero.
    pub winner: Signal<Out, Bits<SEATS>>,
    pub tie: Signal<Out, Bit>,
    /// The seats that come first in the next tie.
    pub favoured: Register<Bits<SEATS>>,
    caught: Register<Bit>,
    /// Everyone who pressed in the deciding cycle.
    first: Register<Bits<SEATS>>,
    /// Those of them who are favoured, or all of them if none is.
    finalists: Register<Bits<SEATS>>,
    shared: Register<Bit>,
    chosen: Register<Bits<SEATS>>,
    chosen_in_tie: Register<Bit>,
    above_first: Signal<Local, Bits<SEATS>>,
    above_finalist: Signal<Local, Bits<SEATS>>,
}

impl Logic for PriorityLatch {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            favoured,
            caught,
            first,
            finalists,
            shared,
            chosen,
            chosen_in_tie
        );

        // These mark every seat above the lowest of a set.
        self.above_first.next = 0.into();
        self.above_finalist.next = 0.into();
        for seat in 0..(SEATS - 1) {
            self.above_first.next = self.above_first.val().replace_bit(
                seat + 1,
                self.above_first.val().get_bit(seat) || self.first.q.val().get_bit(seat),
            );
            self.above_finalist.next = self.above_finalist.val().replace_bit(
                seat + 1,
                self.above_finalist.val().get_bit(seat) || self.finalists.q.val().get_bit(seat),
            );
        }

        if self.open.val() && !self.caught.q.val() {
            self.first.d.next = self.presses.val();
            self.caught.d.next = self.presses.val().any();
        }

        self.finalists.d.next = self.first.q.val();
        if (self.first.q.val() & self.favoured.q.val()).any() {
            self.finalists.d.next = self.first.q.val() & self.favoured.q.val();
        }
        self.shared.d.next = (self.first.q.val() & self.above_first.val()).any();

        self.chosen.d.next = self.finalists.q.val() & !self.above_finalist.val();
        self.chosen_in_tie.d.next = self.shared.q.val();

        if self.clear.val() {
            // Priority moves on only now, so that the verdict cannot change while it shows.
            if self.chosen_in_tie.q.val() {
                self.favoured.d.next = self.above_finalist.val();
            }
            self.caught.d.next = false;
            self.first.d.next = 0.into();
            self.finalists.d.next = 0.into();
            self.shared.d.next = false;
            self.chosen.d.next = 0.into();
            self.chosen_in_tie.d.next = false;
        }
        if self.reset.val() {
            self.favoured.d.next = 0.into();
        }

        self.winner.next = self.chosen.q.val();
        self.tie.next = self.chosen_in_tie.q.val();
    }
}
