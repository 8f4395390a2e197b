//! The five kinds of warrior.

use serde::Serialize;

/// In the order of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Dragon,
    Ninja,
    Iceman,
    Lion,
    Wolf,
}

impl Kind {
    pub const ALL: [Self; 5] = [
        Self::Dragon,
        Self::Ninja,
        Self::Iceman,
        Self::Lion,
        Self::Wolf,
    ];

    pub fn name(self) -> &'static str {
        ["dragon", "ninja", "iceman", "lion", "wolf"][self as usize]
    }
}
