use rust_hdl::prelude::*;

use crate::common::register::PlainRegister;
use crate::contest::orders::Orders;
use crate::spec::link::layout::Restoration;
use crate::spec::panel::SEATS;
use crate::spec::rules::Teams;

/// Keeps track of who has had their chance at the question: a rebound shuts the winner's side out.
///
/// Latency: 1 cycle, and 2 until `nobody_left` rises.
#[derive(LogicBlock, Default)]
pub struct Rebounds {
    pub clock: Signal<In, Clock>,
    pub teams: Signal<In, Teams>,
    /// Those that apply.
    pub orders: Signal<In, Orders>,
    pub restoration: Signal<In, Restoration>,
    pub winner: Signal<In, Bits<SEATS>>,
    pub foul: Signal<In, Bit>,
    pub locked: Signal<Out, Bits<SEATS>>,
    /// The question has had its full buzz time, and gets the rebound time from now on.
    pub rebounded: Signal<Out, Bit>,
    /// Every seat is locked out, or the question was restored as timed out.
    pub nobody_left: Signal<Out, Bit>,
    shut_out: PlainRegister<Bits<SEATS>>,
    answered: PlainRegister<Bit>,
    timed_out: PlainRegister<Bit>,
    exhausted: PlainRegister<Bit>,
    /// The winner and any teammates.
    side: Signal<Local, Bits<SEATS>>,
}

impl Logic for Rebounds {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, shut_out, answered, timed_out, exhausted);
        self.side.next = self.winner.val();
        if self.teams.val() == Teams::TwoOfFour {
            self.side.next = 0x0f.into();
            if (self.winner.val() & 0xf0).any() {
                self.side.next = 0xf0.into();
            }
        } else if self.teams.val() == Teams::FourOfTwo {
            for seat in 0..SEATS {
                self.side.next = self.side.val().replace_bit(
                    seat,
                    self.winner.val().get_bit(seat) || self.winner.val().get_bit(seat ^ 1),
                );
            }
        }

        self.exhausted.d.next = self.shut_out.q.val().all() || self.timed_out.q.val();
        if self.orders.val().clear {
            self.shut_out.d.next = 0.into();
            self.answered.d.next = false;
            self.timed_out.d.next = false;
            self.exhausted.d.next = false;
        } else if self.orders.val().restore {
            self.shut_out.d.next = self.restoration.val().locked;
            self.answered.d.next = self.restoration.val().rebounded;
            self.timed_out.d.next = self.restoration.val().timed_out && !self.restoration.val().won;
        } else if self.orders.val().rebound {
            self.shut_out.d.next = self.shut_out.q.val() | self.side.val();
            // A foul shuts its side out, but the question has yet to have its full time.
            self.answered.d.next = self.answered.q.val() || !self.foul.val();
        }

        self.locked.next = self.shut_out.q.val();
        self.rebounded.next = self.answered.q.val();
        self.nobody_left.next = self.exhausted.q.val();
    }
}
