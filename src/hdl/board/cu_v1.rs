use rust_hdl::prelude::*;

use super::cu_v2::CuV2;
use crate::PullDown;
use crate::spec::panel::{BUTTONS, DIGITS, LEDS, SEATS, SWITCHES};

/// The pad ring for a Cu V1 with an Io V1.
///
/// Its polarities are the V2's, but its switches and buttons float when open, so they go through
/// a [`PullDown`]. The wired contacts do not, and keep their order to the cycle.
#[derive(LogicBlock, Default)]
pub struct CuV1 {
    pub clk: Signal<In, Clock>,
    pub rst_n: Signal<In, Bit>,
    pub usb_rx: Signal<In, Bit>,
    pub usb_tx: Signal<Out, Bit>,
    pub led: Signal<Out, Bits<SEATS>>,
    pub io_led: Signal<Out, Bits<LEDS>>,
    pub io_dip: Signal<InOut, Bits<SWITCHES>>,
    pub io_button: Signal<InOut, Bits<BUTTONS>>,
    pub io_select: Signal<Out, Bits<DIGITS>>,
    pub io_segment: Signal<Out, Bits<8>>,
    pub ext_button: Signal<In, Bits<SEATS>>,
    pub host_clear: Signal<In, Bit>,
    pub host_start: Signal<In, Bit>,
    pub speaker: Signal<Out, Bit>,
    switches: PullDown<SWITCHES>,
    buttons: PullDown<BUTTONS>,
    ring: CuV2,
}

impl Logic for CuV1 {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clk, switches, buttons);
        Signal::<InOut, Bits<SWITCHES>>::link(&mut self.io_dip, &mut self.switches.pins);
        Signal::<InOut, Bits<BUTTONS>>::link(&mut self.io_button, &mut self.buttons.pins);
        self.ring.io_dip.next = self.switches.closed.val();
        self.ring.io_button.next = self.buttons.closed.val();

        self.ring.clk.next = self.clk.val();
        self.ring.rst_n.next = self.rst_n.val();
        self.ring.usb_rx.next = self.usb_rx.val();
        self.ring.ext_button.next = self.ext_button.val();
        self.ring.host_clear.next = self.host_clear.val();
        self.ring.host_start.next = self.host_start.val();

        self.usb_tx.next = self.ring.usb_tx.val();
        self.led.next = self.ring.led.val();
        self.io_led.next = self.ring.io_led.val();
        self.io_select.next = self.ring.io_select.val();
        self.io_segment.next = self.ring.io_segment.val();
        self.speaker.next = self.ring.speaker.val();
    }
}
