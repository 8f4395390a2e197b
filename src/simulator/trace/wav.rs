//! The speaker pin as sound.

use std::collections::VecDeque;
use std::io::{Seek, Write};

use anyhow::Result;
use hound::{SampleFormat, WavSpec, WavWriter};
use parlor_hdl::spec::time::{CLOCK_HZ, Cycles};

use super::{Recorder, Sample};

const RATE: u64 = 48_000;
const HEADER_BYTES: u64 = 44;
/// The longest run that fits: a WAV file counts its bytes in 32 bits.
pub const LONGEST_WAV: Cycles = (u32::MAX as u64 - HEADER_BYTES) / 2 / RATE * CLOCK_HZ;
/// The pin swings between 0 and 1, and a speaker rests halfway. Taking away the mean of the last
/// 2 ms centres the wave; that is whole periods of each classic tone, so they stay square.
const MEAN_OF: usize = RATE as usize / 500;
/// The pin's whole swing, which leaves a steady tone at a quarter of full scale.
const SWING: i64 = 1 << 14;

/// Time here is in parts that divide both: `RATE` to a cycle, and `CLOCK_HZ` to an audio sample.
pub struct Wav<W: Write + Seek> {
    writer: WavWriter<W>,
    now: u64,
    high: bool,
    /// How long the pin has been high in the unfinished audio sample.
    high_for: u64,
    recent: VecDeque<i64>,
    recent_sum: i64,
}

impl<W: Write + Seek> Wav<W> {
    pub fn new(out: W) -> Result<Self> {
        let spec = WavSpec {
            channels: 1,
            sample_rate: RATE as u32,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        Ok(Self {
            writer: WavWriter::new(out, spec)?,
            now: 0,
            high: false,
            high_for: 0,
            recent: VecDeque::from([0; MEAN_OF]),
            recent_sum: 0,
        })
    }

    pub fn finish(mut self, end: Cycles) -> Result<()> {
        self.hold_until(end)?;
        Ok(self.writer.finalize()?)
    }

    /// Each audio sample is the pin's mean over its length, so edges between samples still count.
    fn hold_until(&mut self, cycle: Cycles) -> Result<()> {
        let until = cycle * RATE;
        while self.now < until {
            let boundary = (self.now / CLOCK_HZ + 1) * CLOCK_HZ;
            let next = boundary.min(until);
            self.high_for += u64::from(self.high) * (next - self.now);
            self.now = next;
            if next == boundary {
                let level = std::mem::take(&mut self.high_for) as i64 * SWING / CLOCK_HZ as i64;
                self.recent_sum += level - self.recent.pop_front().unwrap_or(0);
                self.recent.push_back(level);
                let centred = level - self.recent_sum / MEAN_OF as i64;
                self.writer.write_sample(centred as i16)?;
            }
        }
        Ok(())
    }
}

impl<W: Write + Seek> Recorder for Wav<W> {
    fn record(&mut self, sample: &Sample<'_>) -> Result<()> {
        self.hold_until(sample.at)?;
        self.high = sample.outputs.speaker;
        Ok(())
    }
}
