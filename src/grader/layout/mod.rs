//! Where a design shows its time and its winner, and how it sounds, as found from its own rounds.

mod marks;
mod timer;

use std::ops::Range;
use std::rc::Rc;

use parlor_lab::wiring::{Basis, Level, Part};

use crate::record::{Record, Timeline};
use crate::senses::{Heard, Panel, Readout};
pub use marks::{Flaw, Kind, Marks, Rounds};
use timer::LONGEST_BLINK;
pub use timer::{Time, Timer};

/// Anything shorter goes unnoticed.
pub const SHORTEST_SOUND: f64 = 0.03;

/// What makes one pin sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Tone,
    /// A buzzer with a tone of its own, which a swinging pin sounds too.
    Level(Level),
}

#[derive(Default)]
pub struct Layout {
    pub timer: Option<Timer>,
    /// It runs from a win, for about so many seconds.
    pub answer_timer: Option<(Timer, f64)>,
    pub marks: Marks,
    /// For each of the panel's speakers.
    pub voices: Vec<Voice>,
}

/// A record, as its design means it.
pub struct Reading {
    pub record: Rc<Record>,
    /// By their places among the seats.
    pub winners: Timeline<Option<usize>>,
    pub times: Timeline<Time>,
    pub sounds: Vec<Range<f64>>,
}

impl Layout {
    pub fn time(&self, readout: &Readout) -> Time {
        self.timer
            .as_ref()
            .map_or(Time::Dark, |it| it.read(readout))
    }

    /// For how long a win must stay. It may go when the time for the answer is up.
    pub fn answer_time(&self) -> f64 {
        self.answer_timer
            .as_ref()
            .map_or(f64::INFINITY, |it| it.1 - 1.0)
    }

    pub fn sounds(&self, heard: &[Heard]) -> Vec<Range<f64>> {
        let each = heard
            .iter()
            .zip(&self.voices)
            .map(|(heard, voice)| match *voice {
                Voice::Tone => heard.tones.clone(),
                Voice::Level(active) => [&heard.tones[..], &heard.levels[active as usize]].concat(),
            });
        Heard::merge(each.flatten().collect())
    }

    pub fn read(&self, record: &Rc<Record>) -> Reading {
        let winners = record.views.map(|it| self.marks.winner(it));
        let winners = winners.bridged(self.marks.least_stay, |_, own, _| own.is_some());
        Reading {
            winners: winners.bridged(LONGEST_BLINK, |before, own, after| {
                own.is_none() && before == after
            }),
            times: timer::steadied(record.views.map(|it| self.time(it))),
            sounds: self.sounds(&record.heard),
            record: record.clone(),
        }
    }

    /// A pin that never swings in `rounds` is silent at the level that it mostly has in the first,
    /// during `quiet`.
    pub fn find_voices(&mut self, panel: &Panel, rounds: &[&Record], quiet: Range<f64>) {
        let voices = panel
            .speakers
            .iter()
            .enumerate()
            .map(|(place, (_, connection))| {
                let is_given = matches!(connection.basis, Basis::File | Basis::Option);
                let mut tones = rounds.iter().flat_map(|it| &it.heard[place].tones);
                let [low, high] = rounds[0].heard[place]
                    .levels
                    .each_ref()
                    .map(|it| Heard::overlap(it, &quiet));
                match connection.part {
                    Part::Buzzer { active } if is_given => Voice::Level(active),
                    _ if is_given || tones.any(|it| it.end - it.start >= SHORTEST_SOUND) => {
                        Voice::Tone
                    }
                    _ => Voice::Level(Level::of(low >= high)),
                }
            });
        self.voices = voices.collect();
    }
}

impl Reading {
    /// The whole of the first sound that is heard in `span`.
    pub fn sound_in(&self, span: Range<f64>) -> Option<Range<f64>> {
        let is_heard =
            |it: &&Range<f64>| it.end.min(span.end) - it.start.max(span.start) >= SHORTEST_SOUND;
        self.sounds.iter().find(is_heard).cloned()
    }

    pub fn seconds_at(&self, moment: f64) -> Option<u32> {
        self.times.at(moment).seconds()
    }
}
