//! Splits the speaker's edges into tones.

use std::time::Duration;

use parlor_hdl::spec::time::{CLOCK_HZ, Cycles, cycles};

use super::observation::{Change, Observation, Tone};

/// A speaker that has not moved for this long is silent, so the lowest pitch heard is 100 Hz.
const HUSH: Cycles = cycles(Duration::from_millis(5));
/// Equal half-periods in a row that make a pitch. Fewer are the ragged end of a tone.
const STEADY_HALVES: u64 = 3;

#[derive(Default)]
pub struct ToneDecoder {
    sound: Option<Sound>,
}

#[derive(Clone, Copy)]
struct Sound {
    start: Cycles,
    last_edge: Cycles,
    /// The half-periods that give this sound its pitch, and the edge that ended the last of them.
    pitch: Halves,
    last_in_pitch: Cycles,
    /// The latest half-periods that fit each other but not the pitch.
    rival: Halves,
}

/// Half-periods of about one length.
#[derive(Clone, Copy, Default)]
struct Halves {
    count: u64,
    total: Cycles,
}

impl Halves {
    /// Adds `half` if it is within a sixteenth of the mean.
    fn admit(&mut self, half: Cycles) -> bool {
        let fits = self.count > 0 && half.abs_diff(self.total / self.count) * 16 <= half;
        if fits {
            self.count += 1;
            self.total += half;
        }
        fits
    }

    fn hertz(self) -> Option<u32> {
        (self.count > 0)
            .then(|| (CLOCK_HZ as f64 * self.count as f64 / (2 * self.total) as f64).round() as u32)
    }
}

impl Sound {
    fn tone(self) -> Tone {
        Tone {
            hertz: self.pitch.hertz(),
            length: self.last_edge - self.start,
        }
    }

    fn observation(self) -> Observation {
        Observation {
            at: self.start,
            change: Change::Tone(self.tone()),
        }
    }
}

impl ToneDecoder {
    pub fn tone(&self) -> Option<Tone> {
        self.sound.map(Sound::tone)
    }

    pub fn sounding_since(&self) -> Option<Cycles> {
        self.sound.map(|sound| sound.start)
    }

    pub fn cut_off(&mut self) -> Option<Observation> {
        self.sound.take().map(Sound::observation)
    }

    pub fn take_edge(&mut self, at: Cycles, seen: &mut Vec<Observation>) {
        let Some(sound) = &mut self.sound else {
            self.sound = Some(Sound {
                start: at,
                last_edge: at,
                pitch: Halves::default(),
                last_in_pitch: at,
                rival: Halves::default(),
            });
            return;
        };
        let half = at - sound.last_edge;
        sound.last_edge = at;
        if sound.pitch.admit(half) {
            sound.last_in_pitch = at;
            sound.rival = Halves::default();
        } else if !sound.rival.admit(half) {
            sound.rival = Halves {
                count: 1,
                total: half,
            };
        } else if sound.rival.count == STEADY_HALVES {
            if sound.pitch.count > 0 {
                let replaced = Sound {
                    last_edge: sound.last_in_pitch,
                    ..*sound
                };
                seen.push(replaced.observation());
                sound.start = sound.last_in_pitch;
            }
            sound.pitch = std::mem::take(&mut sound.rival);
            sound.last_in_pitch = at;
        }
    }

    pub fn wait_until(&mut self, at: Cycles, seen: &mut Vec<Observation>) {
        let ended = self.sound.take_if(|sound| sound.last_edge + HUSH < at);
        seen.extend(ended.map(Sound::observation));
    }
}
