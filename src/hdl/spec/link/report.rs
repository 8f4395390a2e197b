//! What the board sends. It is silent until it has heard a sound frame.

use serde::{Deserialize, Serialize};

use super::{Answer, VERSION, rules};
use crate::spec::rules::{Preset, Rules};
use crate::spec::time::{Cycles, Timing};

/// The second byte of each report.
pub const EVENT: u8 = 0x81;
pub const STATE: u8 = 0x82;
pub const ANSWER: u8 = 0x83;

/// In the order of their codes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// A press cannot win. Every clear passes through this phase, and no rebound does.
    #[default]
    Cleared,
    /// Before start, under a rule that makes a press an interruption or a foul.
    Reading,
    Open,
    Won,
    /// The buzz time ran out, or every side is locked out.
    TimedOut,
    Foul,
    Bonus,
}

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
    pub fn parse(mut message: &[u8]) -> Option<Self> {
        match take(&mut message)? {
            [VERSION, EVENT] => event(message).map(Self::Event),
            [VERSION, STATE] => state(message),
            [VERSION, ANSWER] => answer(message).map(Self::Answer),
            [VERSION, _] => None,
            [version, _] => Some(Self::OtherBitstream(version)),
        }
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (first, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*first)
}

fn standing([flags, winner, locked, time_left]: [u8; 4]) -> Option<Standing> {
    use Phase::{Bonus, Cleared, Foul, Open, Reading, TimedOut, Won};
    let phases = [Cleared, Reading, Open, Won, TimedOut, Foul, Bonus];
    Some(Standing {
        phase: *phases.get(usize::from(flags & 15))?,
        tie: flags & 0x10 != 0,
        paused: flags & 0x20 != 0,
        overtime: flags & 0x40 != 0,
        interrupted: flags & 0x80 != 0,
        winner,
        locked,
        time_left: rules::from_bcd(time_left),
    })
}

fn event(mut bytes: &[u8]) -> Option<Event> {
    let number = u16::from_le_bytes(take(&mut bytes)?);
    let standing = standing(take(&mut bytes)?)?;
    let cycles = u16::from_le_bytes(take(&mut bytes)?);
    let ticks = u32::from_le_bytes(take(&mut bytes)?);
    let [presses] = take(&mut bytes)?;
    let at = Cycles::from(ticks) * Timing::REAL.tick + Cycles::from(cycles);
    Some(Event {
        number,
        at,
        presses,
        standing,
        restored: bytes.first().is_some_and(|flags| flags & 1 != 0),
    })
}

fn answer(mut bytes: &[u8]) -> Option<Answer> {
    let [tag, verdict] = take(&mut bytes)?;
    Some(Answer {
        tag,
        first_wins: verdict & 1 != 0,
        data: take(&mut bytes)?,
    })
}

fn state(mut bytes: &[u8]) -> Option<Report> {
    let next_event = u16::from_le_bytes(take(&mut bytes)?);
    let standing = standing(take(&mut bytes)?)?;
    let events_kept = u16::from_le_bytes(take(&mut bytes)?);
    let session = u32::from_le_bytes(take(&mut bytes)?);
    let rules = rules::decode(take(&mut bytes)?)?;
    let [tag, preset, flags, seats_down] = take(&mut bytes)?;
    if flags & 32 == 0 {
        return Some(Report::OtherBitstream(VERSION));
    }
    Some(Report::State(State {
        next_event,
        events_kept,
        standing,
        tag,
        session,
        rules,
        seats_down,
        preset: *Preset::ALL.get(usize::from(preset))?,
        refused: flags & 1 != 0,
        rules_from_host: flags & 2 != 0,
        seats_from_one: flags & 4 != 0,
        mute: flags & 8 != 0,
        quiz_suspended: flags & 16 != 0,
        winner_restored: flags & 64 != 0,
    }))
}
