//! Plays a scenario on an engine, judging and narrating by the pins alone.

use std::fmt::Display;

use anyhow::Result;
use parlor_hdl::spec::time::Cycles;

use super::narration::{Entry, Event, Miss, Narrator};
use super::serial::Listener;
use super::step::{Action, Scenario, Step};
use super::stimulus::Stimulus;
use crate::engine::Engine;
use crate::trace::decoder::OutputDecoder;
use crate::trace::{Recorder, Sample};

const MISSES_KEPT: usize = 20;

/// How the expectations fared.
#[derive(Debug, Default)]
pub struct Tally {
    pub checked: usize,
    pub failed: usize,
    /// The narration has them all.
    pub first_misses: Vec<Miss>,
}

/// Runs `scenario` to its end on a freshly powered engine. A failed expectation does not stop it.
/// `recorder` gets every sample, and `tell` gets the narration as it becomes known.
pub fn run(
    scenario: &Scenario,
    engine: &mut dyn Engine,
    recorder: &mut dyn Recorder,
    tell: &mut dyn FnMut(Entry) -> Result<()>,
) -> Result<Tally> {
    let mut player = Player {
        engine,
        stimulus: Stimulus::default(),
        tally: Tally::default(),
        last_input: None,
        recorders: Recorders {
            recorder,
            tell,
            decoder: OutputDecoder::default(),
            listener: Listener::default(),
            narrator: Narrator::default(),
        },
    };
    for step in &scenario.steps {
        player.advance(step.at)?;
        player.perform(step);
    }
    player.advance(scenario.end)?;
    player.recorders.leave(scenario.end)?;
    Ok(player.tally)
}

struct Player<'a> {
    engine: &'a mut dyn Engine,
    stimulus: Stimulus,
    tally: Tally,
    /// The line and the time of the latest step that moved a contact.
    last_input: Option<(usize, Cycles)>,
    recorders: Recorders<'a>,
}

impl Player<'_> {
    /// Runs to `until`, moving the inputs on the way. The recorders see that cycle too.
    fn advance(&mut self, until: Cycles) -> Result<()> {
        loop {
            let now = self.engine.now();
            let stop = self.stimulus.next_move(now).unwrap_or(until).min(until);
            self.engine.set_inputs(self.stimulus.inputs(now));
            self.engine.run_until(stop, &mut self.recorders)?;
            if now >= until {
                return Ok(());
            }
        }
    }

    fn perform(&mut self, step: &Step) {
        let Step { line, at, .. } = *step;
        let event = match &step.action {
            Action::Drive { contacts, text } => {
                for &(contact, wave) in contacts {
                    self.stimulus.drive(contact, at, wave);
                }
                self.last_input = Some((line, at));
                let text = text.clone();
                Some(Event::Input { line, text })
            }
            Action::Query { query, text } => {
                self.stimulus.ask(*query, at);
                self.recorders.listener.answer = None;
                let text = text.clone();
                Some(Event::Input { line, text })
            }
            Action::Expect(expectation) => {
                let found = expectation.contradiction(&self.recorders.decoder);
                let recent = self
                    .last_input
                    .filter(|&(_, then)| at - then < expectation.delay());
                self.check(line, expectation, found, recent.map(|(line, _)| line))
                    .map(Event::Failure)
            }
            Action::ExpectAnswer(finding) => {
                let found = finding.contradiction(self.recorders.listener.answer);
                self.check(line, finding, found, None).map(Event::Failure)
            }
            Action::Say(text) => {
                let text = text.clone();
                Some(Event::Say { line, text })
            }
            Action::End => None,
        };
        if let Some(event) = event {
            self.recorders.narrator.note(at, event);
        }
    }

    fn check(
        &mut self,
        line: usize,
        expected: &dyn Display,
        instead: Option<String>,
        too_soon_after: Option<usize>,
    ) -> Option<Miss> {
        self.tally.checked += 1;
        let miss = Miss {
            line,
            found: instead?,
            expected: expected.to_string(),
            too_soon_after,
        };
        self.tally.failed += 1;
        if self.tally.failed <= MISSES_KEPT {
            self.tally.first_misses.push(miss.clone());
        }
        Some(miss)
    }
}

/// Everything that follows the samples.
struct Recorders<'a> {
    recorder: &'a mut dyn Recorder,
    tell: &'a mut dyn FnMut(Entry) -> Result<()>,
    decoder: OutputDecoder,
    listener: Listener,
    narrator: Narrator,
}

impl Recorders<'_> {
    fn tell_before(&mut self, horizon: Cycles) -> Result<()> {
        while let Some(entry) = self.narrator.next_before(horizon) {
            (self.tell)(entry)?;
        }
        Ok(())
    }

    fn leave(mut self, end: Cycles) -> Result<()> {
        self.narrator.observe(self.decoder.finish(end), true);
        self.tell_before(Cycles::MAX)
    }
}

impl Recorder for Recorders<'_> {
    fn record(&mut self, sample: &Sample<'_>) -> Result<()> {
        self.recorder.record(sample)?;
        self.listener.hear(sample.at, sample.outputs.serial_space);
        let observations = self.decoder.watch(sample.at, sample.outputs);
        self.narrator.observe(observations, false);
        self.tell_before(self.decoder.reported_until())
    }
}
