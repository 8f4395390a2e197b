use rust_hdl::prelude::*;

use crate::common::defaults::Within;
use crate::common::register::Register;

/// The latch catches the first press among 2 to 8 seats, and holds its seat until cleared.
///
/// The race is over in the cycle of the press; the two stages after that only settle a tie. The
/// winner of a tie is the lowest seat above the last tie's winner, or failing that the lowest
/// seat.
///
/// The latency from `presses` to `winner` and `tie` is 3 cycles.
///
/// ```
/// use parlor_hdl::{Bench, PriorityLatch};
///
/// let mut bench = Bench::new(PriorityLatch::<4>::default(), |block| &mut block.clock);
/// bench.open.next = true;
/// bench.presses.next = 0b0100.into();
/// bench.step();
/// bench.presses.next = 0b0001.into(); // one cycle too late
/// bench.run(2);
/// assert_eq!(bench.winner.val(), 0b0100);
/// assert!(!bench.tie.val());
/// ```
///
/// Another number of seats does not compile:
///
/// ```compile_fail,E0080
/// parlor_hdl::PriorityLatch::<9>::default();
/// ```
#[derive(LogicBlock, Default)]
pub struct PriorityLatch<const SEATS: usize = 8> {
    /// Everything happens on the clock's rising edge.
    pub clock: Signal<In, Clock>,
    /// A reset gives the next tie to the lowest seat. Hold `clear` with it, and for a cycle longer.
    pub reset: Signal<In, Bit>,
    /// A clear forgets the winner, but not whose turn it is to win a tie.
    pub clear: Signal<In, Bit>,
    /// Presses are taken only while this is high.
    pub open: Signal<In, Bit>,
    /// Each seat has a bit.
    pub presses: Signal<In, Bits<SEATS>>,
    /// One bit marks the winner, if there is one.
    pub winner: Signal<Out, Bits<SEATS>>,
    /// More than one seat pressed in the deciding cycle.
    pub tie: Signal<Out, Bit>,
    /// These seats come first in the next tie.
    #[doc(hidden)]
    pub favoured: Register<Bits<SEATS>>,
    /// The race is over: later presses are locked out.
    caught: Register<Bit>,
    /// These seats pressed in the deciding cycle.
    first: Register<Bits<SEATS>>,
    /// Those of them that are favoured go on, or all of them if none is.
    finalists: Register<Bits<SEATS>>,
    /// More than one seat is first.
    shared: Register<Bit>,
    /// The lowest finalist is chosen.
    chosen: Register<Bits<SEATS>>,
    chosen_in_tie: Register<Bit>,
    /// This has every seat above the lowest that is first.
    above_first: Signal<Local, Bits<SEATS>>,
    /// This has every seat above the lowest finalist.
    above_finalist: Signal<Local, Bits<SEATS>>,
    _seats: Within<SEATS, 2, 8>,
}

impl<const SEATS: usize> Logic for PriorityLatch<SEATS> {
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
