//! Breaks, practice and the board's own settings, none of which may touch the books.

use parlor_hdl::spec::link::Phase::{Cleared, Open, Reading, Won};
use parlor_hdl::spec::panel::{Button, Inputs};
use parlor_hdl::spec::rules::Preset;

use super::moves::Move;
use super::rig::Rig;
use super::wrong;
use crate::books::Period;
use crate::{Action, Record, Refusal, Setup};

#[test]
fn no_press_counts_on_any_break_of_the_naqt_preset() {
    let mut rig = Rig::just_begun(Setup::new(Preset::QuizBowl));
    let mut breaks = Vec::new();
    for question in 1..=24 {
        let before = rig.view();
        if before.on_break {
            rig.press(0);
            assert_eq!(
                (rig.view(), rig.circuit()),
                (before.clone(), (Cleared, 0, 0))
            );
            breaks.push((question, before.period));
            rig.act(Action::ReadOn);
        }
        assert_eq!(
            (rig.circuit(), rig.refusal(Action::ReadOn)),
            ((Reading, 0, 0), Refusal::NoBreak)
        );
        if question == 21 {
            rig.press(4);
            rig.act(super::right(rig.buzz()));
            assert_eq!(rig.view().bonus, None);
        } else {
            rig.act(Action::Start);
        }
        rig.act(Action::Clear);
    }
    use Period::{FullTime, HalfTime, Overtime, Regulation};
    assert_eq!(
        breaks,
        [
            (1, Regulation),
            (11, HalfTime),
            (21, Overtime),
            (24, FullTime)
        ]
    );
}

#[test]
fn press_that_wins_before_the_board_has_heard_of_the_break_is_void() {
    let mut setup = Setup::new(Preset::QuizBowl);
    setup.format.half_time = Some(1);
    let mut rig = Rig::new(setup);
    rig.act(Action::Start);
    rig.unplugged = true;
    Move::BoardButton(Button::Clear).play(&mut rig);
    rig.press(3);
    rig.unplugged = false;
    rig.catch_up();
    let view = rig.view();
    assert_eq!(
        (view.on_break, view.played, view.buzz, rig.circuit()),
        (true, 1, None, (Cleared, 0, 0))
    );
}

#[test]
fn start_ends_a_break_and_its_undo_brings_the_break_back() {
    let mut rig = Rig::just_begun(Setup::new(Preset::Knowledge));
    rig.act(Action::Start);
    assert_eq!((rig.circuit(), rig.standing.paused), ((Open, 0, 0), false));
    rig.take_back();
    assert!(rig.view().on_break);
    rig.act(Action::Start);
    rig.press(2);
    assert_eq!(rig.circuit(), (Won, 4, 0));
    rig.act(Action::Clear);
    assert_eq!(rig.circuit(), (Reading, 0, 0));
}

#[test]
fn limit_set_in_a_match_lasts_and_one_set_in_practice_does_not() {
    let mut rig = Rig::under(Preset::Singles);
    let limits = |rig: &Rig| (rig.view().setup.rules.buzz, rig.board.unwrap().rules.buzz);
    rig.act(Action::Adjust { side: 0, points: 1 });
    Move::BoardButton(Button::Up).play(&mut rig);
    rig.take_back();
    rig.restart_console();
    rig.cut_power();
    assert_eq!(limits(&rig), (31, 31));
    rig.act(Action::Practice { on: true });
    Move::BoardButton(Button::Up).play(&mut rig);
    assert_eq!(limits(&rig), (31, 32));
    rig.act(Action::Practice { on: false });
    assert_eq!(limits(&rig), (31, 31));
}

#[test]
fn practice_neither_throws_the_question_out_nor_keeps_another_preset() {
    let mut rig = Rig::under(Preset::QuizBowl);
    rig.press(0);
    rig.act(wrong(1));
    let (before, rules) = (rig.view(), rig.board.unwrap().rules);
    rig.act(Action::Practice { on: true });
    assert_eq!(
        rig.refusal(Action::ThrowOut { question: 1 }),
        Refusal::Practising
    );
    rig.tap(Inputs {
        switches: 1 << 16,
        ..Inputs::default()
    });
    assert!(!rig.board.unwrap().rules_from_host);
    rig.act(Action::Practice { on: false });
    assert_eq!((rig.view(), rig.board.unwrap().rules), (before, rules));
    assert_eq!(rig.circuit(), (Reading, 0, 0x0f));
}

#[test]
fn seat_with_a_phone_is_not_empty_and_its_presses_carry_their_uncertainty() {
    let mut setup = Setup::new(Preset::Singles);
    (setup.players[0], setup.players[1]) = ("Ann".into(), "Bo".into());
    let mut rig = Rig::new(setup);
    rig.record(Record::Phones([
        Some(3),
        None,
        None,
        Some(7),
        None,
        None,
        None,
        None,
    ]));
    rig.act(Action::Start);
    for seat in [0, 1] {
        rig.press(seat);
        rig.act(wrong(rig.buzz()));
    }
    assert!(rig.view().sides[3].playing);
    rig.press(3);
    assert_eq!(rig.circuit(), (Won, 8, 3));
    let presses = rig.view().presses.into_iter();
    let doubts = Vec::from_iter(presses.map(|it| (it.uncertainty_ms, it.margin_uncertainty_ms)));
    assert_eq!(doubts, [(3, 0), (0, 3), (7, 10)]);
}
