use rust_hdl::prelude::*;

use super::evaluator::NimEvaluator;
use crate::common::defaults::Parameter;
use crate::common::register::Register;
use crate::common::skipping::watch_inputs;
use crate::quiz::seven_segment::{DASH, Picture, Symbol};
use crate::spec::panel::{LEDS, NIM_HEAP_BITS, NIM_HEAPS};

/// Shows the evaluator's verdict on four heaps that are set on the switches.
///
/// The display reads `----` in a lost position, and otherwise the winning move: `b-03` is three
/// stones from the second heap from the left. Latency: 2 cycles.
#[derive(LogicBlock, Default)]
pub struct NimJudge {
    pub clock: Signal<In, Clock>,
    /// Four bits a heap. The highest four, on the left of the shield, are heap A.
    pub switches: Signal<In, Bits<16>>,
    pub picture: Signal<Out, Picture>,
    /// From the left: the heap to take from, the nim-sum, and the heaps.
    pub leds: Signal<Out, Bits<LEDS>>,
    pub evaluator: NimEvaluator<NIM_HEAPS, NIM_HEAP_BITS>,
    nim_sum: Register<Bits<NIM_HEAP_BITS>>,
    winning: Register<Bit>,
    heap: Register<Bits<NIM_HEAPS>>,
    take: Register<Bits<NIM_HEAP_BITS>>,
    verdict: Register<Picture>,
    dash: Parameter<Symbol, DASH>,
}

watch_inputs!(NimJudge: switches);

impl Logic for NimJudge {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, nim_sum, winning, heap, take, verdict);
        for heap in 0..NIM_HEAPS {
            self.evaluator.heaps[heap].next = self.switches.val().get_bits::<4>(4 * heap);
        }
        self.nim_sum.d.next = self.evaluator.nim_sum.val();
        self.winning.d.next = self.evaluator.winning.val();
        self.heap.d.next = self.evaluator.move_heap.val();
        self.take.d.next = self.evaluator.move_take.val();

        self.verdict.d.next.digit3 = self.dash.val();
        self.verdict.d.next.digit2 = self.dash.val();
        self.verdict.d.next.digit1 = self.dash.val();
        self.verdict.d.next.digit0 = self.dash.val();
        self.verdict.d.next.points = 0.into();
        if self.winning.q.val() {
            match self.heap.q.val().index() {
                8 => self.verdict.d.next.digit3 = 0xA.into(),
                4 => self.verdict.d.next.digit3 = 0xB.into(),
                2 => self.verdict.d.next.digit3 = 0xC.into(),
                _ => self.verdict.d.next.digit3 = 0xD.into(),
            }
            self.verdict.d.next.digit1 = 0.into();
            self.verdict.d.next.digit0 = bit_cast::<5, 4>(self.take.q.val());
            if self.take.q.val() >= 10 {
                self.verdict.d.next.digit1 = 1.into();
                self.verdict.d.next.digit0 = bit_cast::<5, 4>(self.take.q.val()) - 10;
            }
        }

        self.picture.next = self.verdict.q.val();
        self.leds.next = (bit_cast::<LEDS, 4>(self.heap.q.val()) << 20)
            | (bit_cast::<LEDS, 4>(self.nim_sum.q.val()) << 16)
            | bit_cast::<LEDS, 16>(self.switches.val());
    }
}
