//! A timing diagram: the whole run above, and its closest race cycle by cycle below.
//!
//! Changes finer than the page can show are merged as they arrive, so neither the memory nor the
//! file grows with the length of the run.

mod canvas;
mod lane;
mod panels;
mod race;

use std::io::Write;

use anyhow::Result;
use parlor_hdl::spec::time::Cycles;

use super::timeline::{Moment, Timeline};
use super::{InnerSignal, Recorder, Sample};
use canvas::Canvas;
use lane::{History, Lane};
use race::RaceFinder;

/// The run is drawn in this many steps, each about two pixels wide.
const COLUMNS: Cycles = 400;

pub struct Diagram {
    end: Cycles,
    timeline: Timeline,
    lanes: Vec<(Lane, History)>,
    races: RaceFinder,
}

impl Diagram {
    /// A diagram of a run that will end at cycle `end`.
    pub fn new(inner_signals: &'static [InnerSignal], end: Cycles) -> Self {
        let lanes = lane::lanes(inner_signals).into_iter();
        Self {
            end,
            timeline: Timeline::default(),
            lanes: lanes
                .map(|lane| (lane, History::new(end / COLUMNS)))
                .collect(),
            races: RaceFinder::default(),
        }
    }

    pub fn finish(mut self, out: &mut impl Write) -> Result<()> {
        for moment in std::mem::take(&mut self.timeline).finish(self.end) {
            self.add(&moment);
        }
        let race = self.races.finish();
        let mut canvas = Canvas::default();
        let mut description = "A timing diagram of the quiz buzzer.".to_owned();
        panels::draw_run(&mut canvas, &self.lanes, self.end, race.as_ref());
        if let Some(race) = &race {
            panels::draw_race(&mut canvas, &self.lanes, race);
            description = format!("{description} {}", panels::verdict(race));
        }
        Ok(out.write_all(canvas.into_document(&description).as_bytes())?)
    }

    fn add(&mut self, moment: &Moment) {
        self.races.add(moment);
        for (lane, history) in &mut self.lanes {
            history.add(moment.at, (lane.read)(moment));
        }
    }
}

impl Recorder for Diagram {
    fn record(&mut self, sample: &Sample<'_>) -> Result<()> {
        self.timeline.push(sample);
        while let Some(moment) = self.timeline.pop_settled() {
            self.add(&moment);
        }
        Ok(())
    }
}
