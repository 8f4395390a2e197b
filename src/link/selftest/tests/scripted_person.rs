//! A person who does as they are asked, and answers from what the pins really show.

use std::cell::RefCell;

use super::bench::Bench;
use crate::selftest::{Person, Prompt, Reply};

/// Gets each prompt first. Gives what the person then types, if it departs from the usual.
pub type Quirk<'a> = dyn FnMut(&Prompt, &mut Bench) -> Option<&'static str> + 'a;

pub struct ScriptedPerson<'a> {
    bench: &'a RefCell<Bench>,
    quirk: &'a mut Quirk<'a>,
    to_type: Option<String>,
    pub asked: Vec<Prompt>,
}

impl<'a> ScriptedPerson<'a> {
    pub fn new(bench: &'a RefCell<Bench>, quirk: &'a mut Quirk<'a>) -> Self {
        Self {
            bench,
            quirk,
            to_type: None,
            asked: Vec::new(),
        }
    }
}

fn usual_reply(prompt: &Prompt, bench: &mut Bench) -> String {
    if let Prompt::Press(button) | Prompt::Buzz(button) = prompt {
        bench.tap(*button);
    }
    let mut perception = bench.perception.borrow_mut();
    let view = perception.view;
    let agrees = match *prompt {
        Prompt::Lamp(seat) => view.lamps == 1 << seat,
        Prompt::Digits(picture) => view.digits == picture.0,
        Prompt::Tones => matches!(
            perception.tones[..],
            [(beep, short), (alarm, long)] if alarm < beep && long > short
        ),
        Prompt::WhichLamps if view.lamps == 0 => return "none".to_owned(),
        Prompt::WhichLamps => {
            let lit = (0..8).filter(|lamp| view.lamps >> lamp & 1 == 1);
            return Vec::from_iter(lit.map(|lamp| lamp.to_string())).join(", ");
        }
        _ => {
            perception.tones.clear();
            return String::new();
        }
    };
    if agrees { "y" } else { "n" }.to_owned()
}

impl Person for ScriptedPerson<'_> {
    fn tell(&mut self, _: &str) {}

    fn ask(&mut self, prompt: &Prompt) {
        let mut bench = self.bench.borrow_mut();
        self.to_type = Some(match (self.quirk)(prompt, &mut bench) {
            Some(line) => line.to_owned(),
            None => usual_reply(prompt, &mut bench),
        });
        self.asked.push(prompt.clone());
    }

    fn reply(&mut self) -> Option<Reply> {
        self.to_type.take().map(Reply::Typed)
    }

    fn has_interrupted(&self) -> bool {
        false
    }
}
