//! What the board sends. It is silent until it has heard a sound frame.

use serde::{Deserialize, Serialize};

use super::rules::from_bcd;
use super::wire::Wire;
use super::{ANSWER, Answer, EVENT, Phase, STATE, VERSION, layout};
use crate::quiz::bcd_counter::Bcd;
use crate::spec::rules::{Preset, Rules};
use crate::spec::time::{Cycles, Timing};

/// Where the question stands. Sets of seats have a bit a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Standing {
    pub phase: Phase,
    pub tie: bool,
    pub paused: bool,
    /// The answer or bonus time has run out.
    pub overtime: bool,
    /// The winner pressed before start.
    pub interrupted: bool,
    /// One seat or none.
    pub winner: u8,
    /// The seats shut out by a wrong answer, or for 250 ms by an early press.
    pub locked: u8,
    /// Seconds on the clock.
    pub time_left: u8,
}

/// A cycle in which a seat was pressed, or the standing was restored or changed in more than its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// Counts from 0 at power-up, and wraps.
    pub number: u16,
    /// Cycles since power-up, give or take a delay that is the same for every event. It wraps
    /// after 2³² ticks, which is 12 days.
    pub at: Cycles,
    /// The seats whose presses passed the contact filter, whether or not they could win.
    pub presses: u8,
    /// As those presses found it. A verdict follows in an event of its own.
    pub standing: Standing,
    /// The standing is what became of a Restore order. Its winner, if any, pressed nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub restored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct State {
    /// The number that the next event will have.
    pub next_event: u16,
    /// How many events before that one can still be replayed.
    pub events_kept: u16,
    pub standing: Standing,
    /// The tag of the last command taken, 0 at power-up.
    pub tag: u8,
    /// That command was of an unknown kind, or its rules were out of range.
    pub refused: bool,
    pub session: u32,
    /// `buzz` follows the up and down buttons.
    pub rules: Rules,
    /// Where the preset switches stand.
    pub preset: Preset,
    /// The rules are the host's, not the preset's.
    pub rules_from_host: bool,
    pub seats_from_one: bool,
    pub mute: bool,
    /// The button check or Nim has the panel, and the quiz is held cleared.
    pub quiz_suspended: bool,
    /// The seats whose buttons are down.
    pub seats_down: u8,
    /// The winner is there by a Restore order.
    pub winner_restored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Event(Event),
    State(State),
    Answer(Answer),
    /// The board speaks this version of the protocol, and it is another or lacks the Restore order.
    OtherBitstream(u8),
}

impl Report {
    /// Reads a message from the [`Deframer`](super::Deframer). Later boards may add kinds, and
    /// bytes at the end of a message, so both are passed over.
    pub fn parse(message: &[u8]) -> Option<Self> {
        let header = layout::Header::from_bytes(message)?;
        match (header.version.to_u8(), header.kind.to_u8()) {
            // The zero stands in for the last byte, which only a restored event has.
            (VERSION, EVENT) => Some(event(Wire::from_bytes(&[message, &[0]].concat())?)),
            (VERSION, STATE) => state(Wire::from_bytes(message)?),
            (VERSION, ANSWER) => Some(Self::Answer(layout::Answer::from_bytes(message)?.into())),
            (VERSION, _) => None,
            (version, _) => Some(Self::OtherBitstream(version)),
        }
    }
}

fn standing(standing: layout::Standing, time_left: Bcd) -> Standing {
    Standing {
        phase: standing.phase,
        tie: standing.tie,
        paused: standing.paused,
        overtime: standing.overtime,
        interrupted: standing.interrupted,
        winner: standing.winner.to_u8(),
        locked: standing.locked.to_u8(),
        time_left: from_bcd(time_left),
    }
}

fn event(event: layout::Event) -> Report {
    Report::Event(Event {
        number: event.number.to_u16(),
        at: event.stamp.ticks.to_u64() * Timing::REAL.tick + event.stamp.cycles.to_u64(),
        presses: event.presses.to_u8(),
        standing: standing(event.standing, event.time_left),
        restored: event.restored,
    })
}

fn state(state: layout::State) -> Option<Report> {
    if !state.can_restore {
        return Some(Report::OtherBitstream(VERSION));
    }
    Some(Report::State(State {
        next_event: state.next_event.to_u16(),
        events_kept: state.events_kept.to_u16(),
        standing: standing(state.standing, state.time_left),
        tag: state.tag.to_u8(),
        refused: state.refused,
        session: state.session.to_u32(),
        rules: state.rules.into(),
        preset: *Preset::ALL.get(state.preset.index())?,
        rules_from_host: state.rules_from_host,
        seats_from_one: state.seats_from_one,
        mute: state.mute,
        quiz_suspended: state.quiz_suspended,
        seats_down: state.seats_down.to_u8(),
        winner_restored: state.winner_restored,
    }))
}
