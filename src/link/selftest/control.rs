//! The buttons under test, and how each shows on the link.

use std::fmt;

use parlor_hdl::spec::contact::Contact;
use parlor_hdl::spec::link::{Phase, Standing};
use parlor_hdl::spec::panel::Button;
use parlor_hdl::spec::panel::seats_in;

/// A wired button and its stand-in on the shield are one control, since the circuit joins them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Control {
    Seat(u8),
    Clear,
    Start,
    Up,
    Down,
    Rebound,
}

impl Control {
    /// In the order in which they are asked for.
    pub fn all() -> impl Iterator<Item = Self> {
        let hosts = [
            Self::Clear,
            Self::Start,
            Self::Up,
            Self::Down,
            Self::Rebound,
        ];
        Self::seats(u8::MAX).chain(hosts)
    }

    pub fn seats(set: u8) -> impl Iterator<Item = Self> {
        seats_in(set).map(|seat| Self::Seat(seat as u8))
    }

    /// The link reports no host button, only its effect. Up and down also move the buzz time.
    pub fn behind(before: Standing, after: Standing) -> Option<Self> {
        match (before.phase, after.phase) {
            (Phase::Cleared, Phase::Cleared) => None,
            (_, Phase::Cleared) => Some(Self::Clear),
            _ if after.locked & !before.locked != 0 => Some(Self::Rebound),
            (Phase::Reading, Phase::Open) => Some(Self::Start),
            (Phase::Won, Phase::Won) if before.paused != after.paused => Some(Self::Start),
            (Phase::Won, Phase::Bonus) => Some(Self::Up),
            _ => None,
        }
    }

    pub fn contact(self) -> Contact {
        match self {
            Self::Seat(seat) => Contact::Seat(seat),
            Self::Clear => Contact::Clear,
            Self::Start => Contact::Start,
            Self::Up => Contact::Button(Button::Up as u8),
            Self::Down => Contact::Button(Button::Down as u8),
            Self::Rebound => Contact::Button(Button::Rebound as u8),
        }
    }

    /// Where a person finds it on the shield.
    pub fn on_shield(self) -> String {
        let place = match self {
            Self::Seat(seat) => return format!("switch {seat}"),
            Self::Clear => "left",
            Self::Start => "centre",
            Self::Up => "top",
            Self::Down => "bottom",
            Self::Rebound => "right",
        };
        format!("the shield's {place} button")
    }

    /// Its signal in the wiring guide, if it can be wired.
    pub fn signal(self) -> Option<String> {
        match self {
            Self::Seat(seat) => Some(format!("ext_button[{seat}]")),
            Self::Clear | Self::Start => Some(format!("host_{self}")),
            Self::Up | Self::Down | Self::Rebound => None,
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Seat(seat) => return write!(out, "seat {seat}"),
            Self::Clear => "clear",
            Self::Start => "start",
            Self::Up => "up",
            Self::Down => "down",
            Self::Rebound => "rebound",
        })
    }
}

/// As in "seat 2 and clear".
pub fn names(controls: &[Control]) -> String {
    Vec::from_iter(controls.iter().map(Control::to_string)).join(" and ")
}
