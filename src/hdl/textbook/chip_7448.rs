use rust_hdl::prelude::*;

/// The 7448 decodes a decimal digit for a common-cathode display.
///
/// Its 6 and 9 have no tails, and 10 to 15 give odd shapes and a blank. On the chip, `bi_n` and
/// `rbo_n` share a pin.
#[derive(LogicBlock, Default)]
pub struct Chip7448 {
    pub bcd: Signal<In, Bits<4>>,
    /// The blanking input darkens every segment.
    pub bi_n: Signal<In, Bit>,
    /// The lamp test lights every segment, unless they are blanked.
    pub lt_n: Signal<In, Bit>,
    /// The ripple-blanking input darkens a zero.
    pub rbi_n: Signal<In, Bit>,
    /// Segment a is bit 0, and segment g is bit 6.
    pub segments: Signal<Out, Bits<7>>,
    /// This is low while a zero is darkened, and goes to the next digit's `rbi_n`.
    pub rbo_n: Signal<Out, Bit>,
    shape: Signal<Local, Bits<7>>,
}

impl Logic for Chip7448 {
    #[hdl_gen]
    fn update(&mut self) {
        match self.bcd.val().index() {
            0 => self.shape.next = 0b011_1111.into(),
            1 => self.shape.next = 0b000_0110.into(),
            2 => self.shape.next = 0b101_1011.into(),
            3 => self.shape.next = 0b100_1111.into(),
            4 => self.shape.next = 0b110_0110.into(),
            5 => self.shape.next = 0b110_1101.into(),
            6 => self.shape.next = 0b111_1100.into(),
            7 => self.shape.next = 0b000_0111.into(),
            8 => self.shape.next = 0b111_1111.into(),
            9 => self.shape.next = 0b110_0111.into(),
            10 => self.shape.next = 0b101_1000.into(),
            11 => self.shape.next = 0b100_1100.into(),
            12 => self.shape.next = 0b110_0010.into(),
            13 => self.shape.next = 0b110_1001.into(),
            14 => self.shape.next = 0b111_1000.into(),
            _ => self.shape.next = 0b000_0000.into(),
        }
        self.rbo_n.next = self.rbi_n.val() || !self.lt_n.val() || self.bcd.val().any();
        if !self.bi_n.val() || !self.rbo_n.val() {
            self.segments.next = 0.into();
        } else if !self.lt_n.val() {
            self.segments.next = 0b111_1111.into();
        } else {
            self.segments.next = self.shape.val();
        }
    }
}
