//! The contest quiz by itself, where a press and an order can meet in any cycle.

use parlor_hdl::contest::quiz::ContestQuiz;
use parlor_hdl::spec::link::Phase;
use parlor_hdl::spec::link::layout::Standing;
use parlor_hdl::spec::rules::Preset;
use parlor_hdl::{Bench, on_bench};
use rust_hdl::prelude::*;

fn under(preset: Preset) -> Bench<ContestQuiz> {
    let mut quiz = on_bench!(ContestQuiz::default());
    quiz.preset.next = (preset as u8).to_bits();
    quiz.run(8);
    quiz
}

fn start(quiz: &mut Bench<ContestQuiz>) {
    quiz.host.next.start = true;
    quiz.step();
    quiz.host.next.start = false;
}

/// Gives the standing that the record puts beside the press.
fn press(quiz: &mut Bench<ContestQuiz>, seats: u8) -> Standing {
    quiz.presses.next = seats.to_bits();
    quiz.step();
    quiz.presses.next = 0.into();
    assert_eq!(quiz.status.val().presses.to_u8(), seats);
    quiz.status.val().standing
}

/// Presses seat 0, checks that the record explains the verdict, and tells whether it won.
fn wins_as_recorded(quiz: &mut Bench<ContestQuiz>) -> bool {
    let found = press(quiz, 1);
    quiz.run(6);
    let won = quiz.lamps.val() == 1;
    let live = found.phase == Phase::Open && !found.paused && !found.locked.get_bit(0);
    assert_eq!(won, live, "{found:?}");
    won
}

#[test]
fn record_explains_a_press_in_any_cycle_of_a_rebound() {
    let wins = [0, 1, 2, 3, 4].map(|lag| {
        let mut quiz = under(Preset::Singles);
        start(&mut quiz);
        press(&mut quiz, 1 << 7);
        quiz.run(6);
        quiz.pulse(|quiz| &mut quiz.rebound_button);
        quiz.run(lag);
        wins_as_recorded(&mut quiz)
    });
    assert_eq!(wins, [false, false, true, true, true]);
}

#[test]
fn record_explains_a_press_in_any_cycle_at_the_end_of_a_lockout() {
    let wins = [1001, 1002].map(|ticks| {
        let mut quiz = under(Preset::Jeopardy);
        press(&mut quiz, 1);
        start(&mut quiz);
        quiz.tick.next = true;
        quiz.run(ticks);
        wins_as_recorded(&mut quiz)
    });
    assert_eq!(wins, [false, true]);
}

#[test]
fn change_of_rules_does_not_judge_the_last_press_again() {
    for (from, to, misjudged) in [
        (Preset::Knowledge, Preset::QuizBowl, Phase::Won),
        (Preset::QuizBowl, Preset::Knowledge, Phase::Foul),
    ] {
        let mut quiz = under(from);
        press(&mut quiz, 1);
        quiz.run(8);
        quiz.preset.next = (to as u8).to_bits();
        let cycles = quiz.cycles_when(8, |quiz| quiz.status.val().standing.phase == misjudged);
        assert_eq!((cycles, quiz.lamps.val().to_u8()), (vec![], 0));
    }
}

#[test]
fn press_in_the_cycle_of_pause_wins_and_in_the_cycle_of_resume_does_not() {
    for resuming in [false, true] {
        let mut quiz = under(Preset::Singles);
        start(&mut quiz);
        quiz.run(3);
        if resuming {
            start(&mut quiz);
        }
        quiz.presses.next = 1.into();
        start(&mut quiz);
        quiz.presses.next = 0.into();
        quiz.run(6);
        assert_eq!(quiz.lamps.val().any(), !resuming);
        assert!(!quiz.status.val().standing.paused);
    }
}

#[test]
fn press_in_any_cycle_of_a_restoration_does_not_win() {
    for lag in 0..8 {
        let mut quiz = under(Preset::Singles);
        start(&mut quiz);
        quiz.remote.next.restoration.started = true;
        quiz.remote.next.orders.restore = true;
        for cycle in 0..16 {
            quiz.presses.next = u8::from(cycle == lag).to_bits();
            quiz.step();
            quiz.remote.next.orders.restore = false;
            assert!(!quiz.lamps.val().any(), "lag {lag}");
        }
        assert!(quiz.status.val().standing.paused);
    }
}
