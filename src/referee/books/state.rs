//! How each event and action changes the books. They know nothing of undo: to take a step back,
//! the timeline makes them anew without it.

use std::collections::BTreeMap;

use parlor_hdl::spec::link::{Event, Phase, Standing};
use parlor_hdl::spec::panel::seats_in;

use super::dealing::Deck;
use super::ledger::{Entry, EntryKind, Ledger};
use super::people::People;
use super::press_order::PressClass;
use super::question::{Buzz, Question};
use super::record::Deed;
use super::setup::Setup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Books {
    /// With the names and rules as they are now.
    pub setup: Setup,
    pub finished: bool,
    pub ledger: Ledger,
    pub people: People,
    /// Every verdict, even one that was voided since.
    pub buzzes: Vec<Buzz>,
    pub past: Vec<Question>,
    pub open: Question,
    pub floor: Floor,
    /// The buzz that the host is dealing with: the newest, or the last judged or undone.
    pub in_hand: Option<u32>,
    pub clue_values: BTreeMap<u32, u32>,
    pub deck: Option<Deck>,
}

/// What the circuit knows of the open question, as the journal has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Floor {
    pub standing: Standing,
    /// The buzz that the circuit is holding.
    pub held: Option<u32>,
    /// The seats that rebounds have locked out. The standing's also has brief lockouts.
    pub shut_out: u8,
    pub rebounded: bool,
    /// A bonus part is up, and the circuit has yet to set its clock.
    pub part_clock_due: bool,
}

impl Books {
    pub fn new(mut setup: Setup) -> Self {
        let people = People::new(&setup);
        people.write_names(&mut setup);
        Self {
            finished: false,
            ledger: Ledger::default(),
            buzzes: Vec::new(),
            past: Vec::new(),
            open: Question::new(people.seated, setup.points),
            floor: Floor::default(),
            in_hand: None,
            clue_values: BTreeMap::new(),
            deck: None,
            people,
            setup,
        }
    }

    /// The number of the open question.
    pub fn number(&self) -> u32 {
        self.past.len() as u32 + 1
    }

    /// Each with its number, and the open one last.
    pub fn questions(&self) -> impl Iterator<Item = (u32, &Question)> {
        (1..).zip(self.past.iter().chain([&self.open]))
    }

    pub fn question(&self, number: u32) -> Option<&Question> {
        let index = number.checked_sub(1)? as usize;
        (self.past.get(index)).or((index == self.past.len()).then_some(&self.open))
    }

    /// Unless it was voided.
    pub fn buzz(&self, id: u32) -> Option<Buzz> {
        let buzz = *self.buzzes.get(id.checked_sub(1)? as usize)?;
        (self.question(buzz.question)?.buzzes.contains(&id)).then_some(buzz)
    }

    pub fn buzzes_in<'a>(&'a self, question: &'a Question) -> impl Iterator<Item = Buzz> + 'a {
        (question.buzzes.iter()).map(|id| self.buzzes[*id as usize - 1])
    }

    /// A clear would lose nothing.
    pub fn is_untouched(&self) -> bool {
        !self.open.begun && self.floor.held.is_none() && self.floor.shut_out == 0
    }

    /// Nobody can buzz any more, and nothing is left to judge.
    pub fn is_over(&self) -> bool {
        let is_settled = |buzz: u32| {
            let judgement = self.ledger.judgement(buzz);
            judgement.is_some_and(|entry| entry.kind.is_right()) && self.part_due(buzz).is_none()
        };
        self.floor.standing.phase == Phase::TimedOut || self.floor.held.is_some_and(is_settled)
    }

    /// Nobody can answer the toss-up any more.
    pub fn is_decided(&self) -> bool {
        self.floor.standing.phase == Phase::TimedOut || self.winning_buzz().is_some()
    }

    pub fn follow(&mut self, event: &Event) {
        let now = event.standing;
        let before = std::mem::replace(&mut self.floor.standing, now);
        match now.phase {
            phase if phase == before.phase => {}
            Phase::Cleared => self.clear_question(),
            Phase::TimedOut => {
                self.open.order.time_out();
                // The circuit also ends a question this way when every side is locked out.
                if now.locked != u8::MAX {
                    self.note(EntryKind::TimedOut);
                }
            }
            _ => {}
        }
        self.stand(now);
        if now.winner != before.winner {
            if let (Some(seat), true) = (seats_in(before.winner).next(), is_rebound(before, now)) {
                self.floor.shut_out |= self.seats_of(self.side_of(seat));
                self.floor.rebounded |= before.phase != Phase::Foul;
            }
            self.take_verdict(now);
            if let Some(seat) = seats_in(now.winner).next() {
                self.open.order.decide(seat, event);
                self.in_hand = self.floor.held;
            }
        }
        for seat in seats_in(event.presses) {
            let class = self.open.order.add(seat, event);
            let person = self.people.at(seat);
            person.presses += 1;
            person.early += u32::from(class == PressClass::Early);
        }
    }

