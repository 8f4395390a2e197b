//! What a person can press or flip.

use std::fmt;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::panel::{BUTTONS, Inputs, SEATS, SWITCHES};

/// In JSON, `"start"` or `{"seat": 3}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Contact {
    Seat(u8),
    Start,
    Clear,
    Reset,
    /// One of the shield's, numbered as in [`Button`](crate::spec::panel::Button).
    Button(u8),
    Switch(u8),
}

impl Contact {
    pub fn check(self) -> Result<()> {
        let (noun, number, count) = match self {
            Self::Seat(number) => ("seat", number, SEATS),
            Self::Button(number) => ("button", number, BUTTONS),
            Self::Switch(number) => ("switch", number, SWITCHES),
            Self::Clear | Self::Start | Self::Reset => return Ok(()),
        };
        ensure!(
            usize::from(number) < count,
            "there is no {noun} {number}; they go from 0 to {}",
            count - 1
        );
        Ok(())
    }

    pub fn set(self, inputs: &mut Inputs, closed: bool) {
        match self {
            Self::Seat(bit) => inputs.seats = inputs.seats & !(1 << bit) | u8::from(closed) << bit,
            Self::Start => inputs.start = closed,
            Self::Clear => inputs.clear = closed,
            Self::Reset => inputs.reset = closed,
            Self::Button(bit) => {
                inputs.buttons = inputs.buttons & !(1 << bit) | u8::from(closed) << bit;
            }
            Self::Switch(bit) => {
                inputs.switches = inputs.switches & !(1 << bit) | u32::from(closed) << bit;
            }
        }
    }

    pub fn toggle(self, inputs: &mut Inputs) {
        let before = *inputs;
        self.set(inputs, true);
        if *inputs == before {
            self.set(inputs, false);
        }
    }
}

/// As a scenario names it.
impl fmt::Display for Contact {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seat(number) => write!(out, "seat {number}"),
            Self::Start => write!(out, "start"),
            Self::Clear => write!(out, "clear"),
            Self::Reset => write!(out, "reset"),
            Self::Button(number) => write!(out, "button {number}"),
            Self::Switch(number) => write!(out, "switch {number}"),
        }
    }
}
