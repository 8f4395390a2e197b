use std::time::Duration;

use rust_hdl::prelude::*;

use crate::common::defaults::Parameter;
use crate::common::register::Register;
use crate::spec::panel::{NIM_HEAP_BITS, NIM_HEAPS};
use crate::spec::time::beats;

/// A pulse for each press of the shield's five buttons.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Keys {
    pub left: Bit,
    pub right: Bit,
    pub up: Bit,
    pub down: Bit,
    pub centre: Bit,
}

#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct GameRules {
    pub misere: Bit,
    pub machine_first: Bit,
    /// 0 for no limit.
    pub max_take: Bits<3>,
}

/// What the solver makes of the heaps.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Advice {
    pub busy: Bit,
    pub winning: Bit,
    pub heap: Bits<NIM_HEAPS>,
    pub take: Bits<NIM_HEAP_BITS>,
}

#[derive(LogicState, Clone, Copy, Debug, PartialEq)]
pub enum GameState {
    Dealing,
    Asking,
    Solving,
    /// The player's turn.
    Choosing,
    /// A cycle in which what the player may do next is worked out.
    Settling,
    /// The player's move is being set to the hint.
    Hinting,
    /// The machine pauses, as if to think.
    Thinking,
    ShowingSum,
    ShowingHeap,
    /// The machine takes its stones, one by one.
    Taking,
    PlayerWon,
    PlayerLost,
}

/// A game of Nim against the machine, on four heaps of up to nine stones.
///
/// Left and right pick a heap, down takes a stone, up puts one back or else gives a hint, and
/// centre commits. A key that would make the move illegal does nothing.
#[derive(LogicBlock, Default)]
pub struct NimGame {
    pub clock: Signal<In, Clock>,
    /// Holds the game at the deal of a new position.
    pub restart: Signal<In, Bit>,
    pub beat: Signal<In, Bit>,
    pub keys: Signal<In, Keys>,
    pub rules: Signal<In, GameRules>,
    /// The machine shows its reasoning, and waits for centre at each step.
    pub single_step: Signal<In, Bit>,
    pub advice: Signal<In, Advice>,
    /// A pulse that asks for advice on `heaps`.
    pub ask: Signal<Out, Bit>,
    pub state: Signal<Out, GameState>,
    /// Heap 0 is on the right.
    pub heaps: [Signal<Out, Bits<NIM_HEAP_BITS>>; NIM_HEAPS],
    /// The heap being taken from, one-hot.
    pub cursor: Signal<Out, Bits<NIM_HEAPS>>,
    /// A pulse for each stone taken.
    pub stone_taken: Signal<Out, Bit>,
    /// A pulse for a hint asked in a lost position.
    pub no_hope: Signal<Out, Bit>,
    current: Register<GameState>,
    stones: [Register<Bits<NIM_HEAP_BITS>>; NIM_HEAPS],
    chosen: Register<Bits<NIM_HEAPS>>,
    machines_turn: Register<Bit>,
    /// Stones taken by the player so far, or still to be taken for the machine or a hint.
    taken: Register<Bits<NIM_HEAP_BITS>>,
    to_take: Register<Bits<NIM_HEAP_BITS>>,
    may_take: Register<Bit>,
    dealing: Register<Bit>,
    removing: Register<Bit>,
    returning: Register<Bit>,
    hopeless: Register<Bit>,
    settling: Register<Bit>,
    /// Counts beats down past zero.
    delay: Register<Bits<10>>,
    /// Three bits for each heap of the next deal. The player's timing is what makes it vary.
    dice: Register<Bits<12>>,
    roll: Signal<Local, Bits<12>>,
    dealt: Signal<Local, Bits<3>>,
    stones_at_cursor: Signal<Local, Bit>,
    thinking_time: Parameter<Bits<10>, { beats(Duration::from_millis(800)) }>,
    stone_time: Parameter<Bits<10>, { beats(Duration::from_millis(200)) }>,
}

