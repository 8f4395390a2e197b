//! Scenario files: timed inputs to play on an engine, and what must be seen at its pins.
//!
//! `docs/scenarios.md` defines the format. It only ever gains words: a file that one release
//! accepts means the same to every later one.

mod contact;
mod expectation;
mod narration;
mod parse;
mod query;
mod run;
mod serial;
mod stimulus;
mod time;
mod words;

#[cfg(test)]
mod tests;

use parlor_hdl::spec::contact::Contact;
use parlor_hdl::spec::link::Query;
use parlor_hdl::spec::time::Cycles;

use expectation::Expectation;
use query::Finding;
use stimulus::Wave;

pub use narration::Entry;
pub use run::{Tally, run};
pub use time::parse_time;
pub use words::closest;

/// The largest scenario file.
pub const MAX_MEGABYTES: u64 = 2;

/// A scenario that has been checked from its first line to its last.
#[derive(Debug, PartialEq)]
pub struct Scenario {
    /// In time order.
    steps: Vec<Step>,
    end: Cycles,
}

impl Scenario {
    /// The cycle at which the run stops.
    pub fn end(&self) -> Cycles {
        self.end
    }
}

#[derive(Debug, PartialEq)]
struct Step {
    line: usize,
    at: Cycles,
    action: Action,
}

#[derive(Debug, PartialEq)]
enum Action {
    Drive {
        contacts: Vec<(Contact, Wave)>,
        /// The line's own words, for the narration.
        text: String,
    },
    Query {
        query: Query,
        text: String,
    },
    Expect(Expectation),
    ExpectAnswer(Finding),
    Say(String),
    End,
}
