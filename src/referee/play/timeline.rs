//! A match: the records that count, the steps among them, and whether the circuit is keeping up.
//!
//! Undo takes a step's records out and makes the books anew, so the result is that of a match in
//! which the step was never taken.

use std::ops::Range;

use parlor_hdl::spec::link::{Command, Event, Phase, Standing};

use super::action::Action;
use super::books::Books;
use super::ledger::{Entry, EntryKind};
use super::question::Buzz;
use super::record::{Deed, Record};
use super::refusal::Refusal;
use super::setup::Setup;
use super::step::{Step, StepKind};

/// Store the record and apply it, and only then send the command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub record: Record,
    pub command: Option<Command>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(super) books: Books,
    pub(super) circuit: Circuit,
    first_setup: Setup,
    lines: Vec<Line>,
    taken: Vec<Taken>,
    /// Each with the lines that it had. The next to redo is last.
    taken_back: Vec<(Taken, Vec<Line>)>,
    last_step_id: u32,
    /// The event that the last action is about to cause is no step of its own.
    awaited: Option<StepKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Circuit {
    InStep,
    /// It stands elsewhere than the books do, so its events mean nothing until it is restored.
    Adrift,
    /// With the seats that have pressed.
    Practising(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Line {
    Record(Record),
    /// A clear whose event went unheeded.
    Cleared,
    /// What a step that was taken back had written. It stays on show, and keeps its ids.
    Struck(Vec<Entry>, Vec<Buzz>),
}

/// A step, its first line, and the entries and buzzes that this line made.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Taken {
    step: Step,
    line: usize,
    entries: Range<usize>,
    buzzes: Range<usize>,
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        Self {
            books: Books::new(setup.clone()),
            circuit: Circuit::InStep,
            first_setup: setup,
            lines: Vec::new(),
            taken: Vec::new(),
            taken_back: Vec::new(),
            last_step_id: 0,
            awaited: None,
        }
    }

    pub fn last_step(&self) -> Option<Step> {
        self.taken.last().map(|taken| taken.step)
    }

    pub(super) fn step_to_redo(&self) -> Option<Step> {
        self.taken_back.last().map(|(taken, _)| taken.step)
    }

    pub fn is_adrift(&self) -> bool {
        self.circuit == Circuit::Adrift && !self.books.finished
    }

    /// What brings the circuit to the books.
    pub fn order_due(&self) -> Option<Command> {
        match self.circuit {
            _ if self.books.finished => None,
            Circuit::InStep => self.books.order_due(),
            Circuit::Adrift => Some(Command::Restore(self.books.restoration())),
            Circuit::Practising(_) => None,
        }
    }

    pub fn plan(&self, action: Action) -> Result<Plan, Refusal> {
        let deed = Deed::from(action);
        self.rule_on(&deed)?;
        let command = match deed {
            Deed::Practice { on } if on == self.is_practising() => None,
            Deed::Redo { .. }
                if self
                    .step_to_redo()
                    .is_some_and(|it| it.kind == StepKind::Finish) =>
            {
                Some(Command::Clear)
            }
            Deed::Right { .. } | Deed::Wrong { .. } | Deed::Bonus { .. } if self.is_adrift() => {
                None
            }
            _ => self.books.command_for(&deed),
        };
        let record = Record::Deed(deed);
        Ok(Plan { record, command })
    }

    /// Takes the next record of the journal. An action that would be refused changes nothing.
    pub fn apply(&mut self, record: &Record) {
        match record {
            Record::Deed(deed) => self.act(deed),
            _ if self.books.finished => {}
            Record::Event(event) => self.follow(event),
            _ if self.is_practising() => {}
            Record::EventsLost if self.is_adrift() => {}
            Record::PowerCut => {
                self.write(Line::Record(record.clone()), None);
                self.circuit = Circuit::Adrift;
            }
            Record::BoardRestarted | Record::EventsLost | Record::Unrestored(_) => {
                self.write(Line::Record(record.clone()), None);
                self.circuit = Circuit::InStep;
            }
        }
    }

    pub(super) fn rule_on(&self, deed: &Deed) -> Result<Option<Entry>, Refusal> {
        match *deed {
            Deed::Start | Deed::Pause | Deed::Clear if self.is_practising() => Ok(None),
            Deed::TakeBack { .. }
            | Deed::Redo { .. }
            | Deed::Undo { .. }
            | Deed::Right { .. }
            | Deed::Wrong { .. }
            | Deed::Foul { .. }
            | Deed::Bonus { .. }
            | Deed::ReplaceTossup
            | Deed::ReplaceBonus
                if self.is_practising() =>
            {
                Err(Refusal::Practising)
            }
            Deed::TakeBack { step } => {
                let last = self.last_step().ok_or(Refusal::NothingToUndo)?;
                Refusal::NotLastStep.unless(last.id == step).map(|()| None)
            }
            Deed::Redo { step } => {
                let is_next = self.step_to_redo().is_some_and(|next| next.id == step);
                Refusal::NothingToRedo.unless(is_next).map(|()| None)
            }
            _ => self.books.rule_on(deed),
        }
    }

    fn is_practising(&self) -> bool {
        matches!(self.circuit, Circuit::Practising(_))
    }

    fn act(&mut self, deed: &Deed) {
        if let Deed::TakeBack { step } = *deed {
            // A stored one may reach back past the starts and pauses of a clock.
            while self.taken.iter().any(|taken| taken.step.id == step) {
                self.take_back();
            }
            return;
        }
        let Ok(entry) = self.rule_on(deed) else {
            return;
        };
        match *deed {
            Deed::Redo { .. } => self.redo(),
            Deed::Practice { on } if on == self.is_practising() => {}
            Deed::Practice { on: true } => self.circuit = Circuit::Practising(0),
            Deed::Practice { on: false } => self.circuit = Circuit::Adrift,
            Deed::Start | Deed::Pause | Deed::Clear if self.is_practising() => {}
            _ => self.enter(deed, entry),
        }
    }

    fn enter(&mut self, deed: &Deed, entry: Option<Entry>) {
        let step = self.books.step_for(deed, entry);
        let clears = matches!(
            self.books.command_for(deed),
            Some(Command::Clear | Command::SetRules(_))
        );
        if matches!(deed, Deed::ClueValue { .. }) {
            self.confirm_clear();
        }
        self.taken_back.clear();
        self.write(Line::Record(Record::Deed(deed.clone())), step);
        match deed {
            Deed::Finish | Deed::Reopen | Deed::ReplaceTossup | Deed::ReplaceBonus => {
                self.circuit = Circuit::Adrift
            }
            Deed::ThrowOut { .. } if clears && !self.is_practising() => {
                self.circuit = Circuit::Adrift
            }
            _ if clears && self.circuit != Circuit::InStep => self.write(Line::Cleared, None),
            _ if clears => self.awaited = Some(StepKind::Clear),
            Deed::Start => self.awaited = Some(StepKind::Start),
            Deed::Wrong { .. } | Deed::Foul { .. } => self.awaited = Some(StepKind::Rebound),
            _ => {}
        }
    }

    /// A host who values the next clue meant the clear, so an undo goes to the judgement before it.
    fn confirm_clear(&mut self) {
        if let [.., judged, cleared] = &self.taken[..]
            && cleared.step.kind == StepKind::Clear
            && judged.step.moves_play
            && judged.step.entry.is_some_and(|entry| entry.kind.is_right())
        {
            self.taken.pop();
        }
    }

    fn follow(&mut self, event: &Event) {
        let now = event.standing;
        let mut event = *event;
        match self.circuit {
            Circuit::Practising(pressed) => {
                self.circuit = Circuit::Practising(pressed | event.presses);
                return;
            }
            _ if event.restored && self.is_as_asked(now) => {}
            // The host is holding the board's clear, which beats any order.
            _ if event.restored && now.phase == Phase::Cleared => event.restored = false,
            Circuit::InStep if !event.restored => {}
            // Or else the restoration was one that the books have since left behind.
            _ => return self.circuit = Circuit::Adrift,
        }
        self.circuit = Circuit::InStep;
        let step = self.books.step_towards(now).filter(|_| !event.restored);
        let is_verdict = now.winner != 0 && now.winner != self.books.floor.standing.winner;
        let is_ours = step.is_some_and(|step| self.awaited == Some(step.kind));
        if step.is_some() || is_verdict || event.restored {
            self.awaited = None;
        }
        if !event.restored && (is_verdict || step.is_some() && !is_ours) {
            self.taken_back.clear();
        }
        self.write(
            Line::Record(Record::Event(event)),
            step.filter(|_| !is_ours),
        );
    }

    fn is_as_asked(&self, now: Standing) -> bool {
        let asked = self.books.restoration().standing(self.books.setup.rules);
        (now.phase, now.winner, now.locked & asked.locked)
            == (asked.phase, asked.winner, asked.locked)
    }

    fn write(&mut self, line: Line, step: Option<Step>) {
        let sizes = |books: &Books| (books.ledger.entries().len(), books.buzzes.len());
        let before = sizes(&self.books);
        line.apply_to(&mut self.books);
        if let Some(step) = step {
            let after = sizes(&self.books);
            let taken = Taken {
                step,
                line: self.lines.len(),
                entries: before.0..after.0,
                buzzes: before.1..after.1,
            };
            self.take(taken);
        }
        self.lines.push(line);
    }

    fn take(&mut self, mut taken: Taken) {
        self.last_step_id += 1;
        taken.step.id = self.last_step_id;
        self.taken.push(taken);
    }

    fn take_back(&mut self) {
        let Some(taken) = self.taken.pop() else {
            return;
        };
        let (entries, buzzes) = (self.books.ledger.entries(), &self.books.buzzes);
        let (entries, buzzes) = match taken.step.moves_play {
            true => (
                &entries[taken.entries.start..],
                &buzzes[taken.buzzes.start..],
            ),
            false => (
                &entries[taken.entries.clone()],
                &buzzes[taken.buzzes.clone()],
            ),
        };
        let struck = Line::Struck(entries.to_vec(), buzzes.to_vec());
        let lines = self.replace_lines(&taken, vec![struck]);
        self.taken_back.push((taken, lines));
    }

    fn redo(&mut self) {
        if let Some((taken, lines)) = self.taken_back.pop() {
            self.replace_lines(&taken, lines);
            self.take(taken);
        }
    }

    /// Gives the lines that stood for the step until now.
    fn replace_lines(&mut self, taken: &Taken, lines: Vec<Line>) -> Vec<Line> {
        let end = match taken.step.moves_play {
            true => self.lines.len(),
            false => taken.line + 1,
        };
        let replaced = self.lines.splice(taken.line..end, lines).collect();
        self.books = Books::new(self.first_setup.clone());
        for line in &self.lines {
            line.apply_to(&mut self.books);
        }
        if taken.step.moves_play {
            self.circuit = Circuit::Adrift;
        }
        replaced
    }
}

impl Line {
    fn apply_to(&self, books: &mut Books) {
        match self {
            Self::Record(Record::Deed(deed)) => books.act(deed),
            Self::Record(Record::Event(event)) if event.restored => {
                books.follow_restoration(event.standing)
            }
            Self::Record(Record::Event(event)) => books.follow(event),
            Self::Record(Record::Unrestored(standing)) => books.make_do_with(*standing),
            Self::Record(Record::PowerCut) => books.note(EntryKind::BoardRestarted),
            Self::Record(Record::BoardRestarted) => books.lose_track(EntryKind::BoardRestarted),
            Self::Record(Record::EventsLost) => books.lose_track(EntryKind::EventsLost),
            Self::Cleared => books.clear_question(),
            Self::Struck(entries, buzzes) => {
                for &entry in entries {
                    books.ledger.write(Entry {
                        undone: true,
                        ..entry
                    });
                }
                books.buzzes.extend(buzzes);
            }
        }
    }
}
