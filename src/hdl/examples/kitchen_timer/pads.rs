//! The timer on an Alchitry Cu with an Io shield. The ports are named as in the `.pcf` files.

use anyhow::Result;
use parlor_hdl::rust_hdl::prelude::*;
use parlor_hdl::{ClockRate, PullDown};

use crate::timer::{BUTTONS, KitchenTimer};

#[derive(LogicBlock)]
pub struct Pads {
    pub clk: Signal<In, Clock>,
    pub io_button: Signal<InOut, Bits<BUTTONS>>,
    pub io_select: Signal<Out, Bits<4>>,
    pub io_segment: Signal<Out, Bits<8>>,
    pub speaker: Signal<Out, Bit>,
    pull_down: PullDown<BUTTONS>,
    timer: KitchenTimer,
}

impl Pads {
    pub fn new() -> Result<Self> {
        Ok(Self {
            timer: KitchenTimer::new(ClockRate::CU)?,
            clk: Signal::default(),
            io_button: Signal::default(),
            io_select: Signal::default(),
            io_segment: Signal::default(),
            speaker: Signal::default(),
            pull_down: PullDown::default(),
        })
    }
}

impl Logic for Pads {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clk, pull_down, timer);
        Signal::<InOut, Bits<BUTTONS>>::link(&mut self.io_button, &mut self.pull_down.pins);
        self.timer.buttons.next = self.pull_down.closed.val();
        // The shield's display is active low.
        self.io_select.next = !self.timer.digits.val();
        self.io_segment.next = !self.timer.segments.val();
        self.speaker.next = self.timer.speaker.val();
    }
}
