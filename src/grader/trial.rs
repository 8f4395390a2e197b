//! Works a design's controls as a person would. Times are seconds since power-up.

use std::rc::Rc;

use anyhow::Result;
use parlor_lab::quiz::{Lines, Move, only};

use crate::layout::{Reading, Time};
use crate::progress::Progress;
use crate::record::Record;
use crate::senses::{DisplayReader, Readout, SoundDetector};
use crate::session::Session;
use crate::story::{Story, list};

/// The start is always this far into a second, so that a free-running divider cuts the first second
/// by the same amount in every trial.
const START_PHASE: f64 = 0.75;
/// A trial goes on for this long after its end.
const TAIL: f64 = 1.7;

pub struct Trial<'s, 'a> {
    pub session: &'s mut Session<'a>,
    so_far: Progress,
}

impl<'a> Session<'a> {
    /// The design, once it has been reset and cleared.
    pub fn trial(&mut self) -> Result<Trial<'_, 'a>> {
        let rest = self.controls.rest;
        let ready = match self.ready.take().filter(|it| it.0 == rest) {
            Some((_, ready)) => ready,
            None => Trial::prepare(self)?,
        };
        self.ready = Some((rest, ready.clone()));
        Ok(Trial::resume(self, ready))
    }
}

impl<'s, 'a> Trial<'s, 'a> {
    pub fn prepare(session: &'s mut Session<'a>) -> Result<Progress> {
        let (rest, glance) = (session.controls.rest, session.ticks(session.glance));
        let fresh = Progress {
            snapshot: session.power_up(rest)?.snapshot(),
            held: 0,
            inputs: vec![(0, rest)],
            story: Story::default(),
            display: DisplayReader::new(&session.panel, glance, session.circuit.ticks_per_second()),
            speakers: vec![SoundDetector::default(); session.panel.speakers.len()],
        };
        let mut trial = Self::resume(session, fresh);
        trial.wait(0.1)?;
        for step in trial.session.controls.preparing() {
            trial.perform(step)?;
        }
        Ok(trial.save())
    }

    pub fn resume(session: &'s mut Session<'a>, so_far: Progress) -> Self {
        session.simulation.restore(&so_far.snapshot);
        Self { session, so_far }
    }

    pub fn go_back(&mut self, so_far: Progress) {
        self.session.simulation.restore(&so_far.snapshot);
        self.so_far = so_far;
    }

    pub fn save(&self) -> Progress {
        let snapshot = self.session.simulation.snapshot();
        Progress {
            snapshot,
            ..self.so_far.clone()
        }
    }

    pub fn now(&self) -> f64 {
        self.session.seconds(self.session.simulation.now())
    }

    pub fn seen(&self) -> &Readout {
        self.so_far.display.seen()
    }

    pub fn time_shown(&self) -> Time {
        self.session.layout.time(self.seen())
    }

    pub fn winner_shown(&self) -> Option<usize> {
        self.session.layout.marks.winner(self.seen())
    }

    pub fn is_sounding(&self) -> bool {
        let heard = Vec::from_iter(self.so_far.speakers.iter().map(|it| it.heard.clone()));
        let sounds = self.session.layout.sounds(&heard);
        sounds.last().is_some_and(|it| self.now() - it.end < 0.5)
    }

    pub fn key(&self, seat: usize) -> Lines {
        only(self.session.controls.seats[seat].line)
    }

    /// Adds to the story. `deed` begins with a verb in the past.
    pub fn tell(&mut self, deed: impl Into<String>) {
        let now = self.now();
        self.so_far.story.add(now, deed.into());
    }

    /// Has `lines` down, beside those that are held, for some ticks.
    pub fn hold_ticks(&mut self, lines: Lines, ticks: u64) -> Result<()> {
        let Self { session, so_far } = self;
        let high = session.controls.rest ^ (so_far.held | lines);
        let mut tick = session.simulation.now();
        if so_far.inputs.last().is_none_or(|it| it.1 != high) {
            so_far.inputs.push((tick, high));
            session.set(high)?;
        }
        let (until, length) = (
            tick + ticks,
            1.0 / session.circuit.ticks_per_second() as f64,
        );
        while let Some(wave) = session.advance(until)? {
            so_far.display.watch(&session.panel, &wave);
            for (speaker, (word, _)) in so_far.speakers.iter_mut().zip(&session.panel.speakers) {
                speaker.listen(&wave.select(&[*word]), session.seconds(tick), length);
            }
            tick += wave.ticks();
        }
        Ok(())
    }

