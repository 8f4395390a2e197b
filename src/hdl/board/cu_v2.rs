use rust_hdl::prelude::*;

use super::input_cell::InputCell;
use crate::common::defaults::{Defaulted, Recipe, Zero};
use crate::core::Core;
use crate::front_panel::FirstFlop;
use crate::link::port::Bypass;
use crate::spec::panel::{BUTTONS, DIGITS, LEDS, SEATS, SWITCHES};
use crate::spec::time::Timing;

/// The pad ring for a Cu V2 with an Io V2. It sets polarities, and adds no delay: the
/// cells that sample the seats and start take the place of the core's first flop.
#[derive(LogicBlock, Default)]
pub struct CuV2 {
    pub clk: Signal<In, Clock>,
    pub rst_n: Signal<In, Bit>,
    pub usb_rx: Signal<In, Bit>,
    pub usb_tx: Signal<Out, Bit>,
    pub led: Signal<Out, Bits<SEATS>>,
    pub io_led: Signal<Out, Bits<LEDS>>,
    pub io_dip: Signal<In, Bits<SWITCHES>>,
    pub io_button: Signal<In, Bits<BUTTONS>>,
    pub io_select: Signal<Out, Bits<DIGITS>>,
    pub io_segment: Signal<Out, Bits<8>>,
    pub ext_button: Signal<In, Bits<SEATS>>,
    pub host_clear: Signal<In, Bit>,
    pub host_start: Signal<In, Bit>,
    pub speaker: Signal<Out, Bit>,
    seat_cells: [InputCell; SEATS],
    seats_closed: Signal<Local, Bits<SEATS>>,
    seat_closed: Signal<Local, Bit>,
    start_cell: InputCell,
    core: Defaulted<CoreBehindCells>,
    no_bypass: Zero<Bypass>,
}

struct CoreBehindCells;

impl Recipe for CoreBehindCells {
    type Field = Core;

    fn make() -> Core {
        Core::sampling(Timing::REAL, FirstFlop::InPadRing)
    }
}

impl Logic for CuV2 {
    #[hdl_gen]
    fn update(&mut self) {
        self.seats_closed.next = 0.into();
        for seat in 0..SEATS {
            self.seat_cells[seat].clock.next = self.clk.val();
            self.seat_cells[seat].pin.next = self.ext_button.val().get_bit(seat);
            self.seat_closed.next = !self.seat_cells[seat].sample.val();
            self.seats_closed.next = self
                .seats_closed
                .val()
                .replace_bit(seat, self.seat_closed.val());
        }
        self.start_cell.clock.next = self.clk.val();
        self.start_cell.pin.next = self.host_start.val();

        self.core.clock.next = self.clk.val();
        self.core.inputs.next.seats = self.seats_closed.val();
        self.core.inputs.next.clear = !self.host_clear.val();
        self.core.inputs.next.start = !self.start_cell.sample.val();
        self.core.inputs.next.reset = !self.rst_n.val();
        self.core.inputs.next.buttons = self.io_button.val();
        self.core.inputs.next.switches = self.io_dip.val();
        self.core.serial_space_in.next = !self.usb_rx.val();
        self.core.bypass.next = self.no_bypass.val();

        self.led.next = self.core.lamps.val();
        self.io_led.next = self.core.leds.val();
        self.io_select.next = !self.core.digits.val();
        self.io_segment.next = !self.core.segments.val();
        self.speaker.next = self.core.speaker.val();
        self.usb_tx.next = !self.core.serial_space_out.val();
    }
}
