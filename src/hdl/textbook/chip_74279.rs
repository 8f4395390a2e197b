use rust_hdl::prelude::*;

/// The 74279 has four set-reset latches.
///
/// Two of them have a second set input, which is left out here as if it were tied high.
#[derive(LogicBlock, Default)]
pub struct Chip74279 {
    /// A low sets that latch.
    pub s_n: Signal<In, Bits<4>>,
    /// A low resets that latch, unless it is being set.
    pub r_n: Signal<In, Bits<4>>,
    pub q: Signal<Out, Bits<4>>,
    latches: [SetResetLatch; 4],
}

impl Logic for Chip74279 {
    #[hdl_gen]
    fn update(&mut self) {
        self.q.next = 0.into();
        for latch in 0..4 {
            self.latches[latch].s_n.next = self.s_n.val().get_bit(latch);
            self.latches[latch].r_n.next = self.r_n.val().get_bit(latch);
            self.q.next = self.q.val().replace_bit(latch, self.latches[latch].q.val());
        }
    }
}

/// This latch has no clock. With both inputs high, it keeps its value.
#[derive(LogicBlock, Default)]
struct SetResetLatch {
    s_n: Signal<In, Bit>,
    r_n: Signal<In, Bit>,
    q: Signal<Out, Bit>,
}

// rust-hdl refuses a latch, so this one gives its own Verilog, as the library's flip-flops do.
impl Logic for SetResetLatch {
    fn update(&mut self) {
        self.q.next = !self.s_n.val() || self.r_n.val() && self.q.val();
    }

    fn connect(&mut self) {
        self.q.connect();
    }

    fn hdl(&self) -> Verilog {
        Verilog::Custom(
            "always @*
    if (!s_n) q = 1'b1;
    else if (!r_n) q = 1'b0;"
                .to_owned(),
        )
    }
}
