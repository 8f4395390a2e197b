use rust_hdl::prelude::*;

/// The 74148 encodes the highest of eight inputs that is low.
#[derive(LogicBlock, Default)]
pub struct Chip74148 {
    /// Input 7 has the highest priority.
    pub i_n: Signal<In, Bits<8>>,
    /// While this is high, so is every output.
    pub ei_n: Signal<In, Bit>,
    /// This is the input's number, inverted.
    pub a_n: Signal<Out, Bits<3>>,
    /// The group signal is low while some input is encoded.
    pub gs_n: Signal<Out, Bit>,
    /// This is low while the chip is enabled and no input is low.
    pub eo_n: Signal<Out, Bit>,
}

impl Logic for Chip74148 {
    #[hdl_gen]
    fn update(&mut self) {
        self.gs_n.next = self.ei_n.val() || self.i_n.val().all();
        self.eo_n.next = self.ei_n.val() || !self.i_n.val().all();
        self.a_n.next = 0b111.into();
        if !self.ei_n.val() {
            if !self.i_n.val().get_bit(7) {
                self.a_n.next = 0b000.into();
            } else if !self.i_n.val().get_bit(6) {
                self.a_n.next = 0b001.into();
            } else if !self.i_n.val().get_bit(5) {
                self.a_n.next = 0b010.into();
            } else if !self.i_n.val().get_bit(4) {
                self.a_n.next = 0b011.into();
            } else if !self.i_n.val().get_bit(3) {
                self.a_n.next = 0b100.into();
            } else if !self.i_n.val().get_bit(2) {
                self.a_n.next = 0b101.into();
            } else if !self.i_n.val().get_bit(1) {
                self.a_n.next = 0b110.into();
            }
        }
    }
}
