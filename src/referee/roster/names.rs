//! The names of a match, as a roster gives them.

use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::rules::Teams;
use serde::{Deserialize, Serialize};

use super::layout::{Layout, Reading};
use super::listing::Listing;
use super::note::Note;
use crate::{LONGEST_BENCH, Reserve, TEAMS};

/// As a [`Setup`](crate::Setup) takes them. Those not given are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Names {
    pub players: [String; SEATS],
    pub teams: [String; TEAMS],
    pub bench: Vec<Reserve>,
}

/// Names, and how they were read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Roster {
    #[serde(flatten)]
    pub names: Names,
    /// What the names are seated for.
    pub sides: Teams,
    /// Every name came from the text, so it can be seated afresh for other sides.
    pub is_whole: bool,
    /// Every team in the file.
    pub listed_teams: Vec<String>,
    /// The place in that list of each side's team.
    pub picked: Vec<Option<usize>>,
    /// `None` if the file says which column is what.
    pub layout: Option<Layout>,
    /// If the layout is in doubt, those to choose from. The names are as the first has them.
    pub readings: Vec<Reading>,
    pub encoding: &'static str,
    pub notes: Vec<Note>,
}

impl Names {
    /// Gives the name back if there is no room.
    pub(super) fn add_to_bench(&mut self, name: String, side: usize) -> Option<String> {
        if self.bench.len() >= LONGEST_BENCH {
            return Some(name);
        }
        self.bench.push(Reserve {
            name,
            side,
            person: None,
        });
        None
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &String> {
        let bench = self.bench.iter().map(|reserve| &reserve.name);
        let all = self.teams.iter().chain(&self.players).chain(bench);
        all.filter(|name| !name.is_empty())
    }
}

impl Roster {
    pub(super) fn new(names: Names, sides: Teams, listing: Listing) -> Self {
        Self {
            names,
            sides,
            is_whole: true,
            listed_teams: listing.teams,
            picked: Vec::new(),
            layout: listing.layout,
            readings: listing.readings,
            encoding: encoding_rs::UTF_8.name(),
            notes: listing.notes,
        }
    }
}
