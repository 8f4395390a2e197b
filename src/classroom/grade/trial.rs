//! Works a design's buttons as a person would. Times are seconds since power-up.

use std::rc::Rc;

use anyhow::Result;

use super::Exercise;
use super::display_reader::DisplayReader;
use super::readout::{Readout, SEAT};
use super::record::{LONGEST_BLINK, Pins, Record, without_blinks};
use super::simulation::Simulation;
use super::sound_detector::SoundDetector;
use super::wiring::Pin;

/// How long a finger stays on a button, which outlasts any debounce.
pub const PRESS: f64 = 0.12;
/// How long a design may take to act once the button is up again.
const REACTION: f64 = 0.1;
/// Start is always pressed this far into a second, so that a free-running divider cuts the first
/// second by the same amount in every trial.
const START_PHASE: f64 = 0.75;
const SHORTEST_GLANCE: f64 = 0.02;
/// Nobody could follow the seconds on a slower scan.
const SLOWEST_SCAN: f64 = 0.35;
/// A trace keeps this many changes in each hundredth of a second.
const CHANGES_KEPT: u32 = 250;

pub const CLEAR: u32 = Pin::Clear.bit();
pub const START: u32 = Pin::Start.bit();

pub const fn seat(number: u8) -> u32 {
    Pin::Seats.bit() << number
}

/// The trials of one design.
pub struct Session<'a> {
    pub exercise: &'a Exercise,
    simulation: Simulation<'a>,
    /// The time that the display takes for all its digits.
    pub scan: f64,
    pub ghosts: bool,
    pub glance: f64,
}

impl<'a> Session<'a> {
    /// Watches the display, to learn how long a glance must be.
    pub fn new(exercise: &'a Exercise, simulation: Simulation<'a>) -> Result<Self> {
        let mut session = Self {
            exercise,
            simulation,
            scan: 0.0,
            ghosts: false,
            glance: SHORTEST_GLANCE,
        };
        let mut trial = session.trial()?;
        trial.start()?;
        trial.display.forget_scans();
        let changes_before = trial.display.abrupt_changes;
        trial.wait(2.0 * SLOWEST_SCAN)?;
        let (scan, ghosts) = (
            trial.seconds(trial.display.scan),
            trial.display.abrupt_changes > changes_before,
        );
        (session.scan, session.ghosts) = (scan, ghosts);
        if scan > 0.0 && scan <= SLOWEST_SCAN {
            // A scan that skips dark digits grows when the seat lights, so a short one is doubled.
            let fewest = if scan < 2.0 * SHORTEST_GLANCE {
                2.0
            } else {
                1.0
            };
            session.glance = scan * (SHORTEST_GLANCE / scan).ceil().max(fewest);
        }
        Ok(session)
    }

    /// From a button going down until its effect must have been seen.
    pub fn response(&self) -> f64 {
        PRESS + REACTION + 2.0 * self.glance
    }

    /// Powers the design up, resets it and clears it.
    pub fn trial(&mut self) -> Result<Trial<'_, 'a>> {
        self.simulation.power_up()?;
        let glance = (2.0 * self.glance * self.exercise.hertz as f64).round() as u64;
        let mut trial = Trial {
            display: DisplayReader::new(glance),
            speaker: SoundDetector::new(self.exercise.active_buzzer),
            session: self,
            now: Pins::default(),
            pins: Vec::new(),
            kept: (0, 0),
            lamps: 0,
        };
        trial.wait(0.01)?;
        trial.hold(Pin::Reset.bit(), 0.1)?;
        trial.wait(0.1)?;
        trial.hold(CLEAR, PRESS)?;
        trial.wait(REACTION)?;
        Ok(trial)
    }
}

pub struct Trial<'s, 'a> {
    pub session: &'s mut Session<'a>,
    display: DisplayReader,
    speaker: SoundDetector,
    now: Pins,
    pins: Vec<Pins>,
    /// The present hundredth of a second, and the changes in it.
    kept: (u64, u32),
    /// Those that have been lit since the inputs last changed.
    pub lamps: u8,
}

impl Trial<'_, '_> {
    pub fn now(&self) -> f64 {
        self.seconds(self.now.half_cycle)
    }

