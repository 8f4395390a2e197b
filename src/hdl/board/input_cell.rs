use rust_hdl::prelude::*;

/// The input register in a pin's own I/O cell, with the pull-up on.
///
/// A flop in the fabric is reached by a wire whose length depends on the placement, by up to 1 ns.
/// This one sits at the pad, so every pin is sampled after the same delay. `pin` must come straight
/// from a port of the top module.
///
/// Latency: 1 cycle.
#[derive(LogicBlock, Default)]
pub struct InputCell {
    pub clock: Signal<In, Clock>,
    pub pin: Signal<In, Bit>,
    pub sample: Signal<Out, Bit>,
}

impl Logic for InputCell {
    fn update(&mut self) {
        if self.clock.pos_edge() {
            self.sample.next = self.pin.val();
        }
    }

    fn connect(&mut self) {
        self.sample.connect();
    }

    /// Pin type 0 is a registered input with no output. For a cell that is placed by hand, nextpnr
    /// ignores the pull-up in the constraints.
    fn hdl(&self) -> Verilog {
        Verilog::Wrapper(Wrapper {
            code: "SB_IO #(.PIN_TYPE(6'b000000), .PULLUP(1'b1)) io \
                   (.PACKAGE_PIN(pin), .INPUT_CLK(clock), .CLOCK_ENABLE(1'b1), .D_IN_0(sample));"
                .to_owned(),
            cores: String::new(),
        })
    }
}
