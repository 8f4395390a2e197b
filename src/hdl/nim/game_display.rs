use rust_hdl::prelude::*;

use super::game::GameState;
use crate::common::defaults::Parameter;
use crate::common::register::Register;
use crate::quiz::seven_segment::{BLANK, DASH, Picture, Symbol};
use crate::quiz::tone::{Cue, Note};
use crate::spec::panel::{LEDS, NIM_HEAP_BITS, NIM_HEAPS};

/// What a Nim game shows and plays. Latency: 1 cycle.
///
/// The digits are the heaps, with a point on the one being taken from. In single steps the machine
/// shows the nim-sum, as `-06-`, and then its heap alone, as `--7-`. The player's win reads `ACE`,
/// and a loss `dEAd`. The LEDs are laid out as the judge's.
#[derive(LogicBlock, Default)]
pub struct GameDisplay {
    pub clock: Signal<In, Clock>,
    pub state: Signal<In, GameState>,
    pub heaps: [Signal<In, Bits<NIM_HEAP_BITS>>; NIM_HEAPS],
    pub cursor: Signal<In, Bits<NIM_HEAPS>>,
    pub nim_sum: Signal<In, Bits<NIM_HEAP_BITS>>,
    pub stone_taken: Signal<In, Bit>,
    pub no_hope: Signal<In, Bit>,
    pub picture: Signal<Out, Picture>,
    pub leds: Signal<Out, Bits<LEDS>>,
    pub cue: Signal<Out, Cue>,
    shown: Register<Picture>,
    lit: Register<Bits<LEDS>>,
    order: Register<Cue>,
    last_state: Register<GameState>,
    symbols: [Signal<Local, Symbol>; NIM_HEAPS],
    heap: Signal<Local, Bits<NIM_HEAP_BITS>>,
    row: Signal<Local, Bits<LEDS>>,
    blank: Parameter<Symbol, BLANK>,
    dash: Parameter<Symbol, DASH>,
    click: Note<1000, 30>,
    sigh: Note<333, 200>,
    fanfare: Note<2000, 1000>,
    dirge: Note<250, 1000>,
}

impl Logic for GameDisplay {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, shown, lit, order, last_state);
        self.row.next = 0.into();
        for place in 0..NIM_HEAPS {
            self.heap.next = self.heaps[place].val();
            self.symbols[place].next = bit_cast::<5, NIM_HEAP_BITS>(self.heap.val());
            if self.state.val() == GameState::ShowingHeap && !self.cursor.val().get_bit(place) {
                self.symbols[place].next = self.dash.val();
            }
            for bit in 0..NIM_HEAP_BITS {
                self.row.next = self
                    .row
                    .val()
                    .replace_bit(4 * place + bit, self.heap.val().get_bit(bit));
            }
        }
        self.shown.d.next.digit0 = self.symbols[0].val();
        self.shown.d.next.digit1 = self.symbols[1].val();
        self.shown.d.next.digit2 = self.symbols[2].val();
        self.shown.d.next.digit3 = self.symbols[3].val();
        self.shown.d.next.points = 0.into();
        self.lit.d.next = self.row.val();

        match self.state.val() {
            GameState::Choosing => self.shown.d.next.points = self.cursor.val(),
            GameState::Settling => self.shown.d.next.points = self.cursor.val(),
            GameState::Taking => self.shown.d.next.points = self.cursor.val(),
            GameState::ShowingSum => {
                self.shown.d.next.digit3 = self.dash.val();
                self.shown.d.next.digit2 = 0.into();
                self.shown.d.next.digit1 = bit_cast::<5, NIM_HEAP_BITS>(self.nim_sum.val());
                self.shown.d.next.digit0 = self.dash.val();
                if self.nim_sum.val() >= 10 {
                    self.shown.d.next.digit2 = 1.into();
                    self.shown.d.next.digit1 =
                        bit_cast::<5, NIM_HEAP_BITS>(self.nim_sum.val()) - 10;
                }
                self.lit.d.next =
                    self.row.val() | (bit_cast::<LEDS, NIM_HEAP_BITS>(self.nim_sum.val()) << 16);
            }
            GameState::ShowingHeap => {
                self.lit.d.next = self.row.val()
                    | (bit_cast::<LEDS, NIM_HEAP_BITS>(self.nim_sum.val()) << 16)
                    | (bit_cast::<LEDS, NIM_HEAPS>(self.cursor.val()) << 20);
            }
            GameState::PlayerWon => {
                self.shown.d.next.digit3 = 0xA.into();
                self.shown.d.next.digit2 = 0xC.into();
                self.shown.d.next.digit1 = 0xE.into();
                self.shown.d.next.digit0 = self.blank.val();
            }
            GameState::PlayerLost => {
                self.shown.d.next.digit3 = 0xD.into();
                self.shown.d.next.digit2 = 0xE.into();
                self.shown.d.next.digit1 = 0xA.into();
                self.shown.d.next.digit0 = 0xD.into();
            }
            _ => {}
        }

        self.last_state.d.next = self.state.val();
        self.order.d.next.silence = self.state.val() == GameState::Dealing;
        self.order.d.next.play = true;
        if self.stone_taken.val() {
            self.order.d.next.tone = self.click.val();
        } else if self.no_hope.val() {
            self.order.d.next.tone = self.sigh.val();
        } else if self.last_state.q.val() == GameState::Solving
            && self.state.val() == GameState::PlayerWon
        {
            self.order.d.next.tone = self.fanfare.val();
        } else if self.last_state.q.val() == GameState::Solving
            && self.state.val() == GameState::PlayerLost
        {
            self.order.d.next.tone = self.dirge.val();
        } else {
            self.order.d.next.play = false;
        }

        self.picture.next = self.shown.q.val();
        self.leds.next = self.lit.q.val();
        self.cue.next = self.order.q.val();
    }
}
