//! The referee, on events shaped as the circuit sends them.

use parlor_hdl::spec::link::{Command, Event, Phase, Standing};
use parlor_hdl::spec::rules::Preset;
use parlor_hdl::spec::time::{Cycles, Timing};

use super::{bonus, json, right, wrong};
use crate::EntryKind;
use crate::books::PressClass::{self, *};
use crate::{Action, Match, Record, Refusal, Setup};

const LONG_AFTER: Cycles = 1_000_000;

struct Rig {
    books: Match,
    standing: Standing,
    at: Cycles,
}

impl Rig {
    fn new(preset: Preset, phase: Phase) -> Self {
        let mut rig = Self {
            books: Match::new(Setup::new(preset)),
            standing: Standing::default(),
            at: 0,
        };
        rig.enter(phase, 0);
        rig
    }

    fn press(&mut self, after: Cycles, presses: u8) {
        self.at += after;
        self.books.apply(&Record::Event(Event {
            number: 0,
            at: self.at % (Timing::REAL.tick << 32),
            presses,
            standing: self.standing,
            restored: false,
        }));
    }

    fn enter(&mut self, phase: Phase, winner: u8) {
        self.standing.interrupted = winner != 0 && self.standing.phase == Phase::Reading;
        (self.standing.phase, self.standing.winner) = (phase, winner);
        self.press(3, 0);
    }

    fn buzz(&mut self, seat: u8) {
        self.press(LONG_AFTER, 1 << seat);
        self.enter(Phase::Won, 1 << seat);
    }

    #[track_caller]
    fn act(&mut self, action: Action) -> Vec<Command> {
        let plan = self.books.plan(action).unwrap();
        plan.records.iter().for_each(|it| self.books.apply(it));
        Vec::from_iter(plan.command.or(self.books.sync.owed(self.books.books())))
    }

    #[track_caller]
    fn refusal(&self, action: Action) -> Refusal {
        self.books.plan(action).unwrap_err()
    }

    fn undo(&mut self) -> Vec<Command> {
        let step = self.books.view().can.take_back.unwrap().id;
        self.act(Action::TakeBack { step })
    }

    fn scores(&self) -> Vec<i64> {
        self.books.sides().iter().map(|side| side.score).collect()
    }

    fn awaiting(&self) -> Option<u32> {
        self.books.view().buzz.map(|buzz| buzz.id)
    }

    fn classes(&self) -> Vec<(usize, PressClass)> {
        let presses = self.books.view().presses.into_iter();
        presses.map(|press| (press.seat, press.class)).collect()
    }
}