    /// The circuit stands where [`restoration`](Self::restoration) asked.
    pub fn follow_restoration(&mut self, now: Standing) {
        let asked = self.restoration();
        (self.floor.shut_out, self.floor.rebounded) = (asked.locked, asked.rebounded);
        self.floor.held = self.floor.held.filter(|_| now.winner != 0);
        self.open.order.start_afresh();
        self.stand(now);
    }

    /// The circuit stands elsewhere, and cannot be moved. The buzz in hand can still be judged.
    pub fn make_do_with(&mut self, now: Standing) {
        if now.winner != self.floor.standing.winner {
            self.take_verdict(now);
        }
        self.floor.shut_out = now.locked;
        self.stand(now);
    }

    fn stand(&mut self, now: Standing) {
        self.floor.standing = now;
        self.floor.part_clock_due &= now.winner != 0 && !is_part_up(now);
        self.open.begun |= !matches!(now.phase, Phase::Cleared | Phase::Reading | Phase::Foul);
    }

    fn take_verdict(&mut self, now: Standing) {
        self.floor.held = seats_in(now.winner).next().map(|seat| {
            let id = self.buzzes.len() as u32 + 1;
            self.buzzes.push(Buzz {
                id,
                question: self.number(),
                seat,
                person: self.open.lineup[seat],
                interrupted: now.interrupted,
                foul: now.phase == Phase::Foul,
                tie: now.tie,
                word: None,
            });
            self.open.buzzes.push(id);
            id
        });
    }

    /// A question that never began, such as one cleared after a foul, keeps its number.
    pub fn clear_question(&mut self) {
        let next = Question::new(self.people.seated, self.setup.points);
        let last = std::mem::replace(&mut self.open, next);
        match last.begun {
            true => {
                self.past.push(last);
                self.deal_tossup();
            }
            false => (self.open.buzzes, self.open.tossup) = (last.buzzes, last.tossup),
        }
        (self.floor, self.in_hand) = (Floor::default(), None);
    }

    /// Whatever the circuit reports next is a new question, but the host can still judge the buzz
    /// in hand.
    pub fn lose_track(&mut self, why: EntryKind) {
        self.note(why);
        let in_hand = self.in_hand;
        self.clear_question();
        self.in_hand = in_hand;
    }

    pub fn note(&mut self, kind: EntryKind) {
        self.ledger.write(Entry::blank(self.number(), kind));
    }

    /// An action that would be refused changes nothing.
    pub fn act(&mut self, deed: &Deed) {
        let Ok(entry) = self.rule_on(deed) else {
            return;
        };
        if let Some(entry) = entry {
            self.enter(entry);
        }
        match deed {
            // Clearing a cleared circuit makes no event.
            Deed::Clear if self.floor.standing.phase == Phase::Cleared => self.clear_question(),
            Deed::ClueValue { question, value } => match value {
                Some(value) => _ = self.clue_values.insert(*question, *value),
                None => _ = self.clue_values.remove(question),
            },
            Deed::Undo { .. } => {
                let buzz = self.ledger.undo_last().and_then(|entry| entry.buzz);
                self.in_hand = buzz.or(self.in_hand);
            }
            Deed::Packet { packet } => self.take_packet(packet),
            Deed::Mark { buzz, word } => self.mark(*buzz, *word),
            Deed::ReplaceTossup => self.replace_tossup(),
            Deed::ReplaceBonus => self.replace_bonus(),
            Deed::Amend(amendment) => self.amend(amendment),
            Deed::ThrowOut { question } => self.throw_out(*question),
            Deed::Substitute { seat, person } => self.people.seat(*person, *seat),
            Deed::Revise { setup } => {
                self.people.respell(&setup.players);
                self.people.revise_bench(setup);
                self.setup = Setup::clone(setup);
            }
            Deed::Rename {
                title,
                players,
                teams,
            } => {
                self.people.respell(players);
                self.setup.title.clone_from(title);
                self.setup.teams.clone_from(teams);
            }
            Deed::SetRules { rules, points } => {
                self.setup.rules = *rules;
                self.setup.points = *points;
            }
            Deed::Finish => self.finished = true,
            Deed::Reopen => self.finished = false,
            _ => return,
        }
        self.people.write_names(&mut self.setup);
        if !self.open.begun {
            (self.open.lineup, self.open.points) = (self.people.seated, self.setup.points);
        }
    }

    fn enter(&mut self, entry: Entry) {
        self.ledger.write(entry);
        let Some(buzz) = entry.buzz else {
            return;
        };
        self.in_hand = Some(buzz);
        if entry.kind.is_right() {
            self.earn_bonus(entry.question);
        }
        if self.floor.held == Some(buzz) {
            self.floor.part_clock_due =
                self.is_timed_part_due(buzz) && !is_part_up(self.floor.standing);
        }
    }
}

pub fn is_rebound(before: Standing, now: Standing) -> bool {
    before.winner != 0 && now.winner == 0 && now.phase != Phase::Cleared
}

fn is_part_up(standing: Standing) -> bool {
    standing.phase == Phase::Bonus && standing.paused
}
