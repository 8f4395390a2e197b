//! What happens in a war.

use std::fmt;

use serde::Serialize;

use super::rule::Rule;
use super::warrior::{Name, Side, Warrior};
use super::weapons::Weapons;

/// In minutes from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Time(pub u32);

impl Time {
    pub fn hour(self) -> u32 {
        self.0 / 60
    }

    pub fn minute(self) -> u32 {
        self.0 % 60
    }
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:03}:{:02}", self.hour(), self.minute())
    }
}

/// From a line that starts like `012:35`.
pub fn time_of(line: &str) -> Option<Time> {
    let (hour, minute) = line.split(' ').next()?.split_once(':')?;
    let (hour, minute) = (hour.parse::<u16>().ok()?, minute.parse::<u8>().ok()?);
    Some(Time(u32::from(hour) * 60 + u32::from(minute)))
}

/// The judge's output has a line for each, except `Changed`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Born {
        warrior: Warrior,
    },
    RanAway {
        warrior: Name,
    },
    Marched {
        warrior: Name,
        health: i32,
        force: i32,
    },
    Reached {
        warrior: Name,
        health: i32,
        force: i32,
    },
    /// `side` has lost its headquarters.
    Taken {
        side: Side,
    },
    /// The elements of a city with no enemy in it.
    Collected {
        warrior: Name,
        elements: i32,
    },
    Shot {
        warrior: Name,
        enemy: Name,
        killed: bool,
    },
    Bombed {
        warrior: Name,
        enemy: Name,
    },
    Attacked {
        warrior: Name,
        enemy: Name,
        health: i32,
        force: i32,
    },
    FoughtBack {
        warrior: Name,
        enemy: Name,
    },
    Killed {
        warrior: Name,
    },
    Yelled {
        warrior: Name,
    },
    /// The elements of a city won in battle.
    Earned {
        warrior: Name,
        elements: i32,
    },
    FlagRaised {
        side: Side,
    },
    Stock {
        side: Side,
        elements: i32,
    },
    Armed {
        warrior: Name,
        weapons: Weapons,
    },
    /// A rule has left a warrior like this. A student's mistake here shows only in a later line.
    Changed {
        rule: Rule,
        warrior: Warrior,
    },
}

/// Takes each event, with its place: 0 for red's headquarters, then the cities, then blue's.
pub trait EventSink {
    fn emit(&mut self, place: usize, event: Event);

    fn emit_change(&mut self, place: usize, rule: Rule, warrior: &Warrior) {
        let warrior = *warrior;
        self.emit(place, Event::Changed { rule, warrior });
    }
}

impl<F: FnMut(usize, Event)> EventSink for F {
    #[inline(always)]
    fn emit(&mut self, place: usize, event: Event) {
        self(place, event);
    }
}

impl Event {
    pub fn rule(&self) -> Rule {
        match *self {
            Self::Born { .. } => Rule::Building,
            Self::RanAway { .. } => Rule::Desertion,
            Self::Marched { .. } | Self::Reached { .. } => Rule::Marching,
            Self::Taken { .. } => Rule::Capture,
            Self::Collected { .. } => Rule::Collecting,
            Self::Shot { .. } => Rule::Shooting,
            Self::Bombed { .. } => Rule::Bombing,
            Self::Attacked { .. } | Self::Killed { .. } => Rule::Attack,
            Self::FoughtBack { .. } => Rule::StrikingBack,
            Self::Yelled { .. } => Rule::Yelling,
            Self::Earned { .. } => Rule::Booty,
            Self::FlagRaised { .. } => Rule::Flags,
            Self::Stock { .. } => Rule::StockReport,
            Self::Armed { .. } => Rule::WeaponReport,
            Self::Changed { rule, .. } => rule,
        }
    }
}
