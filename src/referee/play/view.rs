//! A match as the pages and the exports see it. Seats and sides count from 0.

use parlor_hdl::spec::panel::SEATS;
use serde::Serialize;

use super::amendment::QuestionSheet;
use super::bonus::BonusPart;
use super::format::Period;
use super::ledger::Entry;
use super::press_order::Press;
use super::question::Buzz;
use super::record::Deed;
use super::script::{Script, Shown};
use super::setup::Setup;
use super::sides::Side;
use super::statistics::Player;
use super::step::Step;
use super::timeline::{Circuit, Match};

const RECENT_BUZZES: usize = 8;

/// The books alone. The phase and the clock come from the circuit's own state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct View {
    /// The title, names, rules and points now in force.
    pub setup: Setup,
    pub finished: bool,
    /// Counts from 1, and goes up when a question that was started or answered is cleared.
    pub question: u32,
    /// How many questions have begun, those thrown out included.
    pub played: usize,
    pub period: Period,
    /// No press begins a question until the host reads on.
    pub on_break: bool,
    /// A question has begun, or holds a buzz or a lockout, and has yet to be cleared.
    pub in_question: bool,
    /// Who has each seat for this question. A substitute is here from the next one on.
    pub lineup: [String; SEATS],
    pub sides: Vec<Side>,
    /// Whoever is in each of the eight seats.
    pub players: Vec<Player>,
    /// Those and the bench, by id.
    pub people: Vec<Player>,
    /// The buzz awaiting judgement. After an undo, that is the undone one.
    pub buzz: Option<Buzz>,
    /// The bonus part awaiting judgement.
    pub bonus: Option<BonusPart>,
    /// Other recent buzzes that have had no judgement and can still get one, newest first.
    pub unjudged: Vec<Buzz>,
    pub can: Allowed,
    /// Those of this question, in order.
    pub presses: Vec<Press>,
    /// The score sheet, newest first.
    pub history: Vec<Entry>,
    /// Under `points.by_clue`, the clue that the host would now give a value.
    pub clue: Option<Clue>,
    /// What the wall may show of a packet.
    pub shown: Option<Shown>,
    /// In practice, the seats that have pressed, a bit each.
    pub practice: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Clue {
    pub question: u32,
    pub value: Option<u32>,
}

/// What the host may do now. The actions not listed are open until the match is finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Allowed {
    pub start: bool,
    pub pause: bool,
    pub clear: bool,
    /// This and the next three are judgements of `View::buzz`.
    pub right: bool,
    pub power: bool,
    pub wrong: bool,
    pub foul: bool,
    pub take_back: Option<Step>,
    pub redo: Option<Step>,
    pub substitute: bool,
}

impl Match {
    /// The names, rules and points now in force.
    pub fn setup(&self) -> &Setup {
        &self.books.setup
    }

    pub fn is_finished(&self) -> bool {
        self.books.finished
    }

    /// The whole score sheet, oldest first.
    pub fn entries(&self) -> &[Entry] {
        self.books.ledger.entries()
    }

    pub fn sheet(&self) -> Vec<QuestionSheet> {
        self.books.sheet()
    }

    pub fn script(&self) -> Option<Script> {
        self.books.script()
    }

    /// How many were played and not thrown out.
    pub fn questions_heard(&self) -> usize {
        self.books
            .questions()
            .filter(|(_, it)| it.was_heard())
            .count()
    }

    /// That of each question that was played.
    pub fn press_orders(&self) -> impl Iterator<Item = &[Press]> {
        let played = self.books.questions().filter(|(_, it)| it.begun);
        played.map(|(_, question)| question.order.presses())
    }

    pub fn sides(&self) -> Vec<Side> {
        self.books.sides()
    }

    pub fn players(&self) -> Vec<Player> {
        Vec::from(self.books.people.seated.map(|id| self.books.player(id)))
    }

    pub fn people(&self) -> Vec<Player> {
        let ids = 0..self.books.people.all.len();
        ids.map(|id| self.books.player(id)).collect()
    }

    pub fn view(&self) -> View {
        let books = &self.books;
        let practice = match self.circuit {
            Circuit::Practising(pressed) => Some(pressed),
            Circuit::InStep | Circuit::Adrift => None,
        };
        let in_play = !books.finished && practice.is_none();
        let awaiting = |id: u32| books.buzz(id).filter(|_| in_play && !books.is_judged(id));
        let buzz = [books.in_hand, books.floor.held]
            .into_iter()
            .flatten()
            .find_map(awaiting);
        let recent_buzzes = books.buzzes.iter().rev().take(RECENT_BUZZES);
        let clue = books.number() + u32::from(books.is_over());
        View {
            setup: books.setup.clone(),
            finished: books.finished,
            question: books.number(),
            played: self.press_orders().count(),
            on_break: books.is_untouched()
                && matches!(books.period(), Period::HalfTime | Period::FullTime),
            in_question: !books.finished && !books.is_untouched(),
            lineup: books
                .open
                .lineup
                .map(|id| books.people.all[id].name.clone()),
            sides: self.sides(),
            players: self.players(),
            people: self.people(),
            buzz,
            bonus: books
                .in_hand
                .filter(|_| in_play)
                .and_then(|buzz| books.part_due(buzz)),
            // To leave a foul unjudged is to waive it.
            unjudged: (recent_buzzes.filter_map(|other| awaiting(other.id)))
                .filter(|other| !other.foul && Some(*other) != buzz)
                .collect(),
            can: self.allowed(buzz),
            presses: books.open.order.presses().to_vec(),
            history: self.entries().iter().rev().copied().collect(),
            clue: books.setup.points.by_clue.then(|| Clue {
                question: clue,
                value: books.clue_values.get(&clue).copied(),
            }),
            period: books.period(),
            shown: books.shown(),
            practice,
        }
    }

    fn allowed(&self, awaiting: Option<Buzz>) -> Allowed {
        let allows = |deed: Deed| self.rule_on(&deed).is_ok();
        // No buzz has the id 0.
        let (buzz, value) = (awaiting.map_or(0, |buzz| buzz.id), None);
        let right = |power: bool| allows(Deed::Right { buzz, power, value });
        let mut bench = self
            .setup()
            .bench
            .iter()
            .filter_map(|reserve| reserve.person);
        Allowed {
            start: allows(Deed::Start),
            pause: allows(Deed::Pause),
            clear: allows(Deed::Clear),
            right: right(false),
            power: right(true),
            wrong: allows(Deed::Wrong { buzz, value }),
            foul: allows(Deed::Foul { buzz }),
            take_back: (self.last_step()).filter(|step| allows(Deed::TakeBack { step: step.id })),
            redo: (self.step_to_redo()).filter(|step| allows(Deed::Redo { step: step.id })),
            substitute: bench.any(|person| {
                let seat = self.books.people.all[person].seat;
                allows(Deed::Substitute { seat, person })
            }),
        }
    }
}
