//! Finds the closest race of a run, and the few cycles of it that are worth drawing.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::time::{CONTACT_FILTER, Cycles, cycles};

use super::lane::closed_seats;
use crate::trace::timeline::Moment;

/// How far a race reaches to either side of the lamp lighting.
const REACH: Cycles = cycles(Duration::from_millis(1));
const FILTER: Cycles = cycles(CONTACT_FILTER);
/// Bounds memory under a storm of changes.
const MOST_MOMENTS: usize = 1 << 12;
/// The cycles drawn on each side of a change.
const MARGIN: Cycles = 2;
/// A cut in the time axis takes about as much room as this many cycles.
const CUT: Cycles = 3;
/// The cycles that fit across the diagram, cuts included.
const MOST_CYCLES: Cycles = 48;

pub struct Race {
    pub winner: usize,
    /// When the winner's contact closed for good.
    pub pressed: Cycles,
    pub lit: Cycles,
    /// The next seat to close, and when.
    pub runner_up: Option<(usize, Cycles)>,
    pub moments: Vec<Moment>,
}

impl Race {
    /// The race that ends with a lamp lighting at `lit`, if a press in `moments` explains it.
    fn judge(moments: Vec<Moment>, lit: Cycles) -> Option<Self> {
        let lamps = moments.iter().find(|now| now.at == lit)?.outputs.lamps;
        let winner = lamps.trailing_zeros() as usize;
        let pressed = presses(&moments, winner)
            .take_while(|&at| at + FILTER <= lit)
            .last()?;
        let runner_up = (0..SEATS)
            .filter(|&seat| seat != winner)
            .filter_map(|seat| Some((seat, presses(&moments, seat).find(|&at| at >= pressed)?)))
            .min_by_key(|&(_, at)| at);
        Some(Self {
            winner,
            pressed,
            lit,
            runner_up,
            moments,
        })
    }

    fn margin(&self) -> Cycles {
        self.runner_up
            .map_or(Cycles::MAX, |(_, at)| at - self.pressed)
    }

    /// The stretches to draw, in time order: the presses and the verdict, then as many of the
    /// changes that follow the winning press as fit.
    pub fn windows(&self) -> Vec<Range<Cycles>> {
        let decisive = [self.pressed, self.lit]
            .into_iter()
            .chain(self.runner_up.map(|(_, at)| at));
        let others = self.moments.iter().map(|moment| moment.at);
        let others = others.filter(|at| (self.pressed..self.lit + FILTER).contains(at));
        let mut windows = Vec::new();
        for at in decisive.chain(others) {
            let wider = widened(&windows, at.saturating_sub(MARGIN)..at + MARGIN);
            let room: Cycles = wider.iter().map(|part| part.end - part.start + CUT).sum();
            if room <= MOST_CYCLES {
                windows = wider;
            }
        }
        windows
    }
}

/// When `seat` closed and then stayed closed for long enough to count.
fn presses(moments: &[Moment], seat: usize) -> impl Iterator<Item = Cycles> {
    let closed = move |moment: &Moment| closed_seats(moment) >> seat & 1 == 1;
    (1..moments.len()).filter_map(move |index| {
        let at = moments[index].at;
        let mut filtered = moments[index..]
            .iter()
            .take_while(|now| now.at < at + FILTER);
        (!closed(&moments[index - 1]) && filtered.all(closed)).then_some(at)
    })
}

/// `windows` with `extra` added, joined wherever a cut would save no room.
fn widened(windows: &[Range<Cycles>], extra: Range<Cycles>) -> Vec<Range<Cycles>> {
    let mut all = [windows, &[extra]].concat();
    all.sort_by_key(|window| window.start);
    all.dedup_by(|later, earlier| {
        let joins = later.start <= earlier.end + CUT;
        if joins {
            earlier.end = earlier.end.max(later.end);
        }
        joins
    });
    all
}

/// Keeps the closest race so far; of equals, the first.
#[derive(Default)]
pub struct RaceFinder {
    /// The latest changes, leaving out the display's scan and the speaker's wave.
    recent: VecDeque<Moment>,
    /// When the lamp lit in the race that is still being watched.
    lit: Option<Cycles>,
    closest: Option<Race>,
}

impl RaceFinder {
    pub fn add(&mut self, moment: &Moment) {
        let full = self.recent.len() >= MOST_MOMENTS;
        if self.lit.is_some_and(|lit| full || moment.at > lit + REACH) {
            self.close_race();
        }
        if let Some(last) = self.recent.back() {
            let lamps = moment.outputs.lamps;
            if (last.inputs, last.outputs.lamps, &last.inner_signals)
                == (moment.inputs, lamps, &moment.inner_signals)
            {
                return;
            }
            if last.outputs.lamps == 0 && lamps != 0 {
                self.lit.get_or_insert(moment.at);
            }
        }
        self.recent.push_back(moment.clone());
        let oldest = self.lit.unwrap_or(moment.at).saturating_sub(REACH);
        while self.recent.len() > MOST_MOMENTS
            || self.recent.get(1).is_some_and(|next| next.at < oldest)
        {
            self.recent.pop_front();
        }
    }

    pub fn finish(mut self) -> Option<Race> {
        self.close_race();
        self.closest
    }

    fn close_race(&mut self) {
        let race = self
            .lit
            .take()
            .and_then(|lit| Race::judge(self.recent.iter().cloned().collect(), lit));
        self.closest = self
            .closest
            .take()
            .into_iter()
            .chain(race)
            .min_by_key(Race::margin);
    }
}
