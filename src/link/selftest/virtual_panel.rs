//! Stands between a person and the virtual board: typed names press its buttons, and what it
//! shows and sounds is put in words.

use std::sync::Arc;

use parking_lot::Mutex;
use parlor_hdl::spec::contact::Contact;
use parlor_hdl::spec::panel::SEATS;
use parlor_simulator::trace::decoder::Readout;
use parlor_support::text::fold;

use super::control::Control;
use super::person::{Person, Prompt, Reply, draw};
use crate::Link;
use crate::virtual_board::{BoardView, VirtualBoard};

/// What can be seen now, and what has been heard.
#[derive(Default)]
pub struct Perception {
    pub view: BoardView,
    /// The pitch and the seconds of each tone that has ended.
    pub tones: Vec<(u32, f64)>,
    sounding_since: u64,
}

impl Perception {
    pub fn take(&mut self, view: BoardView) {
        match (self.view.hertz, view.hertz) {
            (None, Some(_)) => self.sounding_since = view.micros,
            (Some(hertz), None) => {
                let seconds = (view.micros - self.sounding_since) as f64 / 1e6;
                self.tones.push((hertz, seconds));
            }
            _ => {}
        }
        self.view = view;
    }

    fn describe(&self, prompt: &Prompt) -> Option<String> {
        match prompt {
            Prompt::Lamp(_) => {
                let mark = |lamp: usize| [".", "*"][usize::from(self.view.lamps >> lamp & 1)];
                let lamps = (0..SEATS).map(|lamp| format!(" {lamp}[{}]", mark(lamp)));
                Some(format!("Virtual lamps:{}", String::from_iter(lamps)))
            }
            Prompt::Digits(_) => {
                let picture = draw(Readout(self.view.digits));
                Some(format!("Virtual display:\n{picture}\nExpected:"))
            }
            Prompt::Tones => {
                let words =
                    |(hertz, seconds): &(u32, f64)| format!("{hertz} Hz for {seconds:.1} s");
                let tones = Vec::from_iter(self.tones.iter().map(words)).join(", then ");
                let tones = if tones.is_empty() { "silent" } else { &tones };
                Some(format!("Virtual speaker: {tones}"))
            }
            _ => None,
        }
    }
}

pub struct VirtualPanel<'a> {
    person: &'a mut dyn Person,
    board: VirtualBoard,
    perception: Arc<Mutex<Perception>>,
    /// The last prompt, and what was described with it.
    asked: Option<(Prompt, Option<String>)>,
}

impl<'a> VirtualPanel<'a> {
    pub fn power_up(person: &'a mut dyn Person) -> (Self, Box<dyn Link>) {
        let perception = Arc::<Mutex<Perception>>::default();
        let shared = perception.clone();
        let (board, link) = VirtualBoard::spawn(move |view| shared.lock().take(view));
        let panel = Self {
            person,
            board,
            perception,
            asked: None,
        };
        (panel, link)
    }

    /// None if `line` names no contact of the board.
    fn act(&self, line: &str) -> Option<()> {
        let line = fold(line);
        let words = line.split_whitespace().filter(|&word| word != "seat");
        let (contact, moves): (_, &[bool]) = match Vec::from_iter(words)[..] {
            [name] | ["press", name] => (contact(name)?, &[true, false]),
            ["hold", name] => (contact(name)?, &[true]),
            ["release", name] => (contact(name)?, &[false]),
            ["switch", number, "on"] => (Contact::Switch(number.parse().ok()?), &[true]),
            ["switch", number, "off"] => (Contact::Switch(number.parse().ok()?), &[false]),
            _ => return None,
        };
        (moves.iter()).try_for_each(|&closed| self.board.set_contact(contact, closed).ok())
    }
}

fn contact(name: &str) -> Option<Contact> {
    let is_named = |control: &Control| control.to_string().trim_start_matches("seat ") == name;
    Control::all().find(is_named).map(Control::contact)
}

impl Person for VirtualPanel<'_> {
    fn tell(&mut self, text: &str) {
        self.person.tell(text);
    }

    fn ask(&mut self, prompt: &Prompt) {
        if *prompt == Prompt::Listen {
            self.perception.lock().tones.clear();
        }
        let description = self.perception.lock().describe(prompt);
        if let Some(description) = &description {
            self.person.tell(description);
        }
        self.asked = Some((prompt.clone(), description));
        self.person.ask(prompt);
    }

    fn reply(&mut self) -> Option<Reply> {
        let (prompt, described) = self.asked.clone()?;
        // The simulation may have been behind when the question was put.
        if self.perception.lock().describe(&prompt) != described {
            self.ask(&prompt);
        }
        Some(match self.person.reply()? {
            Reply::Typed(line) if prompt.wants_action() && self.act(&line).is_some() => {
                Reply::Acted
            }
            other => other,
        })
    }

    fn has_interrupted(&self) -> bool {
        self.person.has_interrupted()
    }
}
