//! A serial port: 8 data bits, no parity, 1 stop bit. Its timers rest when the line does.
//!
//! The line is given as `space`, which is true when the pin is low, so that idle is false.

use rust_hdl::prelude::*;

use super::constant;
use super::register::Register;
use crate::spec::time::Cycles;

/// A byte, in the one cycle in which `valid` is high.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Byte {
    pub value: Bits<8>,
    pub valid: Bit,
}

const TIMER_BITS: usize = 7;

fn last_count(cycles: Cycles) -> Constant<Bits<TIMER_BITS>> {
    assert!(
        (1..=1 << TIMER_BITS).contains(&cycles),
        "the UART cannot time {cycles} cycles"
    );
    constant(cycles - 1)
}

#[derive(LogicState, Clone, Copy, Debug, PartialEq)]
enum ReceiverState {
    Idle,
    Start,
    Data,
    Stop,
    /// The stop bit was missing: wait for the line to go idle.
    Broken,
}

/// Samples each bit in its middle. It drops a false start, and a byte with no stop bit.
#[derive(LogicBlock)]
pub struct UartReceiver {
    pub clock: Signal<In, Clock>,
    /// Synchronised.
    pub space: Signal<In, Bit>,
    pub byte_out: Signal<Out, Byte>,
    state: Register<ReceiverState>,
    timer: Register<Bits<TIMER_BITS>>,
    bits_read: Register<Bits<3>>,
    data: Register<Bits<8>>,
    complete: Register<Bit>,
    mark: Signal<Local, Bit>,
    half_bit: Constant<Bits<TIMER_BITS>>,
    whole_bit: Constant<Bits<TIMER_BITS>>,
}

impl UartReceiver {
    pub fn new(bit: Cycles) -> Self {
        Self {
            half_bit: last_count(bit / 2),
            whole_bit: last_count(bit),
            clock: Signal::default(),
            space: Signal::default(),
            byte_out: Signal::default(),
            state: Register::default(),
            timer: Register::default(),
            bits_read: Register::default(),
            data: Register::default(),
            complete: Register::default(),
            mark: Signal::default(),
        }
    }
}

impl Logic for UartReceiver {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, state, timer, bits_read, data, complete);
        self.mark.next = !self.space.val();
        self.complete.d.next = false;

        if self.state.q.val() == ReceiverState::Idle {
            self.timer.d.next = self.half_bit.val();
            if self.space.val() {
                self.state.d.next = ReceiverState::Start;
            }
        } else if self.state.q.val() == ReceiverState::Broken {
            if self.mark.val() {
                self.state.d.next = ReceiverState::Idle;
            }
        } else if self.timer.q.val().any() {
            self.timer.d.next = self.timer.q.val() - 1;
        } else {
            self.timer.d.next = self.whole_bit.val();
            self.state.d.next = ReceiverState::Idle;
            if self.state.q.val() == ReceiverState::Data {
                self.data.d.next =
                    (self.data.q.val() >> 1) | (bit_cast::<8, 1>(self.mark.val().into()) << 7);
                self.bits_read.d.next = self.bits_read.q.val() + 1;
                self.state.d.next = ReceiverState::Data;
                if self.bits_read.q.val().all() {
                    self.state.d.next = ReceiverState::Stop;
                }
            } else if self.mark.val() {
                self.complete.d.next = self.state.q.val() == ReceiverState::Stop;
            } else if self.state.q.val() == ReceiverState::Start {
                self.state.d.next = ReceiverState::Data;
            } else {
                self.state.d.next = ReceiverState::Broken;
            }
        }

        self.byte_out.next.value = self.data.q.val();
        self.byte_out.next.valid = self.complete.q.val();
    }
}

/// Sends a byte that it is given while `ready`.
#[derive(LogicBlock)]
pub struct UartTransmitter {
    pub clock: Signal<In, Clock>,
    pub byte_in: Signal<In, Byte>,
    pub ready: Signal<Out, Bit>,
    pub space: Signal<Out, Bit>,
    /// The line's next levels, from bit 0. The zeros that shift in are the stop bit.
    spaces: Register<Bits<9>>,
    bits_left: Register<Bits<4>>,
    timer: Register<Bits<TIMER_BITS>>,
    inverted: Signal<Local, Bits<8>>,
    whole_bit: Constant<Bits<TIMER_BITS>>,
}

impl UartTransmitter {
    pub fn new(bit: Cycles) -> Self {
        Self {
            whole_bit: last_count(bit),
            clock: Signal::default(),
            byte_in: Signal::default(),
            ready: Signal::default(),
            space: Signal::default(),
            spaces: Register::default(),
            bits_left: Register::default(),
            timer: Register::default(),
            inverted: Signal::default(),
        }
    }
}

impl Logic for UartTransmitter {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, spaces, bits_left, timer);
        self.ready.next = !self.bits_left.q.val().any();
        self.inverted.next = !self.byte_in.val().value;

        if self.ready.val() {
            self.timer.d.next = self.whole_bit.val();
            if self.byte_in.val().valid {
                self.spaces.d.next = (bit_cast::<9, 8>(self.inverted.val()) << 1) | 1;
                self.bits_left.d.next = 10.into();
            }
        } else if self.timer.q.val().any() {
            self.timer.d.next = self.timer.q.val() - 1;
        } else {
            self.timer.d.next = self.whole_bit.val();
            self.spaces.d.next = self.spaces.q.val() >> 1;
            self.bits_left.d.next = self.bits_left.q.val() - 1;
        }
        self.space.next = self.spaces.q.val().get_bit(0);
    }
}
