//! Undo, redo, restarts and practice, with the circuit following.

use parlor_hdl::spec::link::Phase::{Bonus, Cleared, Open, Reading, Won};
use parlor_hdl::spec::panel::Inputs;
use parlor_hdl::spec::rules::Preset;
use parlor_hdl::spec::time::Timing;

use super::rig::Rig;
use super::{bonus, json, right, wrong};
use crate::play::step::StepKind;
use crate::{Action, Refusal};

fn after_a_buzz() -> Rig {
    let mut rig = Rig::under(Preset::QuizBowl);
    rig.press(0);
    rig
}

#[test]
fn wrong_undone_and_judged_right_closes_the_tossup_and_voids_the_buzz_between() {
    let mut rig = after_a_buzz();
    rig.act(wrong(1));
    rig.act(Action::Start);
    rig.take_back();
    rig.press(4);
    rig.take_back();
    assert_eq!((rig.circuit(), rig.buzz()), ((Won, 1, 0), 1));
    assert_eq!(rig.refusal(right(2)), Refusal::NoSuchBuzz);
    rig.act(right(1));
    rig.press(5);
    assert_eq!((rig.circuit(), rig.scores()), ((Bonus, 1, 0), vec![10, 0]));
    assert_eq!(rig.view().bonus.unwrap().part, 1);
    assert_eq!(
        (rig.view().players[4].buzzes, rig.view().players[0].buzzes),
        (0, 1)
    );
    let history = Vec::from_iter(rig.books.entries().map(|it| (it.id, it.undone)));
    assert_eq!(history, [(1, true), (2, false)]);
}

#[test]
fn right_undone_and_judged_wrong_reopens_for_the_other_team_alone() {
    let mut rig = after_a_buzz();
    rig.act(right(1));
    rig.take_back();
    rig.act(wrong(1));
    assert_eq!(rig.circuit(), (Reading, 0, 0x0f));
    rig.race(&[(0, 1), (50, 6)]);
    assert_eq!(rig.view().buzz.unwrap().seat, 6);
}

#[test]
fn power_cut_keeps_the_question_its_bonus_part_and_its_lockout() {
    let mut rig = after_a_buzz();
    rig.act(wrong(1));
    rig.cut_power();
    assert_eq!(rig.circuit(), (Reading, 0, 0x0f));
    rig.press(4);
    rig.act(right(2));
    rig.act(bonus(2, 1, true));
    rig.cut_power();
    let view = rig.view();
    assert_eq!((view.question, view.bonus.unwrap().part), (1, 2));
    assert_eq!(
        (rig.circuit(), view.players[7].presses),
        ((Bonus, 0x10, 0x0f), 0)
    );
}

#[test]
fn mistaken_start_clear_and_finish_are_named_undone_and_redone() {
    let mut rig = Rig::under(Preset::QuizBowl);
    rig.act(Action::Start);
    rig.wait(4 * Timing::REAL.second);
    rig.take_back();
    assert_eq!(rig.circuit(), (Reading, 0, 0));
    rig.press(2);
    assert_eq!(rig.view().can.redo, None);

    let slips: [(fn(&mut Rig), _); 3] = [
        (|rig| rig.act(Action::Clear), StepKind::Clear),
        (
            |rig| {
                rig.tap(Inputs {
                    clear: true,
                    ..Inputs::default()
                })
            },
            StepKind::Clear,
        ),
        (|rig| rig.act(Action::Finish), StepKind::Finish),
    ];
    for (slip, kind) in slips {
        slip(&mut rig);
        let (after, step) = (rig.view(), rig.view().can.take_back.unwrap());
        assert_eq!((step.kind, step.question), (kind, 1));
        rig.take_back();
        assert_eq!(
            rig.refusal(Action::TakeBack { step: step.id }),
            Refusal::NotLastStep
        );
        rig.redo();
        assert_eq!(
            (rig.view().question, rig.view().finished),
            (after.question, after.finished)
        );
        assert_eq!(rig.circuit(), (Reading, 0, 0));
        rig.take_back();
        assert_eq!(
            (rig.circuit(), rig.view().question, rig.buzz()),
            ((Won, 4, 0), 1, 1)
        );
    }
}

#[test]
fn undo_of_an_adjustment_keeps_the_buzz_that_came_after_it() {
    let mut rig = Rig::under(Preset::QuizBowl);
    rig.act(Action::Adjust { side: 0, points: 7 });
    rig.press(5);
    rig.take_back();
    assert_eq!((rig.scores(), rig.buzz()), (vec![0, 0], 1));
    assert!(!rig.standing.paused);
}

#[test]
fn judgements_reach_a_board_that_was_out_of_reach_once_it_is_back() {
    let mut rig = after_a_buzz();
    let offline = |rig: &mut Rig, action: Action| {
        rig.unplugged = true;
        rig.act(action);
        rig.unplugged = false;
        rig.catch_up();
    };
    offline(&mut rig, wrong(1));
    assert_eq!(rig.circuit(), (Reading, 0, 0x0f));
    rig.press(4);
    offline(&mut rig, right(2));
    rig.act(Action::Start);
    offline(&mut rig, bonus(2, 1, true));
    assert_eq!((rig.standing.phase, rig.standing.paused), (Bonus, true));
}

#[test]
fn practice_leaves_no_mark_and_gives_the_question_back() {
    let mut rig = Rig::under(Preset::TwoTeams);
    for circuit in [(Cleared, 0, 0), (Open, 0, 0)] {
        let before = rig.view();
        rig.act(Action::Practice { on: true });
        rig.act(Action::Start);
        (0..8).for_each(|seat| rig.press(seat));
        rig.act(Action::Clear);
        assert_eq!((rig.view().practice, rig.view().buzz), (Some(0xff), None));
        rig.act(Action::Practice { on: false });
        assert_eq!(rig.circuit(), circuit);
        let after = rig.view();
        assert_eq!(
            (after.question, after.people, after.history),
            (1, before.people, vec![])
        );
        rig.act(Action::Start);
    }
}

#[test]
fn clue_keeps_its_own_value_when_it_is_judged_late_or_again() {
    let mut rig = Rig::under(Preset::Jeopardy);
    let value = |question: u32, value: u32| Action::ClueValue {
        question,
        value: Some(value),
    };
    rig.act(value(1, 1000));
    rig.act(Action::Start);
    rig.press(0);
    rig.act(Action::Clear);
    rig.act(right(rig.view().unjudged[0].id));
    assert_eq!(rig.scores()[0], 1000);

    rig.act(value(2, 800));
    rig.act(Action::Start);
    rig.press(1);
    rig.act(right(2));
    assert_eq!(rig.view().clue.unwrap().question, 3);
    rig.act(Action::Clear);
    rig.act(value(3, 600));
    rig.take_back();
    rig.act(json(r#"{"type": "wrong", "buzz": 2}"#));
    assert_eq!(rig.scores()[1], -800);
}

#[test]
fn clue_value_outlasts_the_undo_of_the_start_before_it() {
    let mut rig = Rig::under(Preset::Jeopardy);
    rig.act(Action::Start);
    rig.act(json(
        r#"{"type": "clue_value", "question": 1, "value": 800}"#,
    ));
    rig.take_back();
    rig.act(Action::Start);
    rig.press(0);
    rig.act(right(1));
    assert_eq!(rig.scores()[0], 800);
}
