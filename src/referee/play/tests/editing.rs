//! Amendments, thrown-out questions and substitutes.

use parlor_hdl::spec::link::Phase;
use parlor_hdl::spec::rules::Preset;

use super::rig::Rig;
use super::{bonus, right, wrong};
use crate::terms::Judgement;
use crate::terms::{Amendment, Answer};
use crate::{Action, Refusal, Reserve, Setup};

const ZOE: usize = 8;

/// Seat 0 was wrong, and seat 4 right with two parts of three. Zoe is on the second team's bench.
fn after_a_question() -> Rig {
    let mut setup = Setup::new(Preset::QuizBowl);
    setup.players[4] = "Eve".into();
    setup.bench.push(Reserve {
        name: "Zoe".into(),
        side: 1,
        person: None,
    });
    let mut rig = Rig::new(setup);
    rig.press(0);
    rig.act(wrong(1));
    rig.press(4);
    rig.act(right(2));
    (1..=3).for_each(|part| rig.act(bonus(2, part, part < 3)));
    rig.act(Action::Clear);
    assert_eq!(rig.scores(), [-5, 30]);
    rig
}

fn edited(rig: &Rig, edit: impl FnOnce(&mut Amendment)) -> Action {
    let mut record = rig.books.sheet().remove(0).record;
    edit(&mut record);
    Action::Amend(record)
}

fn struck(rig: &Rig) -> Vec<u32> {
    let entries = rig.books.entries();
    entries.filter(|it| it.undone).map(|it| it.id).collect()
}

#[test]
fn amendment_changes_only_what_differs_keeps_both_versions_and_can_be_undone() {
    let mut rig = after_a_question();
    rig.press(6);
    let action = edited(&rig, |record| {
        (record.answers[1].person, record.answers[1].judgement) = (5, Some(Judgement::Power));
        record.bonus[0] = false;
    });
    rig.act(action.clone());
    assert_eq!((rig.scores(), struck(&rig)), (vec![-5, 25], vec![2, 3]));
    let people = rig.books.people();
    assert_eq!(
        (people[4].buzzes, people[5].buzzes, people[5].powers),
        (0, 1, 1)
    );
    assert_eq!(Action::Amend(rig.books.sheet().remove(0).record), action);
    assert_eq!(rig.view().buzz.unwrap().seat, 6);
    rig.take_back();
    assert_eq!((rig.scores(), struck(&rig)), (vec![-5, 30], vec![6, 7]));
}

#[test]
fn finished_match_is_amended_to_its_last_question() {
    let mut rig = after_a_question();
    rig.press(1);
    rig.act(Action::Finish);
    let mut record = rig.books.sheet().remove(1).record;
    record.answers[0].judgement = Some(Judgement::Wrong);
    let judgement = Some(Judgement::Right);
    record.answers.push(Answer {
        buzz: None,
        person: ZOE,
        interrupted: false,
        judgement,
        word: None,
    });
    rig.act(Action::Amend(record));
    assert_eq!((rig.scores(), rig.view().finished), (vec![-10, 40], true));
    let people = rig.books.people();
    assert_eq!(
        (people[ZOE].heard, people[ZOE].points, people[4].heard),
        (1, 10, 1)
    );
}

#[test]
fn amendment_that_makes_no_sense_is_refused() {
    let rig = after_a_question();
    let cases: [(fn(&mut Amendment), _); 7] = [
        (|it| it.question = 2, Refusal::QuestionInPlay),
        (|it| it.question = 0, Refusal::NoSuchQuestion),
        (|it| it.value = Some(5), Refusal::NoClueValues),
        (|it| it.answers[0].person = 9, Refusal::NoSuchPerson),
        (|it| it.answers[0].buzz = Some(2), Refusal::NoSuchBuzz),
        (|it| it.answers.reverse(), Refusal::BadAnswers),
        (|it| it.bonus.push(true), Refusal::BadAnswers),
    ];
    for (edit, refusal) in cases {
        assert_eq!(rig.refusal(edited(&rig, edit)), refusal);
    }
}

