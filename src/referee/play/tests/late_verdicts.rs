//! Verdicts that come after the question has moved on.

use parlor_hdl::spec::link::Phase::{Bonus, Reading, Won};
use parlor_hdl::spec::panel::Button;
use parlor_hdl::spec::rules::Preset;

use super::moves::Move;
use super::rig::Rig;
use super::{bonus, right, wrong};
use crate::{Action, Refusal};

fn cleared_unjudged() -> Rig {
    let mut rig = Rig::under(Preset::QuizBowl);
    Move::Packet(20).play(&mut rig);
    rig.press(0);
    rig.act(Action::Clear);
    rig
}

#[test]
fn late_right_between_questions_gets_the_floor_for_its_bonus() {
    let mut rig = cleared_unjudged();
    rig.act(right(1));
    rig.act(Action::Start);
    rig.press(4);
    assert_eq!((rig.circuit(), rig.standing.paused), ((Bonus, 1, 0), false));
    assert_eq!(rig.books.script().unwrap().bonus.unwrap().number, 1);
    (0..3).for_each(|_| rig.judge_part(true));
    rig.act(Action::Clear);
    let (view, next) = (rig.view(), rig.books.script().unwrap().tossup.unwrap());
    assert_eq!((view.question, view.played, next.number), (2, 1, 2));
    assert_eq!(
        (rig.scores(), rig.circuit()),
        (vec![70, 0], (Reading, 0, 0))
    );
}

#[test]
fn bonus_that_is_late_or_cut_short_waits_on_the_sheet_for_the_next_gap() {
    let mut rig = cleared_unjudged();
    rig.press(4);
    rig.act(right(1));
    let view = rig.view();
    assert_eq!(
        (
            view.buzz.unwrap().id,
            view.bonus,
            view.unjudged_parts[0].side
        ),
        (2, None, 0)
    );
    assert_eq!(
        rig.refusal(Action::RecallBonus { buzz: 1 }),
        Refusal::QuestionInPlay
    );
    rig.act(right(2));
    rig.judge_part(true);
    rig.act(Action::Clear);
    let waiting = rig.view().unjudged_parts.into_iter();
    assert!(
        waiting
            .map(|it| (it.question, it.side, it.part))
            .eq([(2, 1, 2), (1, 0, 1)])
    );
    rig.act(bonus(2, 2, true));
    rig.act(Action::RecallBonus { buzz: 1 });
    rig.judge_part(true);
    assert_eq!((rig.scores(), rig.circuit()), (vec![30, 50], (Bonus, 1, 0)));
}

fn two_buzzes_unjudged() -> Rig {
    let mut rig = Rig::under(Preset::TwoTeams);
    rig.act(Action::Start);
    rig.press(0);
    Move::BoardButton(Button::Rebound).play(&mut rig);
    assert_eq!(rig.buzz(), 1);
    rig.press(4);
    rig
}

#[test]
fn question_has_one_right_answer() {
    let mut rig = two_buzzes_unjudged();
    rig.act(right(2));
    Move::BoardButton(Button::Rebound).play(&mut rig);
    assert_eq!(rig.circuit(), (Won, 0x10, 0x0f));
    rig.act(Action::Clear);
    assert_eq!(
        (rig.refusal(right(1)), rig.view().can.late_right),
        (Refusal::TossupWon, vec![])
    );
    rig.act(wrong(1));
    assert_eq!(rig.scores(), [-10, 10]);
}

#[test]
fn right_answer_voids_those_that_came_after_it() {
    let mut rig = two_buzzes_unjudged();
    rig.act(wrong(2));
    rig.act(right(1));
    assert_eq!((rig.scores(), rig.circuit().1), (vec![10, 0], 1));
    rig.take_back();
    assert_eq!(rig.scores(), [0, -10]);
}
