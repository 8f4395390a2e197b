//! A scenario once it has been read.

use parlor_hdl::spec::contact::Contact;
use parlor_hdl::spec::link::Query;
use parlor_hdl::spec::time::Cycles;

use super::expectation::Expectation;
use super::query::Finding;
use super::stimulus::Wave;

/// A scenario that has been checked from its first line to its last.
#[derive(Debug, PartialEq)]
pub struct Scenario {
    /// In time order.
    pub(super) steps: Vec<Step>,
    pub(super) end: Cycles,
}

impl Scenario {
    /// The cycle at which the run stops.
    pub fn end(&self) -> Cycles {
        self.end
    }
}

#[derive(Debug, PartialEq)]
pub(super) struct Step {
    pub(super) line: usize,
    pub(super) at: Cycles,
    pub(super) action: Action,
}

#[derive(Debug, PartialEq)]
pub(super) enum Action {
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
