//! A scenario once it has been read.

use std::time::Duration;

use parlor_hdl::spec::contact::Contact;
use parlor_hdl::spec::link::Query;
use parlor_hdl::spec::time::{Cycles, cycles};

use super::expectation::Expectation;
use super::query::Finding;
use super::stimulus::Wave;

/// By now the contact filters have seen every contact open.
const READY: Cycles = cycles(Duration::from_millis(1));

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

    /// The first line that moves a contact which `is_there` denies.
    pub fn first_absent(&self, is_there: impl Fn(Contact) -> bool) -> Option<(usize, Contact)> {
        self.steps.iter().find_map(|step| {
            let Action::Drive { contacts, .. } = &step.action else {
                return None;
            };
            let mut contacts = contacts.iter().map(|&(contact, _)| contact);
            Some((step.line, contacts.find(|&contact| !is_there(contact))?))
        })
    }

    /// The first line that presses a button so early that the circuit may take it for a stuck one.
    pub fn press_at_power_up(&self) -> Option<usize> {
        let is_press = |&(contact, wave): &(Contact, Wave)| {
            !matches!(contact, Contact::Switch(_) | Contact::Reset) && wave != Wave::steady(false)
        };
        let mut early = self.steps.iter().take_while(|step| step.at < READY);
        let step = early.find(|step| matches!(&step.action, Action::Drive { contacts, .. } if contacts.iter().any(is_press)));
        step.map(|step| step.line)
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
