use rust_hdl::prelude::*;

use crate::common::register::Register;
use crate::common::skipping::watch_inputs;

/// Compares one count with another, a bit at a time from the lowest.
#[derive(LogicBlock, Default)]
struct Lead {
    pub clock: Signal<In, Clock>,
    pub restart: Signal<In, Bit>,
    pub step: Signal<In, Bit>,
    pub ours: Signal<In, Bit>,
    pub theirs: Signal<In, Bit>,
    pub nonzero: Signal<Out, Bit>,
    /// Ours is more than theirs + 1.
    pub by_two: Signal<Out, Bit>,
    seen_one: Register<Bit>,
    /// The carry of theirs + 1.
    carry: Register<Bit>,
    ahead: Register<Bit>,
}

impl Logic for Lead {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, seen_one, carry, ahead);
        if self.restart.val() {
            self.seen_one.d.next = false;
            self.carry.d.next = true;
            self.ahead.d.next = false;
        } else if self.step.val() {
            self.seen_one.d.next = self.seen_one.q.val() || self.ours.val();
            self.carry.d.next = self.carry.q.val() && self.theirs.val();
            if self.ours.val() != (self.theirs.val() ^ self.carry.q.val()) {
                self.ahead.d.next = self.ours.val();
            }
        }
        self.nonzero.next = self.seen_one.q.val();
        self.by_two.next = self.ahead.q.val() && !self.carry.q.val();
    }
}

/// Judges the stones game, with 64-bit counts of the stones worth 0, 1 and 2.
///
/// The first player must open with a 1 or a 2, and from then on every move is forced but for the
/// zeros, which pass the turn. So opening with a kind wins when the count of zeros is odd exactly
/// if that kind leads the other by two. `start` keeps it `busy` for 65 cycles.
#[derive(LogicBlock, Default)]
pub struct StonesJudge {
    pub clock: Signal<In, Clock>,
    /// A pulse that takes in `zeros_odd`, the lowest bit of that count and all of it that matters.
    pub start: Signal<In, Bit>,
    pub zeros_odd: Signal<In, Bit>,
    /// These must hold while `busy`.
    pub ones: Signal<In, Bits<64>>,
    pub twos: Signal<In, Bits<64>>,
    pub busy: Signal<Out, Bit>,
    pub first_wins: Signal<Out, Bit>,
    of_ones: Lead,
    of_twos: Lead,
    odd: Register<Bit>,
    place: Register<Bits<6>>,
    fetching: Register<Bit>,
    fetched: Register<Bit>,
    ones_bit: Register<Bit>,
    twos_bit: Register<Bit>,
}

watch_inputs!(StonesJudge: start, zeros_odd, ones, twos);

impl Logic for StonesJudge {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, of_ones, of_twos);
        dff_setup!(
            self, clock, odd, place, fetching, fetched, ones_bit, twos_bit
        );
        self.ones_bit.d.next = self.ones.val().get_bit(self.place.q.val().index());
        self.twos_bit.d.next = self.twos.val().get_bit(self.place.q.val().index());
        self.fetched.d.next = self.fetching.q.val() && !self.start.val();
        if self.start.val() {
            self.odd.d.next = self.zeros_odd.val();
            self.place.d.next = 0.into();
            self.fetching.d.next = true;
        } else if self.fetching.q.val() {
            self.place.d.next = self.place.q.val() + 1;
            self.fetching.d.next = !self.place.q.val().all();
        }

        self.of_ones.restart.next = self.start.val();
        self.of_ones.step.next = self.fetched.q.val();
        self.of_ones.ours.next = self.ones_bit.q.val();
        self.of_ones.theirs.next = self.twos_bit.q.val();
        self.of_twos.restart.next = self.start.val();
        self.of_twos.step.next = self.fetched.q.val();
        self.of_twos.ours.next = self.twos_bit.q.val();
        self.of_twos.theirs.next = self.ones_bit.q.val();

        self.busy.next = self.fetching.q.val() || self.fetched.q.val();
        self.first_wins.next = (self.of_ones.nonzero.val()
            && self.of_ones.by_two.val() == self.odd.q.val())
            || (self.of_twos.nonzero.val() && self.of_twos.by_two.val() == self.odd.q.val());
    }
}
