use rust_hdl::prelude::*;

use super::question::Stage;
use crate::common::register::{PlainRegister, Register};
use crate::contest::orders::Orders;
use crate::spec::link::layout::Restoration;
use crate::spec::panel::SEATS;

/// What a restoration asks of the stages.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Restoring {
    /// In `Reopening`: it is for a restoration, and not for a rebound.
    pub under_way: Bit,
    /// The same, and there is a winner to seat.
    pub won: Bit,
    /// In `Seating`: that winner is in a bonus.
    pub bonus: Bit,
}

/// Keeps a restoration while the stages carry it out, and holds the winner that it seats.
#[derive(LogicBlock, Default)]
pub struct Restorer {
    pub clock: Signal<In, Clock>,
    pub orders: Signal<In, Orders>,
    pub restoration: Signal<In, Restoration>,
    pub stage: Signal<In, Stage>,
    pub restoring: Signal<Out, Restoring>,
    /// One-hot, or zero. It never passes through the latch.
    pub winner: Signal<Out, Bits<SEATS>>,
    /// A pulse 5 cycles after the order.
    pub restored: Signal<Out, Bit>,
    wanted: Register<Restoration>,
    /// A one that moves up a place in each cycle after the order.
    age: Register<Bits<5>>,
    seated: PlainRegister<Bits<SEATS>>,
    wanted_seat: Signal<Local, Bits<SEATS>>,
}

impl Logic for Restorer {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, wanted, age, seated);
        if self.orders.val().restore {
            self.wanted.d.next = self.restoration.val();
        }
        self.age.d.next =
            (self.age.q.val() << 1) | bit_cast::<5, 1>(self.orders.val().restore.into());

        self.wanted_seat.next = 0.into();
        for seat in 0..SEATS {
            self.wanted_seat.next = self
                .wanted_seat
                .val()
                .replace_bit(seat, self.wanted.q.val().seat.index() == seat);
        }
        if self.orders.val().clear || self.stage.val() == Stage::Wiping {
            self.seated.d.next = 0.into();
        } else if self.stage.val() == Stage::Seating {
            self.seated.d.next = self.wanted_seat.val();
        }

        self.restoring.next.under_way = self.age.q.val().get_bit(1);
        self.restoring.next.won = self.age.q.val().get_bit(1) && self.wanted.q.val().won;
        self.restoring.next.bonus = self.wanted.q.val().bonus;
        self.winner.next = self.seated.q.val();
        self.restored.next = self.age.q.val().get_bit(4);
    }
}
