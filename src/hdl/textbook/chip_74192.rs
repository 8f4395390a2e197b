use rust_hdl::prelude::*;

/// The 74192 counts one decimal digit up or down, and loads at once, with no clock.
///
/// It has four toggle flip-flops. Gates steer each pulse to those that must change.
#[derive(LogicBlock, Default)]
pub struct Chip74192 {
    /// It counts up as this rises. Hold `down` high meanwhile.
    pub up: Signal<In, Bit>,
    /// It counts down as this rises. Hold `up` high meanwhile.
    pub down: Signal<In, Bit>,
    /// While this is low, `q` follows `d`.
    pub load_n: Signal<In, Bit>,
    pub d: Signal<In, Bits<4>>,
    /// While this is high, `q` is 0 whatever else happens.
    pub clr: Signal<In, Bit>,
    pub q: Signal<Out, Bits<4>>,
    /// The carry is low while `up` is, at a count of 9. It clocks the next digit.
    pub co_n: Signal<Out, Bit>,
    /// The borrow is low while `down` is, at a count of 0. It clocks the next digit.
    pub bo_n: Signal<Out, Bit>,
    flops: [ToggleFlop; 4],
    /// A pulse on `up` is under way, and the lowest bit is 1.
    carries: Signal<Local, Bit>,
    /// A pulse on `down` is under way, and the lowest bit is 0.
    borrows: Signal<Local, Bit>,
    /// These are the count's higher bits, which are worth 2, 4 and 8.
    two: Signal<Local, Bit>,
    four: Signal<Local, Bit>,
    eight: Signal<Local, Bit>,
}

impl Logic for Chip74192 {
    #[hdl_gen]
    fn update(&mut self) {
        self.q.next = 0.into();
        for bit in 0..4 {
            self.q.next = self.q.val().replace_bit(bit, self.flops[bit].q.val());
            self.flops[bit].set.next =
                !self.clr.val() && !self.load_n.val() && self.d.val().get_bit(bit);
            self.flops[bit].clear.next =
                self.clr.val() || !self.load_n.val() && !self.d.val().get_bit(bit);
        }

        self.carries.next = !self.up.val() && self.flops[0].q.val();
        self.borrows.next = !self.down.val() && !self.flops[0].q.val();
        self.two.next = self.flops[1].q.val();
        self.four.next = self.flops[2].q.val();
        self.eight.next = self.flops[3].q.val();
        self.flops[0].pulse.next = !self.up.val() || !self.down.val();
        self.flops[1].pulse.next = self.carries.val() && !self.eight.val()
            || self.borrows.val() && (self.two.val() || self.four.val() || self.eight.val());
        self.flops[2].pulse.next = self.carries.val() && self.two.val()
            || self.borrows.val() && !self.two.val() && (self.four.val() || self.eight.val());
        self.flops[3].pulse.next = self.carries.val()
            && (self.eight.val() || self.two.val() && self.four.val())
            || self.borrows.val() && !self.two.val() && !self.four.val();

        self.co_n.next = !(self.carries.val() && self.eight.val());
        self.bo_n.next =
            !self.borrows.val() || self.two.val() || self.four.val() || self.eight.val();
    }
}

/// This flip-flop toggles as a pulse ends. Its set and its clear act at once.
#[derive(LogicBlock, Default)]
struct ToggleFlop {
    pulse: Signal<In, Bit>,
    set: Signal<In, Bit>,
    clear: Signal<In, Bit>,
    q: Signal<Out, Bit>,
    _was_high: bool,
}

// rust-hdl has no flip-flop that acts without its clock.
impl Logic for ToggleFlop {
    fn update(&mut self) {
        let has_ended =
            std::mem::replace(&mut self._was_high, self.pulse.val()) && !self.pulse.val();
        self.q.next = !self.clear.val() && (self.set.val() || self.q.next ^ has_ended);
    }

    fn connect(&mut self) {
        self.q.connect();
    }

    fn hdl(&self) -> Verilog {
        Verilog::Custom(
            "initial q = 1'b0;
always @(negedge pulse or posedge set or posedge clear)
    if (clear) q <= 1'b0;
    else if (set) q <= 1'b1;
    else q <= !q;"
                .to_owned(),
        )
    }
}
