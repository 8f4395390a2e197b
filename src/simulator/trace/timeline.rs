//! Samples joined with what the output decoder makes of them.
//!
//! The output decoder is sure of a picture or a pitch only some milliseconds after it began, so the
//! timeline holds the latest moments back and dates each finding from its true start.

use std::collections::VecDeque;
use std::fmt;
use std::time::Duration;

use parlor_hdl::spec::panel::{Inputs, Outputs};
use parlor_hdl::spec::time::{Cycles, cycles};

use super::Sample;
use super::decoder::{Change, Observation, OutputDecoder, Readout};

/// Longer than the output decoder takes to be sure.
const HELD_BACK: Cycles = cycles(Duration::from_millis(25));
/// Bounds memory under a storm of changes. Findings are then dated a little late.
const MOST_HELD: usize = 1 << 14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sound {
    #[default]
    Silent,
    Click,
    Hertz(u32),
}

impl fmt::Display for Sound {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Silent => write!(out, "silent"),
            Self::Click => write!(out, "click"),
            Self::Hertz(hertz) if hertz % 1000 == 0 => write!(out, "{} kHz", hertz / 1000),
            Self::Hertz(hertz) => write!(out, "{hertz} Hz"),
        }
    }
}

/// Everything that a trace shows, from cycle `at` until the next moment.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    pub at: Cycles,
    pub inputs: Inputs,
    pub outputs: Outputs,
    pub inner_signals: Vec<u32>,
    pub display: Readout,
    pub sound: Sound,
}

#[derive(Default)]
pub struct Timeline {
    decoder: OutputDecoder,
    /// At most one for each cycle, in time order.
    held: VecDeque<Moment>,
    speaker: bool,
    last_speaker_edge: Cycles,
    /// When the last tone that is already in the moments began.
    noted_tone: Option<Cycles>,
}

impl Timeline {
    pub fn push(&mut self, sample: &Sample<'_>) {
        let (display, sound) = self
            .held
            .back()
            .map(|last| (last.display, last.sound))
            .unwrap_or_default();
        if self.held.back().is_some_and(|last| last.at == sample.at) {
            self.held.pop_back();
        }
        if let Some(closed) = self.held.back()
            && closed.outputs.speaker != self.speaker
        {
            self.speaker = closed.outputs.speaker;
            self.last_speaker_edge = closed.at;
        }
        self.held.push_back(Moment {
            at: sample.at,
            inputs: sample.inputs,
            outputs: sample.outputs,
            inner_signals: sample.inner_signals.to_vec(),
            display,
            sound,
        });
        for observation in self.decoder.watch(sample.at, sample.outputs) {
            self.note(observation);
        }
        if let Some(tone) = self.decoder.tone().filter(|tone| tone.hertz.is_some()) {
            self.note_tone(self.last_speaker_edge - tone.length, tone.hertz);
        }
    }

    /// The oldest moment, once nothing can change it.
    pub fn pop_settled(&mut self) -> Option<Moment> {
        let age = self.held.back()?.at - self.held.get(1)?.at;
        if age > HELD_BACK || self.held.len() > MOST_HELD {
            self.held.pop_front()
        } else {
            None
        }
    }

    /// The moments that are left when the run ends at `end`.
    pub fn finish(mut self, end: Cycles) -> impl Iterator<Item = Moment> {
        for observation in self.decoder.wait_until(end) {
            self.note(observation);
        }
        self.held.into_iter()
    }

    fn note(&mut self, Observation { at, change }: Observation) {
        match change {
            Change::Display(readout) => self.amend(at, |moment| moment.display = readout),
            Change::Tone(tone) => {
                self.note_tone(at, tone.hertz);
                self.amend(at + tone.length, |moment| moment.sound = Sound::Silent);
            }
            _ => {}
        }
    }

    fn note_tone(&mut self, start: Cycles, hertz: Option<u32>) {
        if self.noted_tone.replace(start) != Some(start) {
            let sound = hertz.map_or(Sound::Click, Sound::Hertz);
            self.amend(start, |moment| moment.sound = sound);
        }
    }

    /// Changes every held moment from cycle `from` on, splitting the one that spans it.
    fn amend(&mut self, from: Cycles, change: impl Fn(&mut Moment)) {
        let first = self.held.partition_point(|moment| moment.at < from);
        if first > 0 && self.held.get(first).is_none_or(|moment| moment.at > from) {
            let mut split = self.held[first - 1].clone();
            split.at = from;
            self.held.insert(first, split);
        }
        self.held.range_mut(first..).for_each(change);
    }
}
