//! A serial port: 8 data bits, no parity, 1 stop bit. Its timers rest when the line does.
//!
//! The line is given as `space`, which is true when the pin is low, so that idle is false.

use anyhow::{Result, ensure};
use rust_hdl::prelude::*;

use super::defaults::Parameter;
use super::register::Register;
use crate::spec::time::{ClockRate, Cycles, Timing};

/// A byte, in the one cycle in which `valid` is high.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Byte {
    /// Bit 0 is first on the line.
    pub value: Bits<8>,
    /// A pulse.
    pub valid: Bit,
}

const TIMER_BITS: usize = 20;
/// Any fewer, and a sample could miss its bit.
const FEWEST_CYCLES: Cycles = 4;
const TOLERANCE_PERCENT: u64 = 2;
const DEFAULT_BIT: Cycles = Timing::REAL.serial_bit;

fn bit_cycles(rate: ClockRate, baud: u32) -> Result<Cycles> {
    let hertz = rate.hertz();
    let bit = rate
        .bit_cycles(baud.max(1))
        .clamp(FEWEST_CYCLES, 1 << TIMER_BITS);
    ensure!(
        (bit * u64::from(baud)).abs_diff(hertz) * 100 <= hertz * TOLERANCE_PERCENT,
        "a clock of {hertz} Hz cannot make {baud} baud within {TOLERANCE_PERCENT} %; the nearest is {}",
        hertz / bit
    );
    Ok(bit)
}

/// The bits that the timer needs. Synthesis removes the others.
const fn timer_mask(bit: Cycles) -> u64 {
    bit.next_power_of_two() - 1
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

/// Reads a serial line of 8 data bits, no parity and 1 stop bit. The default is 1 Mbaud at
/// the Cu's 100 MHz.
///
/// It samples each bit in its middle, and drops a false start and a byte with no stop bit.
///
/// Latency: a byte comes out a cycle after the middle of its stop bit.
///
/// ```
/// use parlor_hdl::{Bench, ClockRate, UartReceiver};
///
/// let receiver = UartReceiver::new(ClockRate::new(96_000)?, 9600)?;
/// let mut bench = Bench::new(receiver, |block| &mut block.clock);
/// let start_data_and_stop = u16::from(b'A') << 1 | 1 << 9;
/// for bit in 0..9 {
///     bench.space.next = start_data_and_stop >> bit & 1 == 0;
///     bench.run(10);
/// }
/// bench.space.next = false;
/// assert_eq!(bench.cycles_when(10, |block| block.byte_out.val().valid), [6]);
/// assert_eq!(bench.byte_out.val().value, u64::from(b'A'));
/// # anyhow::Ok(())
/// ```
#[derive(LogicBlock, Default)]
pub struct UartReceiver {
    /// Everything happens on its rising edge.
    pub clock: Signal<In, Clock>,
    /// True while the pin is low, through a [`Synchroniser`](crate::Synchroniser).
    pub space: Signal<In, Bit>,
    /// Each byte that arrives whole.
    pub byte_out: Signal<Out, Byte>,
    state: Register<ReceiverState>,
    timer: Register<Bits<TIMER_BITS>>,
    bits_read: Register<Bits<3>>,
    data: Register<Bits<8>>,
    complete: Register<Bit>,
    mark: Signal<Local, Bit>,
    half_bit: Parameter<Bits<TIMER_BITS>, { DEFAULT_BIT / 2 - 1 }>,
    whole_bit: Parameter<Bits<TIMER_BITS>, { DEFAULT_BIT - 1 }>,
    timer_mask: Parameter<Bits<TIMER_BITS>, { timer_mask(DEFAULT_BIT) }>,
}

impl UartReceiver {
    /// Fails unless a bit is 4 to 2²⁰ whole cycles, within 2 % of `baud`.
    pub fn new(rate: ClockRate, baud: u32) -> Result<Self> {
        bit_cycles(rate, baud).map(Self::of_cycles)
    }

    #[doc(hidden)]
    pub fn of_cycles(bit: Cycles) -> Self {
        Self {
            timer_mask: Parameter::new(timer_mask(bit)),
            half_bit: Parameter::new(bit / 2 - 1),
            whole_bit: Parameter::new(bit - 1),
            ..Self::default()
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
            self.timer.d.next = (self.timer.q.val() - 1) & self.timer_mask.val();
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

/// Sends bytes on a serial line, with 8 data bits, no parity and 1 stop bit. The default is 1 Mbaud at
/// the Cu's 100 MHz.
///
/// Latency from `byte_in` to the start bit: 1 cycle. It is ready again ten bits later.
///
/// ```
/// use parlor_hdl::{Bench, Byte, ClockRate, UartTransmitter};
///
/// let transmitter = UartTransmitter::new(ClockRate::new(96_000)?, 9600)?;
/// let mut bench = Bench::new(transmitter, |block| &mut block.clock);
/// bench.byte_in.next = Byte { value: 0xff.into(), valid: true };
/// // All ones, so only the start bit pulls the line low.
/// assert_eq!(bench.cycles_when(100, |block| block.space.val()).len(), 10);
/// assert!(!bench.ready.val());
/// # anyhow::Ok(())
/// ```
#[derive(LogicBlock, Default)]
pub struct UartTransmitter {
    /// Everything happens on its rising edge.
    pub clock: Signal<In, Clock>,
    /// Taken only while `ready`.
    pub byte_in: Signal<In, Byte>,
    /// Nothing is being sent.
    pub ready: Signal<Out, Bit>,
    /// True while the pin is to be low.
    pub space: Signal<Out, Bit>,
    /// The line's next levels, from bit 0. The zeros that shift in are the stop bit.
    spaces: Register<Bits<9>>,
    bits_left: Register<Bits<4>>,
    timer: Register<Bits<TIMER_BITS>>,
    inverted: Signal<Local, Bits<8>>,
    whole_bit: Parameter<Bits<TIMER_BITS>, { DEFAULT_BIT - 1 }>,
    timer_mask: Parameter<Bits<TIMER_BITS>, { timer_mask(DEFAULT_BIT) }>,
}

impl UartTransmitter {
    /// Fails unless a bit is 4 to 2²⁰ whole cycles, within 2 % of `baud`.
    pub fn new(rate: ClockRate, baud: u32) -> Result<Self> {
        bit_cycles(rate, baud).map(Self::of_cycles)
    }

    #[doc(hidden)]
    pub fn of_cycles(bit: Cycles) -> Self {
        Self {
            timer_mask: Parameter::new(timer_mask(bit)),
            whole_bit: Parameter::new(bit - 1),
            ..Self::default()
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
            self.timer.d.next = (self.timer.q.val() - 1) & self.timer_mask.val();
        } else {
            self.timer.d.next = self.whole_bit.val();
            self.spaces.d.next = self.spaces.q.val() >> 1;
            self.bits_left.d.next = self.bits_left.q.val() - 1;
        }
        self.space.next = self.spaces.q.val().get_bit(0);
    }
}
