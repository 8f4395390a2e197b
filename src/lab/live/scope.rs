//! The live waveform: what chosen signals have lately done, no finer than can be drawn.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use parlor_netlist::{Sample, Signal, Simulation, Wave, Word};
use serde::Serialize;

/// Across the picture.
const COLUMNS: u64 = 1_000;
/// Changes that are fewer columns apart are drawn as a band.
const NARROWEST: u64 = 3;
const MOST_RUNS: usize = 4_000;
/// To follow more changes than this in a second on the wall would hold the simulation back.
const FASTEST: f64 = 20_000.0;
const FEW_CHANGES: u64 = 16;
/// A signal that was too fast is followed again once it has had one value for so many looks.
const CALM_LOOKS: u32 = 15;

#[derive(Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Lane {
    pub signal: String,
    pub width: usize,
    /// In hexadecimal, as in the runs.
    pub value: String,
    /// Where each begins, from 0 to 1000. One with no value changes too often to be drawn.
    pub runs: Vec<(u64, Option<String>)>,
}

struct Track {
    signal: Signal,
    /// The tick at which each value began. There is none while it changed too often.
    runs: VecDeque<(u64, Option<Sample>)>,
    /// While it is only looked at: its last value, and for how many looks it has had it.
    sampled: Option<(Sample, u32)>,
}

#[derive(Default)]
pub struct Scope {
    tracks: Vec<Track>,
}

impl Scope {
    pub fn names(&self) -> Vec<String> {
        self.tracks
            .iter()
            .map(|it| it.signal.name.clone())
            .collect()
    }

    pub fn add(&mut self, signal: &Signal) {
        if self.tracks.iter().all(|it| it.signal.name != signal.name) {
            let (signal, runs) = (signal.clone(), VecDeque::new());
            self.tracks.push(Track {
                signal,
                runs,
                sampled: None,
            });
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.tracks.retain(|it| it.signal.name != name);
    }

    /// Tries again those that were too fast.
    pub fn follow_all(&mut self) {
        self.tracks.iter_mut().for_each(|it| it.sampled = None);
    }

    /// The waves that it takes must end with these.
    pub fn words(&self) -> Vec<Word> {
        let followed = self.tracks.iter().filter(|it| it.sampled.is_none());
        followed.flat_map(|it| it.signal.words.clone()).collect()
    }

    /// Takes in `wave`, which ended at the tick `now`. The picture is `span` ticks wide, and a
    /// second on the wall is `pace` ticks.
    pub fn take(&mut self, wave: &Wave, now: u64, span: u64, pace: f64) {
        let mut first = wave.first().len() - self.words().len();
        for track in self.tracks.iter_mut().filter(|it| it.sampled.is_none()) {
            let places = Vec::from_iter(first..first + track.signal.words.len());
            first += places.len();
            let own = wave.select(&places);
            track.digest(
                &own,
                now - own.ticks(),
                now.saturating_sub(span),
                (span / COLUMNS).max(1),
            );
            let rate = own.changes() as f64 / own.ticks() as f64 * pace;
            if own.changes() > FEW_CHANGES && rate > FASTEST {
                track.push(now, None);
                track.sampled = Some((own.last().into(), 0));
            }
        }
    }

    pub fn lanes(&mut self, simulation: &mut Simulation, span: u64) -> Vec<Lane> {
        let now = simulation.now();
        Vec::from_iter(self.tracks.iter_mut().map(|track| {
            let value = Sample::from_iter(track.signal.words.iter().map(|&it| simulation.get(it)));
            match track.sampled.take() {
                Some((last, _)) if last != value => track.sampled = Some((value.clone(), 0)),
                Some((last, looks)) if looks < CALM_LOOKS => {
                    track.sampled = Some((last, looks + 1))
                }
                _ => {}
            }
            Lane {
                signal: track.signal.name.clone(),
                width: track.signal.width,
                value: hexadecimal(&value, track.signal.width),
                runs: track.drawn(now, span),
            }
        }))
    }
}

impl Track {
    fn push(&mut self, at: u64, value: Option<Sample>) {
        if self.runs.back().is_none_or(|last| last.1 != value) {
            self.runs.push_back((at, value));
            self.runs.drain(..self.runs.len().saturating_sub(MOST_RUNS));
        }
    }

    /// Halves `wave` until its changes are few or cannot be told apart.
    fn digest(&mut self, wave: &Wave, start: u64, shown_from: u64, column: u64) {
        let (ticks, half) = (wave.ticks(), wave.ticks() / 2);
        if wave.changes() <= 2 {
            let _ = wave.each_change(|at, value| {
                self.push(start + at, Some(value.into()));
                ControlFlow::<()>::Continue(())
            });
        } else if ticks <= column * NARROWEST || start + ticks <= shown_from {
            self.push(start, None);
        } else {
            for piece in [0..half, half..ticks] {
                let start = start + piece.start;
                wave.slice(piece)
                    .inspect(|it| self.digest(it, start, shown_from, column));
            }
        }
    }

    /// Each run's first column, and its value.
    fn drawn(&self, now: u64, span: u64) -> Vec<(u64, Option<String>)> {
        let column = |at: u64| {
            let age = u128::from((now - at).min(span)) * u128::from(COLUMNS) / u128::from(span);
            COLUMNS - age as u64
        };
        let first = self
            .runs
            .partition_point(|run| now - run.0 >= span)
            .saturating_sub(1);
        let ends = self.runs.iter().skip(first + 1).map(|run| column(run.0));
        let mut drawn = Vec::<(u64, Option<String>)>::new();
        for ((at, value), end) in self.runs.iter().skip(first).zip(ends.chain([u64::MAX])) {
            let is_wide = end - column(*at) >= NARROWEST || column(*at) == 0;
            let value = value.as_ref().filter(|_| is_wide);
            let text = value.map(|it| hexadecimal(it, self.signal.width));
            if drawn.last().is_none_or(|last| last.1 != text) {
                drawn.push((column(*at), text));
            }
        }
        drawn
    }
}

/// `words` has the lowest first.
pub(super) fn hexadecimal(words: &[u64], width: usize) -> String {
    let digits = String::from_iter(words.iter().rev().map(|word| format!("{word:016x}")));
    digits[digits.len() - width.div_ceil(4)..].to_owned()
}
