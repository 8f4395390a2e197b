//! How each record changes a match.

use parlor_hdl::spec::link::{Event, Phase, Standing};
use parlor_hdl::spec::panel::SEATS;
use serde::Serialize;

use super::action::{Action, Record};
use super::ledger::{Entry, EntryKind, Ledger};
use super::press_order::{Press, PressClass, PressOrder, seats_in};
use super::setup::{Setup, seats_per_side};

/// A verdict of the circuit, for the host to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Buzz {
    /// Counts from 1 through the match.
    pub id: u32,
    pub question: u32,
    pub seat: usize,
    /// It came before start.
    pub interrupted: bool,
    /// It takes the foul penalty, and no other judgement.
    pub foul: bool,
    pub tie: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// With the names and rules as they are now.
    pub(super) setup: Setup,
    pub(super) finished: bool,
    pub(super) ledger: Ledger,
    pub(super) buzzes: Vec<Buzz>,
    /// The buzz that the circuit is holding.
    pub(super) held: Option<u32>,
    /// The buzz that the host is dealing with: the newest, or the last judged or undone.
    pub(super) in_hand: Option<u32>,
    pub(super) standing: Standing,
    pub(super) order: PressOrder,
    pub(super) presses_by_seat: [u32; SEATS],
    pub(super) early_by_seat: [u32; SEATS],
    past_orders: Vec<PressOrder>,
    /// The question has been started or answered, so the next clear ends it.
    begun: bool,
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            finished: false,
            ledger: Ledger::default(),
            buzzes: Vec::new(),
            held: None,
            in_hand: None,
            standing: Standing::default(),
            order: PressOrder::default(),
            presses_by_seat: [0; SEATS],
            early_by_seat: [0; SEATS],
            past_orders: Vec::new(),
            begun: false,
        }
    }

    /// The names, rules and points now in force.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// The whole score sheet, oldest first.
    pub fn entries(&self) -> &[Entry] {
        self.ledger.entries()
    }

    /// The press order of each question that was played.
    pub fn questions(&self) -> impl Iterator<Item = &[Press]> {
        let current = self.begun.then_some(&self.order);
        let orders = self.past_orders.iter().chain(current);
        orders.map(PressOrder::presses)
    }

    /// Takes the next record of the journal. An action that would be refused changes nothing.
    pub fn apply(&mut self, record: &Record) {
        match record {
            _ if self.finished => {}
            Record::Event(event) => self.follow(event),
            Record::BoardRestarted => self.lose_track(EntryKind::BoardRestarted),
            Record::EventsLost => self.lose_track(EntryKind::EventsLost),
            Record::Action(action) => self.act(action),
        }
    }

    pub(super) fn question(&self) -> u32 {
        self.past_orders.len() as u32 + 1
    }

    pub(super) fn side_count(&self) -> usize {
        SEATS / seats_per_side(self.setup.rules.teams)
    }

    pub(super) fn side_of(&self, seat: usize) -> usize {
        seat / seats_per_side(self.setup.rules.teams)
    }

    pub(super) fn buzz(&self, id: u32) -> Option<Buzz> {
        self.buzzes.get(id.checked_sub(1)? as usize).copied()
    }

    fn follow(&mut self, event: &Event) {
        let now = event.standing;
        let before = std::mem::replace(&mut self.standing, now);
        match now.phase {
            phase if phase == before.phase => {}
            Phase::Cleared => self.clear_question(),
            Phase::TimedOut => {
                self.order.time_out();
                // The circuit also ends a question this way when every side is locked out.
                if now.locked != u8::MAX {
                    self.note(EntryKind::TimedOut);
                }
            }
            _ => {}
        }
        self.begun |= !matches!(now.phase, Phase::Cleared | Phase::Reading | Phase::Foul);
        if now.winner != before.winner {
            let winner = seats_in(now.winner).next();
            self.held = winner.map(|seat| self.take_verdict(seat, event));
        }
        for seat in seats_in(event.presses) {
            let class = self.order.add(seat, event);
            self.presses_by_seat[seat] += 1;
            self.early_by_seat[seat] += u32::from(class == PressClass::Early);
        }
    }

    fn take_verdict(&mut self, seat: usize, event: &Event) -> u32 {
        let id = self.buzzes.len() as u32 + 1;
        self.buzzes.push(Buzz {
            id,
            question: self.question(),
            seat,
            interrupted: event.standing.interrupted,
            foul: event.standing.phase == Phase::Foul,
            tie: event.standing.tie,
        });
        self.order.decide(seat, event);
        self.in_hand = Some(id);
        id
    }

    /// A question that never began, such as one cleared after a foul, keeps its number.
    fn clear_question(&mut self) {
        let order = std::mem::take(&mut self.order);
        if std::mem::take(&mut self.begun) {
            self.past_orders.push(order);
        }
        self.in_hand = None;
    }

    /// Whatever the circuit reports next is a new question, but the host can still judge the buzz
    /// in hand.
    fn lose_track(&mut self, why: EntryKind) {
        self.note(why);
        let in_hand = self.in_hand;
        self.clear_question();
        self.in_hand = in_hand;
        self.held = None;
        self.standing = Standing::default();
    }

    fn note(&mut self, kind: EntryKind) {
        self.ledger.write(self.ledger.blank(self.question(), kind));
    }

    fn act(&mut self, action: &Action) {
        let Ok(entry) = self.rule_on(action) else {
            return;
        };
        if let Some(entry) = entry {
            self.in_hand = entry.buzz.or(self.in_hand);
            self.ledger.write(entry);
        }
        match action {
            // Clearing a cleared circuit makes no event.
            Action::Clear if self.standing.phase == Phase::Cleared => self.clear_question(),
            Action::Undo { .. } => {
                let buzz = self.ledger.undo_last().and_then(|entry| entry.buzz);
                self.in_hand = buzz.or(self.in_hand);
            }
            Action::Rename {
                title,
                players,
                teams,
            } => {
                self.setup.title.clone_from(title);
                self.setup.players.clone_from(players);
                self.setup.teams.clone_from(teams);
            }
            Action::SetRules { rules, points } => {
                self.setup.rules = *rules;
                self.setup.points = *points;
            }
            Action::Finish => self.finished = true,
            _ => {}
        }
    }
}
