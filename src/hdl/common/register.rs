use rust_hdl::prelude::*;

use super::skipping::note_pending_change;

/// A flip-flop that powers up at zero. It has the ports and the Verilog of rust-hdl's [`DFF`], and
/// also tells the simulator when it is about to change.
#[derive(LogicBlock, Default)]
pub struct Register<T: Synth> {
    pub clock: Signal<In, Clock>,
    pub d: Signal<In, T>,
    pub q: Signal<Out, T>,
}

impl<T: Synth> Logic for Register<T> {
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
        DFF::<T>::default().hdl()
    }
}