impl Logic for NimGame {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            current,
            chosen,
            machines_turn,
            taken,
            to_take,
            may_take,
            delay,
            dice
        );
        clock!(
            self, clock, dealing, removing, returning, hopeless, settling
        );
        self.dealing.d.next = false;
        self.removing.d.next = false;
        self.returning.d.next = false;
        self.hopeless.d.next = false;
        self.settling.d.next = false;
        if self.beat.val() {
            self.dice.d.next = self.dice.q.val() + 0x9e5;
            if !self.delay.q.val().get_bit(9) {
                self.delay.d.next = self.delay.q.val() - 1;
            }
        }

        match self.current.q.val() {
            GameState::Dealing => {
                self.dealing.d.next = true;
                self.machines_turn.d.next = self.rules.val().machine_first;
                self.chosen.d.next = 0b1000.into();
                self.current.d.next = GameState::Asking;
            }
            GameState::Asking => {
                self.taken.d.next = 0.into();
                self.delay.d.next = self.thinking_time.val();
                self.settling.d.next = true;
                self.current.d.next = GameState::Solving;
            }
            GameState::Solving => {
                if self.settling.q.val() || self.advice.val().busy {
                    self.current.d.next = GameState::Solving;
                } else if !self.advice.val().heap.any() {
                    self.current.d.next = GameState::PlayerLost;
                    if self.advice.val().winning != self.machines_turn.q.val() {
                        self.current.d.next = GameState::PlayerWon;
                    }
                } else if !self.machines_turn.q.val() {
                    self.current.d.next = GameState::Choosing;
                } else if self.single_step.val() {
                    self.current.d.next = GameState::ShowingSum;
                } else {
                    self.current.d.next = GameState::Thinking;
                }
            }
            GameState::Choosing => {
                if self.keys.val().centre && self.taken.q.val().any() {
                    self.machines_turn.d.next = true;
                    self.current.d.next = GameState::Asking;
                } else if self.keys.val().down {
                    self.removing.d.next = self.may_take.q.val();
                    self.current.d.next = GameState::Settling;
                } else if self.taken.q.val().any() {
                    if self.keys.val().up {
                        self.returning.d.next = true;
                        self.current.d.next = GameState::Settling;
                    }
                } else if self.keys.val().up {
                    self.hopeless.d.next = !self.advice.val().winning;
                    if self.advice.val().winning {
                        self.chosen.d.next = self.advice.val().heap;
                        self.to_take.d.next = self.advice.val().take;
                        self.current.d.next = GameState::Hinting;
                    }
                } else if self.keys.val().left {
                    self.chosen.d.next = (self.chosen.q.val() << 1) | (self.chosen.q.val() >> 3);
                    self.current.d.next = GameState::Settling;
                } else if self.keys.val().right {
                    self.chosen.d.next = (self.chosen.q.val() >> 1) | (self.chosen.q.val() << 3);
                    self.current.d.next = GameState::Settling;
                }
            }
            GameState::Settling => {
                self.settling.d.next = !self.settling.q.val();
                if self.settling.q.val() {
                    self.current.d.next = GameState::Choosing;
                }
            }
            GameState::Hinting => {
                self.removing.d.next = self.to_take.q.val().any();
                self.to_take.d.next = self.to_take.q.val() - 1;
                if !self.to_take.q.val().any() {
                    self.current.d.next = GameState::Settling;
                }
            }
            GameState::Thinking => {
                self.chosen.d.next = self.advice.val().heap;
                self.to_take.d.next = self.advice.val().take;
                if self.delay.q.val().get_bit(9) {
                    self.current.d.next = GameState::Taking;
                }
            }
            GameState::ShowingSum => {
                self.chosen.d.next = self.advice.val().heap;
                self.to_take.d.next = self.advice.val().take;
                if self.keys.val().centre {
                    self.current.d.next = GameState::ShowingHeap;
                }
            }
            GameState::ShowingHeap => {
                if self.keys.val().centre {
                    self.current.d.next = GameState::Taking;
                }
            }
            GameState::Taking => {
                if self.delay.q.val().get_bit(9) && self.to_take.q.val().any() {
                    self.delay.d.next = self.stone_time.val();
                    self.removing.d.next = true;
                    self.to_take.d.next = self.to_take.q.val() - 1;
                } else if self.delay.q.val().get_bit(9) {
                    self.machines_turn.d.next = false;
                    self.current.d.next = GameState::Asking;
                }
            }
            _ => {
                if self.keys.val().centre {
                    self.current.d.next = GameState::Dealing;
                }
            }
        }
        if self.restart.val() {
            self.current.d.next = GameState::Dealing;
        }

        // With the dice at zero, as after power-up, the heaps are 3, 5, 7 and 9.
        self.roll.next = self.dice.q.val() ^ 0o1357;
        self.stones_at_cursor.next = false;
        for heap in 0..NIM_HEAPS {
            self.stones[heap].clock.next = self.clock.val();
            self.stones[heap].d.next = self.stones[heap].q.val();
            self.dealt.next = self.roll.val().get_bits::<3>(3 * heap);
            if self.dealing.q.val() {
                self.stones[heap].d.next = bit_cast::<NIM_HEAP_BITS, 3>(self.dealt.val()) + 2;
            } else if self.chosen.q.val().get_bit(heap) && self.removing.q.val() {
                self.stones[heap].d.next = self.stones[heap].q.val() - 1;
            } else if self.chosen.q.val().get_bit(heap) && self.returning.q.val() {
                self.stones[heap].d.next = self.stones[heap].q.val() + 1;
            }
            if self.chosen.q.val().get_bit(heap) && self.stones[heap].q.val().any() {
                self.stones_at_cursor.next = true;
            }
            self.heaps[heap].next = self.stones[heap].q.val();
        }
        if self.removing.q.val() {
            self.taken.d.next = self.taken.q.val() + 1;
        } else if self.returning.q.val() {
            self.taken.d.next = self.taken.q.val() - 1;
        }
        self.may_take.d.next = self.stones_at_cursor.val()
            && (!self.rules.val().max_take.any()
                || self.taken.q.val() != bit_cast::<NIM_HEAP_BITS, 3>(self.rules.val().max_take));

        self.ask.next = self.current.q.val() == GameState::Solving && self.settling.q.val();
        self.state.next = self.current.q.val();
        self.cursor.next = self.chosen.q.val();
        self.stone_taken.next = self.removing.q.val();
        self.no_hope.next = self.hopeless.q.val();
    }
}
