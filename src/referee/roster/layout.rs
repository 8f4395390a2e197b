//! The ways to read a table that has no header.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// Every cell is a player.
    Names,
    /// Each line is one player, commas and all.
    Lines,
    NameThenTeam,
    TeamThenName,
    /// Each line is a team and then its players.
    TeamRows,
    /// Each column is a team and then its players.
    TeamColumns,
    /// After each blank line come a team and then its players.
    Blocks,
}

impl Layout {
    pub(super) const ALL: [Self; 7] = [
        Self::Names,
        Self::Lines,
        Self::NameThenTeam,
        Self::TeamThenName,
        Self::TeamRows,
        Self::TeamColumns,
        Self::Blocks,
    ];
}

/// What one layout would make of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Reading {
    pub layout: Layout,
    /// Its first few names, as in `Red: Ann · Bo / Blue: Cy`.
    pub sample: String,
}