    pub fn seen(&self) -> Readout {
        self.display.seen()
    }

    pub fn is_sounding(&self) -> bool {
        self.speaker
            .sounds
            .last()
            .is_some_and(|sound| self.now() - sound.end < 0.5)
    }

    /// Holds these buttons down, and no others, for some cycles.
    pub fn hold_cycles(&mut self, buttons: u32, cycles: u64) -> Result<()> {
        let hertz = self.session.exercise.hertz;
        let Self {
            session,
            display,
            speaker,
            now,
            pins,
            kept,
            lamps,
        } = self;
        let part = |outputs: u32, pin: Pin| (outputs >> pin.offset()) as u8;
        let is_loud = |outputs: u32| outputs & Pin::Speaker.bit() != 0;
        if now.inputs != buttons {
            *lamps = part(now.outputs, Pin::Lamps);
        }
        now.inputs = buttons;
        pins.push(*now);
        let end = now.half_cycle + 2 * cycles;
        session
            .simulation
            .run(buttons, cycles, &mut |half_cycle, outputs| {
                display.watch(
                    half_cycle,
                    part(outputs, Pin::Digits) & 0xf,
                    part(outputs, Pin::Segments),
                );
                if is_loud(outputs) != is_loud(now.outputs) {
                    speaker.listen(half_cycle as f64 / (2 * hertz) as f64, is_loud(outputs));
                }
                *lamps |= part(outputs, Pin::Lamps);
                let hundredth = 50 * half_cycle / hertz;
                *kept = (
                    hundredth,
                    if hundredth == kept.0 {
                        kept.1.saturating_add(1)
                    } else {
                        1
                    },
                );
                *now = Pins {
                    half_cycle,
                    outputs,
                    is_thinned: kept.1 >= CHANGES_KEPT,
                    ..*now
                };
                if kept.1 <= CHANGES_KEPT {
                    pins.push(*now);
                }
            })?;
        now.half_cycle = end;
        display.advance(end);
        speaker.listen(end as f64 / (2 * hertz) as f64, is_loud(now.outputs));
        Ok(())
    }

    pub fn hold(&mut self, buttons: u32, seconds: f64) -> Result<()> {
        self.hold_cycles(
            buttons,
            (seconds * self.session.exercise.hertz as f64).round() as u64,
        )
    }

    pub fn wait(&mut self, seconds: f64) -> Result<()> {
        self.hold(0, seconds)
    }

    pub fn wait_until(&mut self, moment: f64) -> Result<()> {
        self.wait(moment - self.now())
    }

    /// Presses and releases, and waits for the effect. Gives the moment of the press.
    pub fn tap(&mut self, buttons: u32) -> Result<f64> {
        let pressed = self.now();
        self.hold(buttons, PRESS)?;
        self.wait_until(pressed + self.session.response())?;
        Ok(pressed)
    }

    pub fn wait_to_start(&mut self) -> Result<()> {
        self.wait_until((self.now() - START_PHASE).ceil() + START_PHASE)
    }

    pub fn start(&mut self) -> Result<f64> {
        self.wait_to_start()?;
        self.tap(START)
    }

    pub fn finish(mut self) -> Result<Rc<Record>> {
        let end = self.now();
        self.wait(2.0 * self.session.glance)?;
        // A digit that has just gone dark may only be blinking.
        let recent = self
            .display
            .views
            .windows(2)
            .filter(|pair| self.seconds(pair[1].0) > end - LONGEST_BLINK);
        let has_gone = |readout: Readout| {
            [0, SEAT]
                .iter()
                .any(|&digit| readout.0[digit] != 0 && self.seen().0[digit] == 0)
        };
        if recent.map(|pair| pair[0].1).any(has_gone) {
            self.wait(LONGEST_BLINK)?;
        }
        let views = self
            .display
            .views
            .iter()
            .map(|&(since, readout)| (self.seconds(since), readout));
        Ok(Rc::new(Record {
            views: without_blinks(views.collect()),
            sounds: self.speaker.sounds,
            was_held_high: self.speaker.was_held_high,
            pins: self.pins,
            end,
        }))
    }

    fn seconds(&self, half_cycles: u64) -> f64 {
        half_cycles as f64 / (2 * self.session.exercise.hertz) as f64
    }
}
