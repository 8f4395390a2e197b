use rust_hdl::prelude::*;

use super::skipping::note_pending_change;

/// A flip-flop that powers up at zero. It has the ports and the Verilog of rust-hdl's [`DFF`], and
/// also tells the simulator when it is about to change.
#[derive(LogicBlock, Default)]
pub struct Register<T: Synth, const PLAIN: bool = false> {
    pub clock: Signal<In, Clock>,
    pub d: Signal<In, T>,
    pub q: Signal<Out, T>,
}

/// A [`Register`] that synthesis gives neither an enable nor a reset pin, for the ends of long paths.
///
/// The eight flops of an iCE40 tile share those pins. So a few flops with an enable of their own need
/// a tile to themselves, which the placer may find only across the chip, 2.5 ns away.
pub type PlainRegister<T> = Register<T, true>;

impl<T: Synth, const PLAIN: bool> Logic for Register<T, PLAIN> {
    fn update(&mut self) {
        if self.clock.pos_edge() {
            self.q.next = self.d.val();
        } else if self.d.val() != self.q.val() {
            note_pending_change();
        }
    }

    fn connect(&mut self) {
        self.q.connect();
    }

    fn hdl(&self) -> Verilog {
        if PLAIN {
            // This equals `d`, but Yosys finds that out only after it has looked for enables and resets.
            Verilog::Custom("initial q = 0;\nalways @(posedge clock) q <= d | (d & q);".to_owned())
        } else {
            DFF::<T>::default().hdl()
        }
    }
}
