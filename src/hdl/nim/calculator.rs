use rust_hdl::prelude::*;

use super::duplicate::DuplicateFinder;
use super::solver::NimSolver;
use super::stones::StonesJudge;
use super::swap::XorSwap;
use crate::common::register::Register;
use crate::common::skipping::{Skippable, watch_inputs};
use crate::spec::link::{ANSWER_DATA_BYTES, SOLVER_HEAPS};

/// A pulse for each [`Query`](crate::spec::link::Query) that the link can put.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Request {
    pub load_x: Bit,
    pub load_y: Bit,
    pub solve: Bit,
    pub stones: Bit,
    pub swap: Bit,
    pub duplicate: Bit,
}

#[derive(LogicState, Clone, Copy, Debug, PartialEq)]
enum Topic {
    Registers,
    Position,
    Stones,
    Duplicate,
}

/// The Nim blocks that answer over the link, around the swap's two registers. Wiring only.
///
/// The answer is ready a cycle after `busy` falls, and holds until the next request.
#[derive(LogicBlock, Default)]
pub struct Calculator {
    pub clock: Signal<In, Clock>,
    pub request: Signal<In, Request>,
    /// The request's eight bytes, the first lowest.
    pub low: Signal<In, Bits<32>>,
    pub high: Signal<In, Bits<32>>,
    pub busy: Signal<Out, Bit>,
    pub first_wins: Signal<Out, Bit>,
    pub data: [Signal<Out, Bits<8>>; ANSWER_DATA_BYTES],
    pub registers: Skippable<XorSwap<64>>,
    pub solver: Skippable<NimSolver<SOLVER_HEAPS>>,
    pub stones: Skippable<StonesJudge>,
    pub finder: DuplicateFinder<32>,
    topic: Register<Topic>,
    working: Register<Bit>,
    verdict: Register<Bit>,
    answer: [Register<Bits<8>>; ANSWER_DATA_BYTES],
}

watch_inputs!(Calculator: request, low, high);

impl Logic for Calculator {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, registers, solver, stones, finder);
        dff_setup!(self, clock, topic, working, verdict);
        self.registers.load_x.next = self.request.val().load_x;
        self.registers.load_y.next = self.request.val().load_y;
        self.registers.step.next = self.request.val().swap;
        self.registers.value.next =
            bit_cast::<64, 32>(self.low.val()) | (bit_cast::<64, 32>(self.high.val()) << 32);

        self.solver.start.next = self.request.val().solve;
        self.solver.variant.next.max_take = bit_cast::<8, 32>(self.low.val());
        self.solver.variant.next.misere = self.high.val().get_bit(0);
        for heap in 0..SOLVER_HEAPS {
            self.solver.heaps[heap].next = self.registers.x.val().get_bits::<8>(8 * heap);
        }
        self.stones.start.next = self.request.val().stones;
        self.stones.zeros_odd.next = self.low.val().get_bit(0);
        self.stones.ones.next = self.registers.x.val();
        self.stones.twos.next = self.registers.y.val();
        self.finder.feed.next = self.request.val().duplicate;
        self.finder.first.next = self.high.val().get_bit(0);
        self.finder.value.next = self.low.val();

        if self.request.val().solve {
            self.topic.d.next = Topic::Position;
        } else if self.request.val().stones {
            self.topic.d.next = Topic::Stones;
        } else if self.request.val().duplicate {
            self.topic.d.next = Topic::Duplicate;
        } else if self.request.val().load_x || self.request.val().load_y || self.request.val().swap
        {
            self.topic.d.next = Topic::Registers;
        }
        self.working.d.next = self.solver.busy.val() || self.stones.busy.val();
        self.busy.next = self.working.q.val();
        self.verdict.d.next = (self.topic.q.val() == Topic::Position && self.solver.winning.val())
            || (self.topic.q.val() == Topic::Stones && self.stones.first_wins.val());
        self.first_wins.next = self.verdict.q.val();

        for place in 0..ANSWER_DATA_BYTES {
            self.answer[place].clock.next = self.clock.val();
            self.answer[place].d.next = 0.into();
            self.data[place].next = self.answer[place].q.val();
        }
        if self.topic.q.val() == Topic::Registers {
            for place in 0..8 {
                self.answer[place].d.next = self.registers.x.val().get_bits::<8>(8 * place);
                self.answer[8 + place].d.next = self.registers.y.val().get_bits::<8>(8 * place);
            }
        } else if self.topic.q.val() == Topic::Position {
            for heap in 0..SOLVER_HEAPS {
                self.answer[heap].d.next = self.solver.takes[heap].val();
            }
            for gate in 0..(SOLVER_HEAPS - 1) {
                self.answer[8 + gate].d.next = self.solver.gates[gate].val();
            }
            self.answer[15].d.next = self.solver.move_heap.val();
        } else if self.topic.q.val() == Topic::Duplicate {
            for place in 0..4 {
                self.answer[place].d.next = self.finder.duplicate.val().get_bits::<8>(8 * place);
            }
        }
    }
}