    pub fn hold(&mut self, lines: Lines, seconds: f64) -> Result<()> {
        self.hold_ticks(lines, self.session.ticks(seconds))
    }

    pub fn wait(&mut self, seconds: f64) -> Result<()> {
        self.hold(0, seconds)
    }

    pub fn wait_until(&mut self, moment: f64) -> Result<()> {
        self.wait(moment - self.now())
    }

    /// Waits until `seconds` after the last deed, which was at `since`, and says so.
    pub fn pause(&mut self, since: f64, seconds: f64) -> Result<()> {
        self.wait_until(since + seconds)?;
        let now = self.now();
        self.so_far.story.wait(now, now - since);
        Ok(())
    }

    /// Presses a seat's key, and waits for the effect. Gives the moment of the press, as the others do.
    pub fn press(&mut self, seat: usize) -> Result<f64> {
        let (pressed, name) = (self.now(), self.session.seat_name(seat).to_owned());
        self.so_far.story.press(pressed, name);
        self.hold(self.key(seat), self.session.controls.touch.press)?;
        self.wait_until(pressed + self.session.response())?;
        Ok(pressed)
    }

    pub fn perform(&mut self, step: Move) -> Result<f64> {
        let (begun, controls) = (self.now(), &self.session.controls);
        let (touch, story) = (controls.touch, &mut self.so_far.story);
        let lines = (0..controls.lines.len()).filter(|&it| step.lines() & only(it) != 0);
        let (names, is_held) = (
            list(lines.map(|it| &controls.lines[it].name)),
            self.so_far.held & step.lines() != 0,
        );
        let level = |is_down: bool| u8::from((controls.rest & step.lines() != 0) != is_down);
        match step {
            Move::Tap(1..) | Move::LongTap(1..) => story.press(begun, names),
            Move::Hold(_) if !is_held => {
                story.add(begun, format!("set {names} to {}", level(true)))
            }
            Move::Release(_) if is_held => {
                story.add(begun, format!("set {names} to {}", level(false)))
            }
            _ => {}
        }
        let mut held = self.so_far.held;
        let steps = step.steps(&mut held, touch);
        self.so_far.held = held;
        for (down, seconds) in steps {
            self.hold(down, seconds)?;
        }
        self.wait(2.0 * self.session.glance)?;
        Ok(begun)
    }

    pub fn clear(&mut self) -> Result<f64> {
        let begun = self.now();
        for step in self.session.controls.host.clearing() {
            self.perform(step)?;
        }
        Ok(begun)
    }

    pub fn wait_to_start(&mut self) -> Result<()> {
        self.wait_until((self.now() - START_PHASE).ceil() + START_PHASE)
    }

    /// With no control for it, the round has been open since power-up.
    pub fn start(&mut self) -> Result<f64> {
        let Some(opening) = self.session.controls.host.opening() else {
            return Ok(0.0);
        };
        self.wait_to_start()?;
        self.perform(opening)
    }

    pub fn record(mut self) -> Result<Rc<Record>> {
        let end = self.now();
        self.wait(TAIL + 2.0 * self.session.glance)?;
        let Progress {
            inputs,
            story,
            display,
            speakers,
            ..
        } = self.so_far;
        Ok(Rc::new(Record {
            story,
            inputs,
            views: display.views,
            heard: speakers.into_iter().map(|it| it.heard).collect(),
            restless: display.restless,
            end,
        }))
    }

    pub fn finish(self) -> Result<Reading> {
        let Self { session, so_far } = self;
        let record = Trial { session, so_far }.record()?;
        Ok(session.layout.read(&record))
    }
}