#[test]
fn quiz_bowl_question_runs_from_interruption_to_bonus() {
    let mut rig = Rig::new(Preset::QuizBowl, Phase::Reading);
    rig.buzz(1);
    assert_eq!(rig.act(wrong(1)), [Command::Rebound]);
    rig.enter(Phase::Reading, 0);
    rig.buzz(5);
    assert_eq!(rig.refusal(bonus(2, 1, true)), Refusal::NoBonusDue);
    let power = json(r#"{"type": "right", "buzz": 2, "power": true}"#);
    assert_eq!(rig.act(power), [Command::Bonus]);
    rig.enter(Phase::Bonus, 1 << 5);
    assert_eq!(rig.act(bonus(2, 1, true)), [Command::Bonus]);
    assert_eq!(rig.refusal(bonus(2, 1, true)), Refusal::AlreadyJudged);
    assert_eq!(rig.books.view().bonus.unwrap().part, 2);
    rig.act(bonus(2, 2, false));
    assert_eq!(rig.act(bonus(2, 3, true)), [Command::Pause]);
    assert_eq!(rig.refusal(bonus(2, 4, true)), Refusal::NoBonusDue);
    assert_eq!(rig.scores(), [-5, 35]);
    let scorer = &rig.books.players()[5];
    assert_eq!((scorer.points, scorer.right, scorer.powers), (15, 1, 1));
    rig.enter(Phase::Cleared, 0);
    assert_eq!(rig.books.view().question, 2);
    assert_eq!(rig.classes(), []);
}

#[test]
fn two_wrong_answers_cost_what_the_preset_says() {
    for (preset, phase, scores) in [
        (Preset::QuizBowl, Phase::Reading, [-5, 0]),
        (Preset::QuizBowl, Phase::Open, [0, 0]),
        (Preset::ScienceBowl, Phase::Reading, [4, 4]),
        (Preset::ScienceBowl, Phase::Open, [0, 0]),
        (Preset::TwoTeams, Phase::Open, [-10, -10]),
    ] {
        let mut rig = Rig::new(preset, phase);
        for (buzz, seat) in [(1, 0), (2, 7)] {
            rig.buzz(seat);
            rig.act(wrong(buzz));
            rig.enter(phase, 0);
        }
        assert_eq!(rig.scores(), scores, "{preset:?} {phase:?}");
    }
}

#[test]
fn clue_value_is_lost_and_won() {
    let mut rig = Rig::new(Preset::Jeopardy, Phase::Open);
    rig.buzz(0);
    rig.act(json(r#"{"type": "wrong", "buzz": 1, "value": 800}"#));
    rig.enter(Phase::Open, 0);
    rig.buzz(1);
    let huge = json(r#"{"type": "right", "buzz": 2, "value": 4000000000}"#);
    assert_eq!(rig.refusal(huge), Refusal::BadPoints);
    let commands = rig.act(json(r#"{"type": "right", "buzz": 2, "value": 800}"#));
    assert_eq!(commands, [Command::Pause]);
    assert_eq!(rig.scores()[..3], [-800, 800, 0]);
}

#[test]
fn foul_takes_only_its_penalty_and_keeps_the_question_number() {
    let mut rig = Rig::new(Preset::Knowledge, Phase::Reading);
    rig.press(LONG_AFTER, 1 << 2);
    rig.press(1, 1 << 3);
    rig.enter(Phase::Foul, 1 << 2);
    assert_eq!(rig.classes(), [(2, Foul), (3, Early)]);
    assert_eq!(rig.refusal(right(1)), Refusal::IsFoul);
    assert_eq!(rig.act(Action::Foul { buzz: 1 }), [Command::Rebound]);
    rig.enter(Phase::Cleared, 0);
    assert_eq!((rig.scores()[2], rig.books.view().question), (-10, 1));
}

#[test]
fn repeated_judgement_or_undo_counts_once() {
    let mut rig = Rig::new(Preset::TwoTeams, Phase::Open);
    rig.buzz(0);
    rig.act(right(1));
    assert_eq!(rig.refusal(right(1)), Refusal::AlreadyJudged);
    assert_eq!(rig.refusal(wrong(1)), Refusal::AlreadyJudged);
    rig.act(Action::Adjust { side: 1, points: 7 });
    let step = rig.books.view().can.take_back.unwrap().id;
    rig.undo();
    assert_eq!(rig.refusal(Action::TakeBack { step }), Refusal::NotLastStep);
    assert_eq!(rig.scores(), [10, 0]);
    rig.undo();
    assert_eq!(rig.scores(), [0, 0]);
}

#[test]
fn winner_cleared_on_the_board_scores_nothing_until_judged() {
    let mut rig = Rig::new(Preset::TwoTeams, Phase::Open);
    rig.buzz(4);
    rig.enter(Phase::Cleared, 0);
    assert_eq!((rig.scores(), rig.awaiting()), (vec![0, 0], None));
    assert_eq!(rig.books.view().unjudged[0].seat, 4);
    assert_eq!(rig.act(right(1)), []);
    assert_eq!(rig.scores(), [0, 10]);
    assert_eq!(rig.books.entries().next().unwrap().question, 1);
}

#[test]
fn restart_keeps_the_buzz_and_the_same_seat_can_win_afresh() {
    for mark in [Record::BoardRestarted, Record::EventsLost] {
        let mut rig = Rig::new(Preset::TwoTeams, Phase::Open);
        rig.buzz(4);
        rig.books.apply(&mark);
        assert_eq!(rig.books.view().unjudged[0].id, 1);
        assert_eq!(rig.act(wrong(1)), []);
        rig.enter(Phase::Won, 1 << 4);
        assert_eq!(rig.awaiting(), Some(2));
    }
}

#[test]
fn presses_are_classed_with_exact_margins_across_the_timestamp_wrap() {
    let mut rig = Rig::new(Preset::Singles, Phase::Cleared);
    rig.at = (Timing::REAL.tick << 32) - 50;
    rig.press(0, 1 << 7);
    rig.standing.paused = true;
    rig.enter(Phase::Open, 0);
    rig.press(7, 1 << 6);
    (rig.standing.paused, rig.standing.locked) = (false, 1 << 5);
    rig.press(90, 0b0010_0011);
    rig.press(1, 1 << 2);
    rig.enter(Phase::Won, 1 << 1);
    rig.press(96, 1 << 3);
    let presses = rig.books.view().presses.into_iter();
    let seen = presses.map(|press| (press.seat, press.class, press.margin, press.behind_winner));
    let expected = [
        (7, Early, 0, None),
        (6, Paused, 10, None),
        (0, Tie, 100, Some(0)),
        (1, Won, 100, Some(0)),
        (5, LockedOut, 100, Some(0)),
        (2, Later, 101, Some(1)),
        (3, Later, 200, Some(100)),
    ];
    assert_eq!(seen.collect::<Vec<_>>(), expected);
}

#[test]
fn press_with_no_verdict_at_the_deadline_is_late() {
    let mut rig = Rig::new(Preset::Classic, Phase::Open);
    rig.press(LONG_AFTER, 1);
    rig.enter(Phase::TimedOut, 0);
    rig.press(LONG_AFTER, 2);
    assert_eq!(rig.classes(), [(0, Late), (1, Late)]);
    assert_eq!(rig.books.view().history[0].kind, EntryKind::TimedOut);
    assert_eq!(rig.refusal(Action::Start), Refusal::CannotStart);
}

#[test]
fn hammering_is_counted_but_cannot_flood_the_order_or_hide_a_win() {
    let mut rig = Rig::new(Preset::Classic, Phase::Cleared);
    (0..100).for_each(|_| rig.press(LONG_AFTER, 1));
    rig.enter(Phase::Open, 0);
    rig.buzz(0);
    (0..100).for_each(|_| rig.press(LONG_AFTER, 1));
    assert_eq!(rig.classes().len(), 17);
    assert!(rig.classes().contains(&(0, Won)));
    let player = &rig.books.players()[0];
    assert_eq!((player.presses, player.early), (201, 100));
}

#[test]
fn what_is_out_of_range_or_too_late_is_refused() {
    let mut rig = Rig::new(Preset::TwoTeams, Phase::Cleared);
    let setup = Box::new(Setup::new(Preset::Singles));
    let singles = Action::Revise { setup };
    let adjust = |side: usize, points: i32| Action::Adjust { side, points };
    assert_eq!(rig.refusal(adjust(2, 1)), Refusal::NoSuchSide);
    assert_eq!(rig.refusal(adjust(0, i32::MIN)), Refusal::BadPoints);
    assert_eq!(rig.refusal(right(0)), Refusal::NoSuchBuzz);
    assert_eq!(rig.refusal(Action::Pause), Refusal::CannotPause);
    rig.act(adjust(0, 1));
    assert_eq!(rig.refusal(singles.clone()), Refusal::TeamsFixed);
    assert_eq!(rig.undo(), []);
    rig.act(singles);
    rig.act(Action::Finish);
    assert_eq!(rig.refusal(Action::Clear), Refusal::MatchFinished);

    let mut setup = Setup::new(Preset::Classic);
    setup.rules.buzz = 0;
    assert_eq!(setup.check(), Err(Refusal::BadRules));
    setup.players[0] = "a\nb".into();
    assert_eq!(setup.check(), Err(Refusal::BadName));
}

#[test]
fn view_does_not_grow_with_the_match() {
    let mut rig = Rig::new(Preset::TwoTeams, Phase::Open);
    let mut sizes = Vec::new();
    for buzz in 1..=400 {
        rig.buzz(0);
        rig.act(wrong(buzz));
        rig.enter(Phase::Cleared, 0);
        rig.enter(Phase::Open, 0);
        sizes.push(rig.books.view().history.len());
    }
    assert_eq!((sizes[30], sizes[399], rig.scores()[0]), (24, 24, -4000));
}
