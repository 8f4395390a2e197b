use rust_hdl::prelude::*;

use super::skipping::note_pending_change;

/// Block RAM with a write port and a read port. `read_data` follows `read` by a cycle, and holds.
///
/// Reading a word that was never written, or while it is being written, gives no defined value.
#[derive(LogicBlock, Default)]
pub struct Memory<T: Synth, const ADDRESS_BITS: usize> {
    pub clock: Signal<In, Clock>,
    pub write: Signal<In, Bit>,
    pub write_address: Signal<In, Bits<ADDRESS_BITS>>,
    pub write_data: Signal<In, T>,
    pub read: Signal<In, Bit>,
    pub read_address: Signal<In, Bits<ADDRESS_BITS>>,
    pub read_data: Signal<Out, T>,
    /// rust-hdl leaves a field whose name starts with `_` out of the circuit.
    _words: Vec<T>,
}

impl<T: Synth, const ADDRESS_BITS: usize> Logic for Memory<T, ADDRESS_BITS> {
    fn update(&mut self) {
        if !self.read.val() && !self.write.val() {
            return;
        }
        note_pending_change();
        if self.clock.pos_edge() {
            self._words.resize(1 << ADDRESS_BITS, T::default());
            if self.read.val() {
                self.read_data.next = self._words[self.read_address.val().index()];
            }
            if self.write.val() {
                self._words[self.write_address.val().index()] = self.write_data.val();
            }
        }
    }

    fn connect(&mut self) {
        self.read_data.connect();
    }

    fn hdl(&self) -> Verilog {
        Verilog::Custom(format!(
            "(* no_rw_check *) reg [{}:0] words [0:{}];
always @(posedge clock) if (write) words[write_address] <= write_data;
always @(posedge clock) if (read) read_data <= words[read_address];",
            T::BITS - 1,
            (1 << ADDRESS_BITS) - 1
        ))
    }
}