#[test]
fn thrown_out_question_counts_for_nothing_and_the_open_one_keeps_its_number() {
    let mut rig = after_a_question();
    rig.press(5);
    rig.act(wrong(3));
    rig.act(Action::ThrowOut { question: 2 });
    assert_eq!(
        (rig.view().question, rig.circuit()),
        (2, (Phase::Reading, 0, 0))
    );
    rig.act(Action::ThrowOut { question: 1 });
    assert_eq!((rig.scores(), rig.books.questions_heard()), (vec![0, 0], 0));
    assert!(
        rig.books
            .people()
            .iter()
            .all(|it| it.buzzes + it.heard == 0)
    );
    rig.take_back();
    rig.take_back();
    assert_eq!(
        (rig.scores(), rig.circuit()),
        (vec![-5, 25], (Phase::Reading, 0, 0xf0))
    );
}

#[test]
fn substitute_has_their_own_points_and_a_respelling_changes_a_name_throughout() {
    let mut rig = after_a_question();
    let substitute = |seat: usize| Action::Substitute { seat, person: ZOE };
    assert_eq!(rig.refusal(substitute(0)), Refusal::NotOnBench);
    rig.act(substitute(4));
    assert_eq!(rig.refusal(substitute(5)), Refusal::NotOnBench);
    for _ in 0..2 {
        rig.press(4);
        assert_eq!(
            rig.refusal(Action::Substitute { seat: 4, person: 4 }),
            Refusal::QuestionInPlay
        );
        rig.act(wrong(rig.buzz()));
        rig.act(Action::Clear);
    }
    let mut setup = Box::new(rig.view().setup);
    assert_eq!((&*setup.players[4], &*setup.bench[0].name), ("Zoe", "Eve"));
    (setup.players[4], setup.bench[0].name) = ("Zoë".into(), "Ève".into());
    rig.act(Action::Revise { setup });
    let people = rig.books.people();
    let line = |id: usize| {
        (
            &*people[id].name,
            people[id].heard,
            people[id].points,
            people[id].presses,
        )
    };
    assert_eq!(
        [line(4), line(ZOE)],
        [("Ève", 1, 10, 1), ("Zoë", 2, -10, 2)]
    );
}

#[test]
fn bonus_changes_sides_only_if_the_edit_says_so() {
    let mut rig = after_a_question();
    let make_neg_right = |record: &mut Amendment| {
        record.answers.truncate(1);
        record.answers[0].judgement = Some(Judgement::Right);
    };
    assert_eq!(
        rig.refusal(edited(&rig, make_neg_right)),
        Refusal::BonusChangesHands
    );
    rig.act(edited(&rig, |record| {
        make_neg_right(record);
        record.bonus_side = Some(0);
    }));
    assert_eq!(rig.scores(), [30, 0]);
}

#[test]
fn question_that_was_thrown_out_comes_back_whole() {
    let mut rig = after_a_question();
    let before = (rig.books.sheet(), rig.books.people(), rig.scores());
    (0..2).for_each(|_| rig.act(Action::ThrowOut { question: 1 }));
    rig.act(Action::Amend(
        rig.books.sheet().remove(0).discarded.unwrap(),
    ));
    assert_eq!(
        (rig.books.sheet(), rig.books.people(), rig.scores()),
        before
    );
}

#[test]
fn foul_and_lockout_follow_a_player_to_another_seat() {
    let mut setup = Setup::new(Preset::Knowledge);
    setup.players[..3].clone_from_slice(&["Ann", "Bo", "Cy"].map(String::from));
    let mut rig = Rig::new(setup.clone());
    rig.press(0);
    rig.act(Action::Foul { buzz: 1 });
    setup.players.swap(0, 1);
    rig.act(Action::Revise {
        setup: Box::new(setup),
    });
    let ann = &rig.view().players[1];
    assert_eq!(
        (&*ann.name, ann.fouls, ann.presses, ann.points),
        ("Ann", 1, 1, -10)
    );
    assert_eq!((&rig.scores()[..2], rig.circuit().2), (&[0, -10][..], 0b10));
    rig.take_back();
    assert_eq!((&rig.scores()[..2], rig.circuit().2), (&[-10, 0][..], 0b01));
}

#[test]
fn answer_stays_in_its_players_name_until_the_question_is_cleared() {
    let mut rig = after_a_question();
    rig.press(4);
    rig.act(right(3));
    (0..3).for_each(|_| rig.judge_part(false));
    rig.act(Action::Substitute {
        seat: 4,
        person: ZOE,
    });
    assert_eq!(rig.view().lineup[4], 4);
    rig.act(Action::Clear);
    assert_eq!(rig.view().lineup[4], ZOE);
}
