use rust_hdl::prelude::*;

use super::game::{GameRules, Keys, NimGame};
use super::game_display::GameDisplay;
use super::solver::NimSolver;
use crate::common::register::Register;
use crate::common::skipping::{Skippable, watch_inputs};
use crate::quiz::seven_segment::Picture;
use crate::quiz::tone::Cue;
use crate::spec::panel::{LEDS, NIM_HEAP_BITS, NIM_HEAPS, SWITCHES};

/// The Nim game with its solver and its display. Wiring only. Moving a rule switch deals a new game.
#[derive(LogicBlock, Default)]
pub struct NimMachine {
    pub clock: Signal<In, Clock>,
    pub playing: Signal<In, Bit>,
    pub beat: Signal<In, Bit>,
    pub keys: Signal<In, Keys>,
    /// Switch 8 is misère, 9 machine first and 10 single step. 12 to 14 are the most that a move
    /// may take, in binary.
    pub switches: Signal<In, Bits<SWITCHES>>,
    pub picture: Signal<Out, Picture>,
    pub leds: Signal<Out, Bits<LEDS>>,
    pub cue: Signal<Out, Cue>,
    pub game: NimGame,
    solver: Skippable<NimSolver<NIM_HEAPS>>,
    display: GameDisplay,
    wanted: Signal<Local, GameRules>,
    heap: Signal<Local, Bits<NIM_HEAP_BITS>>,
    rules: Register<GameRules>,
    restart: Register<Bit>,
}

watch_inputs!(NimMachine: playing, beat, keys, switches);

impl Logic for NimMachine {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, game, solver, display, rules, restart);
        self.wanted.next.misere = self.switches.val().get_bit(8);
        self.wanted.next.machine_first = self.switches.val().get_bit(9);
        self.wanted.next.max_take = self.switches.val().get_bits::<3>(12);
        self.rules.d.next = self.wanted.val();
        self.restart.d.next = !self.playing.val() || self.wanted.val() != self.rules.q.val();

        self.game.restart.next = self.restart.q.val();
        self.game.beat.next = self.beat.val();
        self.game.keys.next = self.keys.val();
        self.game.rules.next = self.rules.q.val();
        self.game.single_step.next = self.switches.val().get_bit(10);
        self.game.advice.next.busy = self.solver.busy.val();
        self.game.advice.next.winning = self.solver.winning.val();
        self.game.advice.next.heap = self.solver.move_heap.val();
        self.game.advice.next.take = bit_cast::<NIM_HEAP_BITS, 8>(self.solver.move_take.val());

        self.solver.start.next = self.game.ask.val();
        self.solver.variant.next.misere = self.rules.q.val().misere;
        self.solver.variant.next.max_take = bit_cast::<8, 3>(self.rules.q.val().max_take);
        for place in 0..NIM_HEAPS {
            self.heap.next = self.game.heaps[place].val();
            self.solver.heaps[place].next = bit_cast::<8, NIM_HEAP_BITS>(self.heap.val());
            self.display.heaps[place].next = self.heap.val();
        }

        self.display.state.next = self.game.state.val();
        self.display.cursor.next = self.game.cursor.val();
        self.display.nim_sum.next = bit_cast::<NIM_HEAP_BITS, 8>(self.solver.nim_sum.val());
        self.display.stone_taken.next = self.game.stone_taken.val();
        self.display.no_hope.next = self.game.no_hope.val();
        self.picture.next = self.display.picture.val();
        self.leds.next = self.display.leds.val();
        self.cue.next = self.display.cue.val();
    }
}
