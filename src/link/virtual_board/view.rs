//! What a person in front of the board sees and hears.

use anyhow::Result;
use parlor_hdl::spec::panel::DIGITS;
use parlor_hdl::spec::time::duration;
use parlor_simulator::trace::decoder::OutputDecoder;
use parlor_simulator::trace::{Recorder, Sample};
use serde::Serialize;

/// The lights and the sound are read from the output pins alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct BoardView {
    /// From left to right. Bits 0 to 6 are segments a to g, and bit 7 is the point.
    pub digits: [u8; DIGITS],
    /// A bit a seat.
    pub lamps: u8,
    /// The shield's 24, with the rightmost in bit 0.
    pub leds: u32,
    /// The speaker's measured pitch, or none in silence.
    pub hertz: Option<u32>,
    /// The shield's 24, with the rightmost in bit 0.
    pub switches: u32,
    /// The simulated time of this change, since power-up.
    pub micros: u64,
}

/// Tells `on_view` of each change.
pub struct Viewer<F> {
    decoder: OutputDecoder,
    shown: Option<BoardView>,
    on_view: F,
}

impl<F> Viewer<F> {
    pub fn new(on_view: F) -> Self {
        Self {
            decoder: OutputDecoder::default(),
            shown: None,
            on_view,
        }
    }
}

impl<F: FnMut(BoardView)> Recorder for Viewer<F> {
    fn record(&mut self, sample: &Sample<'_>) -> Result<()> {
        self.decoder.watch(sample.at, sample.outputs);
        let view = BoardView {
            digits: self.decoder.display().0,
            lamps: self.decoder.lamps(),
            leds: self.decoder.leds(),
            hertz: self.decoder.tone().and_then(|tone| tone.hertz),
            switches: sample.inputs.switches,
            micros: 0,
        };
        if self.shown.replace(view) != Some(view) {
            let micros = duration(sample.at).as_micros() as u64;
            (self.on_view)(BoardView { micros, ..view });
        }
        Ok(())
    }
}
