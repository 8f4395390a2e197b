//! Which of Botzone's games is being played. The input never says.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};

/// All are freestyle on 15x15, and differ only in when white may take black's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Gomoku,
    Swap1,
    /// Botzone's game of this name has none of real renju's forbidden moves.
    Renju,
}

impl Variant {
    const ALL: [Self; 3] = [Self::Gomoku, Self::Swap1, Self::Renju];

    /// As the site spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gomoku => "Gomoku",
            Self::Swap1 => "Gomoku-Swap1",
            Self::Renju => "Renju",
        }
    }

    pub(super) fn stones_at_swap(self) -> Option<usize> {
        match self {
            Self::Gomoku => None,
            Self::Swap1 => Some(1),
            Self::Renju => Some(3),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let mut variants = Self::ALL.into_iter();
        let variant = variants.find(|variant| name.eq_ignore_ascii_case(variant.name()));
        variant.with_context(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            format!("there is no such game; choose from {names}")
        })
    }
}
