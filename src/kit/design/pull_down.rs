use rust_hdl::prelude::*;

/// Stands in for the pull-down resistors that neither the iCE40 nor an early Alchitry Io V1 has.
///
/// In the first of every 16 cycles it drains `N` pins. A closed switch charges its pin again, while
/// an open one floats low. The pins are read at the end of the last cycle. Use it only where each
/// switch has a resistor in series, as on the Io, and keep the pins' pull-ups off.
///
/// Latency: up to 16 cycles.
///
/// ```
/// use parlor_kit::{Bench, PullDown};
///
/// let mut bench = Bench::new(PullDown::<5>::default(), |block| &mut block.clock);
/// bench.pins.next = 0b00100.into();
/// bench.run(16);
/// assert_eq!(bench.closed.val(), 0b00100);
/// ```
#[derive(LogicBlock, Default)]
pub struct PullDown<const N: usize> {
    /// Everything happens on its rising edge.
    pub clock: Signal<In, Clock>,
    /// Link this to the top module's own `InOut` port.
    pub pins: Signal<InOut, Bits<N>>,
    /// Not yet synchronised.
    pub closed: Signal<Out, Bits<N>>,
    pad: TristateBuffer<Bits<N>>,
    phase: DFF<Bits<4>>,
    draining: DFF<Bit>,
    sample: DFF<Bits<N>>,
}

impl<const N: usize> Logic for PullDown<N> {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, phase, draining, sample);
        Signal::<InOut, Bits<N>>::link(&mut self.pins, &mut self.pad.bus);
        self.phase.d.next = self.phase.q.val() + 1;
        self.draining.d.next = self.phase.q.val().all();
        self.pad.write_enable.next = self.draining.q.val();
        self.pad.write_data.next = 0.into();

        if self.phase.q.val().all() {
            self.sample.d.next = self.pad.read_data.val();
        }
        self.closed.next = self.sample.q.val();
    }
}
