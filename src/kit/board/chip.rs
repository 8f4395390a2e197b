//! The FPGA on a board.

use std::fmt;

use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(tag = "family", rename_all = "lowercase", deny_unknown_fields)]
pub enum Chip {
    Ice40 {
        device: Ice40Device,
        package: String,
    },
    Gowin {
        part: String,
        /// As Apicula calls the die.
        device: String,
        idcode: u32,
    },
    Xilinx7 {
        part: String,
    },
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ice40Device {
    Lp1k,
    Hx1k,
    Lp4k,
    Hx4k,
    Lp8k,
    Hx8k,
    Up3k,
    Up5k,
}

impl Ice40Device {
    /// As nextpnr's option spells it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The width of the four banks of its configuration memory, and the height of each. That tells
    /// one die's bitstream from another's.
    pub(crate) fn banks(self) -> (usize, [usize; 4]) {
        match self {
            Self::Lp1k | Self::Hx1k => (332, [144; 4]),
            Self::Lp4k | Self::Hx4k | Self::Lp8k | Self::Hx8k => (872, [272; 4]),
            Self::Up3k | Self::Up5k => (692, [336, 176, 336, 176]),
        }
    }
}

impl Chip {
    /// As its maker's catalogue has it.
    pub fn part(&self) -> String {
        match self {
            Self::Ice40 { device, package } => format!("ice40{}-{package}", device.name()),
            Self::Gowin { part, .. } | Self::Xilinx7 { part } => part.clone(),
        }
    }

    /// The words of its description that reach a tool's command line.
    pub(super) fn words(&self) -> Vec<&String> {
        match self {
            Self::Ice40 { package, .. } => vec![package],
            Self::Gowin { part, device, .. } => vec![part, device],
            Self::Xilinx7 { part } => vec![part],
        }
    }
}

impl fmt::Display for Chip {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ice40 { device, .. } => write!(out, "iCE40 {}", device.name().to_uppercase()),
            Self::Gowin { device, .. } => write!(out, "Gowin {device}"),
            Self::Xilinx7 { part } => write!(out, "Xilinx {part}"),
        }
    }
}
