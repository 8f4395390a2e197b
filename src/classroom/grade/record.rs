//! All that was done, seen and heard in one trial. Times are seconds since power-up.

use std::ops::Range;

use super::readout::Readout;

/// A digit that comes back unchanged within this time was blinking.
pub const LONGEST_BLINK: f64 = 1.05;
/// Anything shorter goes unnoticed.
const SHORTEST_SOUND: f64 = 0.03;

/// A moment, and what the display showed from then.
pub type View = (f64, Readout);

#[derive(Default)]
pub struct Record {
    pub views: Vec<View>,
    pub sounds: Vec<Range<f64>>,
    /// The speaker's pin stayed high for a while.
    pub was_held_high: bool,
    /// The rig's inputs and outputs, from each half-cycle in which they changed.
    pub pins: Vec<Pins>,
    pub end: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Pins {
    pub half_cycle: u64,
    pub inputs: u32,
    pub outputs: u32,
    /// The outputs change too fast to keep every change after this.
    pub is_thinned: bool,
}

impl Record {
    pub fn at(&self, moment: f64) -> Readout {
        let earlier = self.views.iter().take_while(|(since, _)| *since <= moment);
        earlier
            .last()
            .map(|&(_, readout)| readout)
            .unwrap_or_default()
    }

    /// What shows as `span` begins, and each change in it.
    pub fn during(&self, span: Range<f64>) -> impl Iterator<Item = View> {
        let opening = (span.start, self.at(span.start));
        let changes = self
            .views
            .iter()
            .filter(move |(since, _)| span.start < *since && *since < span.end);
        [opening].into_iter().chain(changes.copied())
    }

    pub fn first(&self, span: Range<f64>, test: impl Fn(Readout) -> bool) -> Option<View> {
        self.during(span).find(|&(_, readout)| test(readout))
    }

    /// The first change of the timer's digits in `span`.
    pub fn timer_change(&self, span: Range<f64>) -> Option<View> {
        let before = self.at(span.start).timer();
        self.first(span, |readout| readout.timer() != before)
    }

    /// The whole of the first sound that is heard in `span`.
    pub fn sound_in(&self, span: Range<f64>) -> Option<Range<f64>> {
        let is_heard = |sound: &&Range<f64>| {
            sound.end.min(span.end) - sound.start.max(span.start) >= SHORTEST_SOUND
        };
        self.sounds.iter().find(is_heard).cloned()
    }
}

/// The views with each blinking digit steady.
pub fn without_blinks(mut views: Vec<View>) -> Vec<View> {
    for digit in 0..4 {
        let lit = Vec::from_iter((0..views.len()).filter(|&index| views[index].1.0[digit] != 0));
        for pair in lit.windows(2) {
            let (before, after) = (pair[0], pair[1]);
            let shape = views[before].1.0[digit];
            if shape == views[after].1.0[digit]
                && views[after].0 - views[before + 1].0 <= LONGEST_BLINK
            {
                views[before..after]
                    .iter_mut()
                    .for_each(|(_, readout)| readout.0[digit] = shape);
            }
        }
    }
    views.dedup_by_key(|&mut (_, readout)| readout);
    views
}
