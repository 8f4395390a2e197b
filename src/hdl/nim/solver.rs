use rust_hdl::prelude::*;

use super::bash::BashReducer;
use super::misere::MisereRule;
use super::xor_tree::XorTree;
use crate::common::defaults::{Array, Defaulted, Recipe, Within};
use crate::common::register::{PlainRegister, Register};
use crate::common::skipping::watch_inputs;

#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Variant {
    /// Whoever takes the last stone loses.
    pub misere: Bit,
    /// The most stones that a move may take, or 0 for no limit.
    pub max_take: Bits<8>,
}

#[derive(LogicState, Clone, Copy, Debug, PartialEq)]
enum Step {
    Idle,
    Reduce,
    Reducing,
    Sum,
    Aim,
    Compare,
    Measure,
    Record,
    Turn,
}

/// Finds every winning move of `HEAPS` 8-bit heaps under normal, misère and Bash rules.
///
/// A combinational evaluator of this size cannot settle in 10 ns, so the heaps pass twice round a
/// ring: once to find each one's worth, and once, after the XOR tree, to try a move on each.
/// `start` keeps it `busy` for 16 cycles a heap and one more. The answer then holds.
#[derive(LogicBlock, Default)]
pub struct NimSolver<const HEAPS: usize> {
    pub clock: Signal<In, Clock>,
    /// A pulse that takes in `heaps` and `variant`.
    pub start: Signal<In, Bit>,
    pub heaps: Array<Signal<In, Bits<8>>, HEAPS>,
    pub variant: Signal<In, Variant>,
    pub busy: Signal<Out, Bit>,
    /// The player to move wins.
    pub winning: Signal<Out, Bit>,
    /// For each heap, the one take from it that wins, or 0.
    pub takes: Array<Signal<Out, Bits<8>>, HEAPS>,
    /// The move to play: the first that wins, or else one stone from the largest heap, which gives
    /// the opponent most room to go wrong. `move_heap` is one-hot, or zero with no stones left.
    pub move_heap: Signal<Out, Bits<HEAPS>>,
    pub move_take: Signal<Out, Bits<8>>,
    /// The gates of the XOR tree over the heaps' worths, a level at a time.
    pub gates: Defaulted<Gates<HEAPS>>,
    pub nim_sum: Signal<Out, Bits<8>>,
    pub reducer: BashReducer,
    tree: XorTree<HEAPS, 8>,
    rule: MisereRule<8>,
    step: Register<Step>,
    /// Which heap is at the head of the ring, one-hot.
    place: Register<Bits<HEAPS>>,
    scanning: Register<Bit>,
    turning: Register<Bit>,
    stones: Array<Register<Bits<8>>, HEAPS>,
    worths: Array<Register<Bits<8>>, HEAPS>,
    winning_takes: Array<Register<Bits<8>>, HEAPS>,
    misere: Register<Bit>,
    modulus: Register<Bits<9>>,
    one_large: Register<Bit>,
    two_large: Register<Bit>,
    sum: Register<Bits<8>>,
    target: Register<Bits<8>>,
    can_lower: Register<Bit>,
    /// Under Bash rules a move can also raise a heap's worth, by passing a multiple of m + 1.
    can_raise: Register<Bit>,
    take: Register<Bits<8>>,
    is_largest: Register<Bit>,
    largest: PlainRegister<Bits<8>>,
    found: Register<Bit>,
    chosen_heap: PlainRegister<Bits<HEAPS>>,
    chosen_take: PlainRegister<Bits<8>>,
    head_stones: Signal<Local, Bits<8>>,
    head_worth: Signal<Local, Bits<8>>,
    next_place: Signal<Local, Bits<HEAPS>>,
    _heaps: Within<HEAPS, 2, 32>,
}

/// An output for each gate of a tree over `HEAPS` leaves, which is one fewer.
pub struct Gates<const HEAPS: usize>;

impl<const HEAPS: usize> Recipe for Gates<HEAPS> {
    type Field = Vec<Signal<Out, Bits<8>>>;

    fn make() -> Self::Field {
        (1..HEAPS).map(|_| Signal::default()).collect()
    }
}

watch_inputs!(NimSolver<const HEAPS>: start, heaps, variant);

