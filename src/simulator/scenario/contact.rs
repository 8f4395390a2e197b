//! The names of the inputs that a scenario can move.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use parlor_hdl::spec::contact::Contact;
use parlor_hdl::spec::panel::{BUTTONS, Button, OptionSwitch, SEATS, SWITCHES};

use super::words::{Words, look_up, names, starts_with_digit};

/// A row of numbered contacts, some of which also have names.
pub struct Bank {
    noun: &'static str,
    count: usize,
    named: &'static [(&'static str, u8)],
    contact: fn(u8) -> Contact,
}

const SEAT_BANK: Bank = Bank {
    noun: "seat",
    count: SEATS,
    named: &[],
    contact: Contact::Seat,
};

const BUTTON_BANK: Bank = Bank {
    noun: "button",
    count: BUTTONS,
    named: &[
        ("up", Button::Up as u8),
        ("start", Button::Start as u8),
        ("down", Button::Down as u8),
        ("clear", Button::Clear as u8),
        ("rebound", Button::Rebound as u8),
        ("left", Button::Clear as u8),
        ("right", Button::Rebound as u8),
        ("centre", Button::Start as u8),
    ],
    contact: Contact::Button,
};

pub const SWITCH_BANK: Bank = Bank {
    noun: "switch",
    count: SWITCHES,
    named: &[
        ("two-way", OptionSwitch::TwoWay as u8),
        ("seats-from-one", OptionSwitch::SeatsFromOne as u8),
        ("mute", OptionSwitch::Mute as u8),
        ("button-check", OptionSwitch::ButtonCheck as u8),
        ("nim-game", OptionSwitch::NimGame as u8),
        ("nim-judge", OptionSwitch::NimJudge as u8),
    ],
    contact: Contact::Switch,
};

#[derive(Clone, Copy)]
enum Name {
    One(Contact),
    Bank(&'static Bank),
}

const NAMES: [(&str, Name); 15] = [
    ("seat", Name::Bank(&SEAT_BANK)),
    ("seats", Name::Bank(&SEAT_BANK)),
    ("start", Name::One(Contact::Start)),
    ("clear", Name::One(Contact::Clear)),
    ("reset", Name::One(Contact::Reset)),
    ("up", Name::One(Contact::Button(Button::Up as u8))),
    ("down", Name::One(Contact::Button(Button::Down as u8))),
    ("rebound", Name::One(Contact::Button(Button::Rebound as u8))),
    ("left", Name::One(Contact::Button(Button::Clear as u8))),
    ("right", Name::One(Contact::Button(Button::Rebound as u8))),
    ("centre", Name::One(Contact::Button(Button::Start as u8))),
    ("button", Name::Bank(&BUTTON_BANK)),
    ("buttons", Name::Bank(&BUTTON_BANK)),
    ("switch", Name::Bank(&SWITCH_BANK)),
    ("switches", Name::Bank(&SWITCH_BANK)),
];

pub fn is_name(word: &str) -> bool {
    name(word).is_some()
}

/// `S3` is what the drawings and the traces call seat 3.
fn name(word: &str) -> Option<Name> {
    let seat = word
        .strip_prefix('s')
        .and_then(|number| number.parse().ok());
    let seat = seat
        .filter(|&seat| usize::from(seat) < SEATS)
        .map(Contact::Seat);
    seat.map(Name::One).or_else(|| look_up(word, &NAMES))
}

/// Takes one or more contacts, up to the end of the line or a word in `stops`.
pub fn list(words: &mut Words<'_>, stops: &[&str]) -> Result<BTreeSet<Contact>> {
    let mut contacts = BTreeSet::new();
    loop {
        match words.next_as(name) {
            Some(Name::One(contact)) => contacts.extend([contact]),
            Some(Name::Bank(bank)) => contacts.extend(bank.members(words)?),
            None => break,
        }
    }
    match words.peek() {
        Some(word) if starts_with_digit(&word) => {
            bail!("a number needs a word before it, as in `seat 3` or `for 50ms`")
        }
        Some(word) if word.strip_prefix('s').is_some_and(starts_with_digit) => {
            bail!(
                "the seats are S0 to S{}, one to a word; for a range, write `seats 0-3`",
                SEATS - 1
            )
        }
        _ if contacts.is_empty() => Err(words.unexpected("contact", &names(&NAMES))),
        Some(word) if !stops.contains(&word.as_str()) => {
            Err(words.unexpected("word", &[stops, &names(&NAMES)].concat()))
        }
        _ => Ok(contacts),
    }
}

impl Bank {
    /// Takes one or more of this bank's numbers, ranges and names.
    pub fn members(&self, words: &mut Words<'_>) -> Result<BTreeSet<Contact>> {
        let mut members = BTreeSet::new();
        loop {
            if let Some(numbers) = words.numbers(self.noun, self.count)? {
                members.extend(numbers.into_iter().map(self.contact));
            } else if let Some(number) = words.next_as(|word| look_up(word, self.named)) {
                members.insert((self.contact)(number));
            } else if members.is_empty() {
                let numbers = format!("0 to {}", self.count - 1);
                let known = [vec![numbers.as_str()], names(self.named)].concat();
                return Err(words.unexpected(self.noun, &known));
            } else {
                return Ok(members);
            }
        }
    }
}
