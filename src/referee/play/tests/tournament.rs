//! Regulation, half time, overtime and bouncebacks.

use parlor_hdl::spec::link::Phase;
use parlor_hdl::spec::rules::Preset;

use super::rig::Rig;
use super::{right, wrong};
use crate::books::Period::{self, FullTime, HalfTime, Overtime, Regulation};
use crate::{Action, Format, MatchPreset, Refusal, Setup};

fn of_two_questions(overtime: Option<crate::Overtime>) -> Rig {
    let mut setup = Setup::new(MatchPreset::Acf);
    setup.format = Format {
        questions: Some(2),
        half_time: Some(1),
        overtime,
        ..setup.format
    };
    Rig::new(setup)
}

/// Someone answers rightly, or nobody buzzes. Gives the period of the next question.
fn play(rig: &mut Rig, seat: Option<u8>) -> Period {
    rig.read_on();
    match seat {
        Some(seat) => {
            rig.press(seat);
            rig.act(right(rig.buzz()));
        }
        None => rig.act(Action::Start),
    }
    rig.act(Action::Clear);
    rig.view().period
}

#[test]
fn regulation_has_its_half_time_and_does_not_count_a_question_thrown_out() {
    let mut rig = of_two_questions(Some(crate::Overtime::Acf));
    assert_eq!(
        [play(&mut rig, Some(0)), play(&mut rig, None)],
        [HalfTime, FullTime]
    );
    rig.act(Action::ThrowOut { question: 2 });
    rig.read_on();
    rig.press(4);
    assert_eq!(rig.view().period, Regulation);

    let mut rig = of_two_questions(None);
    assert_eq!(
        [play(&mut rig, None), play(&mut rig, None)],
        [HalfTime, FullTime]
    );
    let mut setup = Box::new(rig.view().setup);
    setup.format.half_time = Some(2);
    assert_eq!(rig.refusal(Action::Revise { setup }), Refusal::BadFormat);
}

#[test]
fn acf_overtime_ends_at_the_first_change_of_score_even_a_neg() {
    let mut rig = of_two_questions(Some(crate::Overtime::Acf));
    assert_eq!(
        [Some(0), Some(4), None].map(|seat| play(&mut rig, seat)),
        [HalfTime, Overtime, Overtime]
    );
    rig.press(1);
    rig.act(wrong(rig.buzz()));
    assert_eq!((rig.view().period, rig.scores()), (FullTime, vec![5, 10]));
}

#[test]
fn naqt_overtime_has_three_tossups_without_bonuses_and_then_sudden_death() {
    let mut rig = of_two_questions(Some(crate::Overtime::Naqt));
    assert_eq!(
        [None, None].map(|seat| play(&mut rig, seat)),
        [HalfTime, Overtime]
    );
    rig.read_on();
    rig.press(0);
    rig.act(right(rig.buzz()));
    assert_eq!((rig.view().bonus, rig.standing.phase), (None, Phase::Won));
    rig.act(Action::Clear);
    let periods = [None, Some(4), None, Some(5)].map(|seat| play(&mut rig, seat));
    assert_eq!(periods, [Overtime, Overtime, Overtime, FullTime]);
}

#[test]
fn missed_part_bounces_to_the_other_team_with_a_fresh_clock() {
    let mut setup = Setup::new(Preset::QuizBowl);
    setup.format.bouncebacks = true;
    let mut rig = Rig::new(setup);
    rig.press(0);
    rig.act(right(1));
    for (side, part, right) in [
        (0, 1, true),
        (0, 2, false),
        (1, 2, true),
        (0, 3, false),
        (1, 3, false),
    ] {
        let due = rig.view().bonus.unwrap();
        assert_eq!(
            (due.side, due.part, rig.standing.paused),
            (side, part, true)
        );
        rig.act(Action::Start);
        rig.judge_part(right);
    }
    assert_eq!((rig.view().bonus, rig.scores()), (None, vec![20, 10]));

    rig.act(Action::Clear);
    let mut record = rig.books.sheet().remove(0).record;
    assert_eq!(record.bounced, [2]);
    record.bounced.push(3);
    rig.act(Action::Amend(record.clone()));
    assert_eq!(rig.scores(), [20, 20]);
    record.bounced.push(1);
    assert_eq!(rig.refusal(Action::Amend(record)), Refusal::BadAnswers);
}
