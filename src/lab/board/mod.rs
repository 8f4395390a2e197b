//! The parts that a wiring puts on a design's outputs, as they are seen and heard.

mod display;
mod eye;
mod tone;

use parlor_netlist::{Circuit, Wave, Word};

use crate::wiring::{Level, Part, Wiring};
pub use display::Display;
use display::SEGMENTS;
pub use eye::Brightness;
use eye::Eye;
use tone::Tone;

struct LedRow {
    place: usize,
    word: usize,
    width: usize,
    active: Level,
}

pub struct Board {
    /// The waves that it takes must begin with these.
    pub words: Vec<Word>,
    leds: Vec<LedRow>,
    displays: Vec<Display>,
    tones: Vec<(usize, Tone)>,
    eye: Eye,
}

/// Ports go by their places in the wiring.
#[derive(Default)]
pub struct Appearance {
    /// From the lowest bit.
    pub leds: Vec<(usize, Vec<Brightness>)>,
    /// Each display's digits from the left, and each digit's segments from a to the point.
    pub displays: Vec<Vec<Vec<Brightness>>>,
    /// In hertz, or 0.
    pub pitches: Vec<(usize, f64)>,
}

impl Board {
    pub fn new(wiring: &Wiring, circuit: &Circuit) -> Self {
        let (mut words, mut leds, mut tones, mut shown) = (vec![], vec![], vec![], vec![]);
        for (place, connection) in wiring.0.iter().enumerate() {
            let (word, width) = (words.len(), connection.port.width);
            let tone = |steady| (place, Tone::new(word, steady, circuit.ticks_per_second()));
            match connection.part {
                Part::Led { active, .. } => leds.push(LedRow {
                    place,
                    word,
                    width,
                    active,
                }),
                Part::Speaker {} => tones.push(tone(None)),
                Part::Buzzer { active } => tones.push(tone(Some(active))),
                _ if connection.part.display().is_some() => shown.push((word, connection)),
                _ => continue,
            }
            words.push(connection.port.words(circuit)[0]);
        }
        let (displays, eye) = (Display::all_of(&shown), Eye::default());
        Self {
            words,
            leds,
            displays,
            tones,
            eye,
        }
    }

    /// Takes in `wave`, which ended at the tick `now`. A second on the wall is `pace` ticks.
    pub fn take(&mut self, wave: &Wave, now: u64, pace: f64) {
        let (leds, displays) = (&self.leds, &self.displays);
        (self.eye).take(wave, now, pace, |sample| lights(leds, displays, sample));
        (self.tones.iter_mut()).for_each(|(_, tone)| tone.take(wave, now));
    }

    /// From now until time passes again, it shows the pins as they stand.
    pub fn stand_still(&mut self) {
        self.eye = Eye::default();
    }

    /// `present` has the values of its words at the tick `now`.
    pub fn appearance(&self, present: &[u64], now: u64) -> Appearance {
        let instant = || {
            let lit = lights(&self.leds, &self.displays, present).into_iter();
            lit.map(f64::from).collect()
        };
        let mut shares = self.eye.shares(now).unwrap_or_else(instant).into_iter();
        // A digit that is lit for all of its turn counts as fully bright.
        let mut next = |count: usize, turns: usize| {
            let shares = shares.by_ref().take(count);
            Vec::from_iter(shares.map(|share| eye::brightness(share * turns as f64)))
        };
        let leds = Vec::from_iter(self.leds.iter().map(|it| (it.place, next(it.width, 1))));
        let digits = |it: &Display| {
            (0..it.digits())
                .map(|_| next(SEGMENTS, it.turns()))
                .collect()
        };
        let pitch = |(place, tone): &(usize, Tone)| (*place, tone.pitch(present, now));
        Appearance {
            leds,
            displays: self.displays.iter().map(digits).collect(),
            pitches: self.tones.iter().map(pitch).collect(),
        }
    }
}

/// Whether each LED is lit, and then each segment.
fn lights(leds: &[LedRow], displays: &[Display], sample: &[u64]) -> Vec<bool> {
    let rows = leds
        .iter()
        .map(|it| (it.active.matches(sample[it.word]), it.width));
    let digits = displays.iter().flat_map(|it| it.patterns(sample));
    let all = rows.chain(digits.map(|pattern| (pattern.unwrap_or(0).into(), SEGMENTS)));
    Vec::from_iter(all.flat_map(|(bits, count)| (0..count).map(move |bit| bits >> bit & 1 == 1)))
}
