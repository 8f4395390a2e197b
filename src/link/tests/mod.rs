mod circuit;
mod decoding;
mod discovery;
mod locator;
mod noise;
#[cfg(unix)]
mod probe;
mod protocol;
#[cfg(unix)]
mod pseudo_terminal;
mod queries;
mod refusal;
mod rig;

use parlor_hdl::spec::link::{Event, Phase};
use parlor_hdl::spec::rules::{Preset, Rules};

use super::Update;

/// Under these, each clear that the board carries out leaves an event, even one right after another.
const RULES: Rules = Preset::ScienceBowl.rules();

fn events(updates: &[Update]) -> Vec<Event> {
    let event = |update: &Update| match update {
        Update::Event { event, .. } => Some(*event),
        _ => None,
    };
    updates.iter().filter_map(event).collect()
}

fn winners(events: &[Event]) -> Vec<u32> {
    let mut winners: Vec<u8> = events.iter().map(|event| event.standing.winner).collect();
    winners.dedup();
    winners.retain(|&winner| winner != 0);
    winners.into_iter().map(u8::trailing_zeros).collect()
}

fn clears(events: &[Event]) -> usize {
    let is_clear = |event: &&Event| event.standing.phase == Phase::Cleared;
    events.iter().filter(is_clear).count()
}