impl<const HEAPS: usize> Logic for NimSolver<HEAPS> {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, reducer);
        dff_setup!(
            self, clock, step, place, scanning, turning, misere, modulus, one_large, two_large
        );
        dff_setup!(
            self, clock, sum, target, can_lower, can_raise, take, is_largest, largest
        );
        dff_setup!(self, clock, found, chosen_heap, chosen_take);
        self.head_stones.next = self.stones[0].q.val();
        self.head_worth.next = self.worths[0].q.val();
        self.next_place.next = self.place.q.val() << 1;
        self.reducer.start.next = self.step.q.val() == Step::Reduce;
        self.reducer.stones.next = self.head_stones.val();
        self.reducer.modulus.next = self.modulus.q.val();
        self.rule.misere.next = self.misere.q.val();
        self.rule.heap.next = self.head_worth.val();
        self.rule.nim_sum.next = self.sum.q.val();
        self.rule.one_large.next = self.one_large.q.val();
        self.rule.two_large.next = self.two_large.q.val();
        self.turning.d.next = false;

        match self.step.q.val() {
            Step::Reduce => self.step.d.next = Step::Reducing,
            Step::Reducing => {
                self.turning.d.next = !self.reducer.busy.val();
                if !self.reducer.busy.val() {
                    self.step.d.next = Step::Turn;
                }
            }
            Step::Sum => {
                self.sum.d.next = self.tree.root.val();
                self.scanning.d.next = true;
                self.place.d.next = 1.into();
                self.step.d.next = Step::Aim;
            }
            Step::Aim => {
                self.target.d.next = self.rule.target.val();
                self.step.d.next = Step::Compare;
            }
            Step::Compare => {
                self.can_lower.d.next = self.target.q.val() < self.head_worth.val();
                self.can_raise.d.next = self.target.q.val() != self.head_worth.val()
                    && bit_cast::<9, 8>(self.target.q.val()) < self.modulus.q.val()
                    && self.head_stones.val() != self.head_worth.val();
                self.take.d.next = self.head_worth.val() - self.target.q.val();
                self.is_largest.d.next = self.head_stones.val() > self.largest.q.val();
                self.step.d.next = Step::Measure;
            }
            Step::Measure => {
                if !self.can_lower.q.val() {
                    self.take.d.next = 0.into();
                    if self.can_raise.q.val() {
                        self.take.d.next =
                            self.take.q.val() + bit_cast::<8, 9>(self.modulus.q.val());
                    }
                }
                self.step.d.next = Step::Record;
            }
            Step::Record => {
                if !self.found.q.val() && (self.can_lower.q.val() || self.can_raise.q.val()) {
                    self.found.d.next = true;
                    self.chosen_heap.d.next = self.place.q.val();
                    self.chosen_take.d.next = self.take.q.val();
                } else if !self.found.q.val() && self.is_largest.q.val() {
                    self.largest.d.next = self.head_stones.val();
                    self.chosen_heap.d.next = self.place.q.val();
                    self.chosen_take.d.next = 1.into();
                }
                self.turning.d.next = true;
                self.step.d.next = Step::Turn;
            }
            Step::Turn => {
                self.place.d.next = self.next_place.val();
                if self.scanning.q.val() {
                    self.step.d.next = Step::Idle;
                    if self.next_place.val().any() {
                        self.step.d.next = Step::Aim;
                    }
                } else {
                    if (self.reducer.worth.val() | 1) != 1 {
                        self.one_large.d.next = true;
                        self.two_large.d.next = self.one_large.q.val();
                    }
                    self.step.d.next = Step::Sum;
                    if self.next_place.val().any() {
                        self.step.d.next = Step::Reduce;
                    }
                }
            }
            _ => {}
        }

        for heap in 0..HEAPS {
            self.stones[heap].clock.next = self.clock.val();
            self.worths[heap].clock.next = self.clock.val();
            self.winning_takes[heap].clock.next = self.clock.val();
            self.stones[heap].d.next = self.stones[heap].q.val();
            self.worths[heap].d.next = self.worths[heap].q.val();
            self.winning_takes[heap].d.next = self.winning_takes[heap].q.val();
            self.tree.leaves[heap].next = self.worths[heap].q.val();
            self.takes[heap].next = self.winning_takes[heap].q.val();
        }
        if self.turning.q.val() {
            for tail in (HEAPS - 1)..HEAPS {
                self.stones[tail].d.next = self.head_stones.val();
                self.winning_takes[tail].d.next = self.take.q.val();
                self.worths[tail].d.next = self.reducer.worth.val();
                if self.scanning.q.val() {
                    self.worths[tail].d.next = self.head_worth.val();
                }
            }
            for heap in 1..HEAPS {
                self.stones[heap - 1].d.next = self.stones[heap].q.val();
                self.worths[heap - 1].d.next = self.worths[heap].q.val();
                self.winning_takes[heap - 1].d.next = self.winning_takes[heap].q.val();
            }
        }

        if self.start.val() {
            for heap in 0..HEAPS {
                self.stones[heap].d.next = self.heaps[heap].val();
            }
            self.misere.d.next = self.variant.val().misere;
            self.modulus.d.next = 256.into();
            if self.variant.val().max_take.any() {
                self.modulus.d.next = bit_cast::<9, 8>(self.variant.val().max_take) + 1;
            }
            self.step.d.next = Step::Reduce;
            self.place.d.next = 1.into();
            self.scanning.d.next = false;
            self.turning.d.next = false;
            self.one_large.d.next = false;
            self.two_large.d.next = false;
            self.largest.d.next = 0.into();
            self.found.d.next = false;
            self.chosen_heap.d.next = 0.into();
            self.chosen_take.d.next = 0.into();
        }

        for leaves in HEAPS..(HEAPS + 1) {
            for gate in 0..(HEAPS - 1) {
                self.gates[gate].next = self.tree.nodes[leaves + gate].val();
            }
        }
        self.busy.next = self.step.q.val() != Step::Idle;
        self.winning.next =
            self.found.q.val() || (self.misere.q.val() && !self.chosen_heap.q.val().any());
        self.move_heap.next = self.chosen_heap.q.val();
        self.move_take.next = self.chosen_take.q.val();
        self.nim_sum.next = self.sum.q.val();
    }
}
