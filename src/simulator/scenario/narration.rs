//! The story of a run: what was done, seen and heard, in time order.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use parlor_hdl::spec::time::{CONTACT_FILTER, Cycles, NANOS_PER_CYCLE, cycles, duration};
use serde::{Serialize, Serializer};

use super::expectation::{list_lit, numbers_lit};
use super::time::seconds;
use crate::trace::decoder::{Change, Observation};

/// Entries wait for a tone or a picture that began before them. Past this many, order gives way
/// so that memory cannot grow.
const MAX_WAITING: usize = 10_000;
/// Nobody sees a pattern on the LEDs that is gone this soon.
const FLICKER: Cycles = cycles(Duration::from_micros(1));

/// One line of the story. Its serialised form is the `--json` format.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Entry {
    #[serde(rename = "at_ns", serialize_with = "as_nanos")]
    pub at: Cycles,
    #[serde(flatten)]
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Say {
        line: usize,
        text: String,
    },
    Input {
        line: usize,
        text: String,
    },
    Display {
        text: String,
    },
    Lamps {
        #[serde(serialize_with = "as_numbers")]
        lit: u32,
    },
    Leds {
        #[serde(serialize_with = "as_numbers")]
        lit: u32,
        /// False for a flicker, and while the LEDs only repeat the lamps.
        #[serde(skip)]
        is_news: bool,
    },
    Tone {
        hertz: Option<u32>,
        #[serde(rename = "length_ns", serialize_with = "as_nanos")]
        length: Cycles,
        /// The run ended before the tone was heard to stop.
        cut_off: bool,
    },
    Failure(Miss),
}

/// An expectation that did not hold.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Miss {
    pub line: usize,
    pub expected: String,
    pub found: String,
    /// The line of an input that has not had time to show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub too_soon_after: Option<usize>,
}

impl Entry {
    pub fn is_news(&self) -> bool {
        !matches!(self.event, Event::Leds { is_news: false, .. })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = seconds(self.at);
        let (label, text) = match &self.event {
            Event::Say { text, .. } => return write!(out, "\n{text}"),
            Event::Input { text, .. } => ("input", text.clone()),
            Event::Display { text } => ("display", format!("\"{text}\"")),
            Event::Lamps { lit } => ("lamps", list_lit(*lit)),
            Event::Leds { lit, .. } => ("leds", list_lit(*lit)),
            Event::Tone {
                hertz,
                length,
                cut_off,
            } => ("speaker", describe_tone(*hertz, *length, *cut_off)),
            Event::Failure(miss) => ("FAILED", miss.to_string()),
        };
        write!(out, "{time:>15}  {label:<8} {text}")
    }
}

impl fmt::Display for Miss {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, expected, found) = (self.line, &self.expected, &self.found);
        write!(out, "line {line}: expected {expected}, found {found}")?;
        self.too_soon_after.map_or(Ok(()), |input| {
            write!(out, ". That is too soon after line {input}: a contact takes {CONTACT_FILTER:?} to pass the filter, and the display and tone take longer, so start the line with +20ms")
        })
    }
}

fn describe_tone(hertz: Option<u32>, length: Cycles, cut_off: bool) -> String {
    let length = duration(length).as_secs_f64();
    match hertz {
        None => "a click".to_owned(),
        Some(hertz) if cut_off => format!("{hertz} Hz until the run ends"),
        Some(hertz) if length < 0.1 => format!("{hertz} Hz for {:.0} ms", length * 1e3),
        Some(hertz) => format!("{hertz} Hz for {length:.2} s"),
    }
}

fn as_nanos<S: Serializer>(cycles: &Cycles, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u64(cycles * NANOS_PER_CYCLE)
}

fn as_numbers<S: Serializer>(lit: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(numbers_lit(*lit))
}

/// Puts entries, which become known out of order, back in order.
#[derive(Default)]
pub struct Narrator {
    /// Keyed by time, then by arrival.
    waiting: BTreeMap<(Cycles, u64), Event>,
    arrivals: u64,
    lamps: u32,
    leds_differed: bool,
}

impl Narrator {
    pub fn note(&mut self, at: Cycles, event: Event) {
        self.arrivals += 1;
        self.waiting.insert((at, self.arrivals), event);
    }

    /// `run_is_over` says that these are the decoder's last changes.
    pub fn observe(&mut self, observations: Vec<Observation>, run_is_over: bool) {
        for Observation { at, change } in observations {
            let event = match change {
                Change::Display(readout) => Event::Display {
                    text: readout.to_string(),
                },
                Change::Lamps(lit) => {
                    self.lamps = lit.into();
                    Event::Lamps { lit: self.lamps }
                }
                Change::Leds(lit) => {
                    let is_news = self.hush_flicker(at) || lit != self.lamps || self.leds_differed;
                    self.leds_differed = lit != self.lamps;
                    Event::Leds { lit, is_news }
                }
                Change::Tone(tone) => Event::Tone {
                    hertz: tone.hertz,
                    length: tone.length,
                    cut_off: run_is_over,
                },
            };
            self.note(at, event);
        }
    }

    /// Hushes the LED patterns from just before `at`, and says whether any was news.
    fn hush_flicker(&mut self, at: Cycles) -> bool {
        let mut was_news = false;
        for (_, event) in self.waiting.range_mut((at.saturating_sub(FLICKER), 0)..) {
            if let Event::Leds { is_news, .. } = event {
                was_news |= std::mem::take(is_news);
            }
        }
        was_news
    }

    /// The next entry, if nothing from `horizon` on can come before it or hush it.
    pub fn next_before(&mut self, horizon: Cycles) -> Option<Entry> {
        let is_full = self.waiting.len() > MAX_WAITING;
        let first = self.waiting.first_entry()?;
        let (at, _) = *first.key();
        (at + FLICKER < horizon || is_full).then(|| Entry {
            at,
            event: first.remove(),
        })
    }
}
