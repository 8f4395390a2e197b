use rust_hdl::prelude::*;

use super::duplicate::DuplicateFinder;
use super::solver::NimSolver;
use super::stones::StonesJudge;
use super::swap::XorSwap;
use crate::common::register::Register;
use crate::common::skipping::{Skippable, watch_inputs};
use crate::link::recast::Recast;
use crate::spec::link::SOLVER_HEAPS;
use crate::spec::link::layout::{AnswerData, Duplicate, Payload, Registers, Solution, Solve};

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

/// Puts the link's queries to the Nim blocks, which share the swap's two registers.
///
/// The answer is ready a cycle after `busy` falls, and holds until the next request.
#[derive(LogicBlock, Default)]
pub struct Calculator {
    pub clock: Signal<In, Clock>,
    pub request: Signal<In, Request>,
    pub payload: Signal<In, Payload>,
    pub busy: Signal<Out, Bit>,
    pub first_wins: Signal<Out, Bit>,
    pub data: Signal<Out, AnswerData>,
    pub registers: Skippable<XorSwap<64>>,
    pub solver: Skippable<NimSolver<SOLVER_HEAPS>>,
    pub stones: Skippable<StonesJudge>,
    pub finder: DuplicateFinder<32>,
    topic: Register<Topic>,
    working: Register<Bit>,
    verdict: Register<Bit>,
    answer: Register<AnswerData>,
    solve_query: Recast<Payload, Solve>,
    duplicate_query: Recast<Payload, Duplicate>,
    registers_data: Recast<Registers, AnswerData>,
    solution_data: Recast<Solution, AnswerData>,
    octet: Signal<Local, Bits<8>>,
    takes: Signal<Local, Bits<{ 8 * SOLVER_HEAPS }>>,
    gates: Signal<Local, Bits<{ 8 * (SOLVER_HEAPS - 1) }>>,
}

watch_inputs!(Calculator: request, payload);

impl Logic for Calculator {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, registers, solver, stones, finder);
        dff_setup!(self, clock, topic, working, verdict, answer);
        self.registers.load_x.next = self.request.val().load_x;
        self.registers.load_y.next = self.request.val().load_y;
        self.registers.step.next = self.request.val().swap;
        self.registers.value.next = self.payload.val();

        self.solve_query.source.next = self.payload.val();
        self.solver.start.next = self.request.val().solve;
        self.solver.variant.next.max_take = self.solve_query.result.val().max_take;
        self.solver.variant.next.misere = self.solve_query.result.val().misere;
        for heap in 0..SOLVER_HEAPS {
            self.solver.heaps[heap].next = self.registers.x.val().get_bits::<8>(8 * heap);
        }
        self.stones.start.next = self.request.val().stones;
        self.stones.zeros_odd.next = self.payload.val().get_bit(0);
        self.stones.ones.next = self.registers.x.val();
        self.stones.twos.next = self.registers.y.val();
        self.duplicate_query.source.next = self.payload.val();
        self.finder.feed.next = self.request.val().duplicate;
        self.finder.first.next = self.duplicate_query.result.val().first;
        self.finder.value.next = self.duplicate_query.result.val().value;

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

        self.registers_data.source.next.x = self.registers.x.val();
        self.registers_data.source.next.y = self.registers.y.val();
        self.takes.next = 0.into();
        for heap in 0..SOLVER_HEAPS {
            self.octet.next = self.solver.takes[heap].val();
            self.takes.next = self.takes.val()
                | (bit_cast::<64, 8>(self.octet.val()) << (8 * heap).to_bits::<6>());
        }
        self.gates.next = 0.into();
        for gate in 0..(SOLVER_HEAPS - 1) {
            self.octet.next = self.solver.gates[gate].val();
            self.gates.next = self.gates.val()
                | (bit_cast::<56, 8>(self.octet.val()) << (8 * gate).to_bits::<6>());
        }
        self.solution_data.source.next.takes = self.takes.val();
        self.solution_data.source.next.gates = self.gates.val();
        self.solution_data.source.next.chosen = self.solver.move_heap.val();

        match self.topic.q.val() {
            Topic::Registers => self.answer.d.next = self.registers_data.result.val(),
            Topic::Position => self.answer.d.next = self.solution_data.result.val(),
            Topic::Duplicate => {
                self.answer.d.next = bit_cast::<128, 32>(self.finder.duplicate.val())
            }
            _ => self.answer.d.next = 0.into(),
        }
        self.data.next = self.answer.q.val();
    }
}
