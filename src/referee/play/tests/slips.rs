//! Random matches, played twice on the simulated circuit: by a faultless host, and by one who slips.

use std::fmt::Debug;

use parlor_hdl::spec::link::Phase;
use parlor_hdl::spec::panel::{Button, Inputs};
use parlor_hdl::spec::rules::{Early, Preset};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::rig::Rig;
use super::{bonus, right, wrong};
use crate::books::{Action, Reserve, Setup};

const MOVES: usize = 40;

/// It names no buzz, since voided ones give the two matches different ids.
#[derive(Clone, Copy, Debug)]
enum Move {
    Press(u8),
    Start,
    Clear,
    Right,
    Wrong,
    Adjust,
    Substitute,
    ThrowOut(u32),
    Finish,
    Rules,
    BoardButton(Button),
}

fn action(rig: &Rig, chosen: Move) -> Option<Action> {
    let view = rig.view();
    let action = match (chosen, view.buzz, view.bonus) {
        (Move::Right | Move::Wrong, Some(buzz), _) if buzz.foul => Action::Foul { buzz: buzz.id },
        (Move::Right, Some(buzz), _) => right(buzz.id),
        (Move::Wrong, Some(buzz), _) => wrong(buzz.id),
        (Move::Right | Move::Wrong, None, Some(due)) => {
            bonus(due.buzz, due.part, matches!(chosen, Move::Right))
        }
        (Move::Start, ..) if matches!(rig.standing.phase, Phase::Cleared | Phase::Reading) => {
            Action::Start
        }
        (Move::Clear, ..) => Action::Clear,
        (Move::Adjust, ..) => Action::Adjust { side: 1, points: 3 },
        (Move::Substitute, ..) => Action::Substitute {
            seat: 0,
            person: view.setup.bench.first()?.person?,
        },
        (Move::ThrowOut(back), ..) => Action::ThrowOut {
            question: view.question.saturating_sub(back),
        },
        (Move::Finish, ..) => Action::Finish,
        (Move::Rules, ..) => Action::Revise {
            setup: Box::new(Setup {
                rules: Preset::Jeopardy.rules(),
                ..view.setup.clone()
            }),
        },
        _ => return None,
    };
    rig.books.plan(action.clone()).is_ok().then_some(action)
}

fn play(rig: &mut Rig, chosen: Move) {
    match chosen {
        Move::Press(seat) => rig.press(seat),
        Move::BoardButton(button) => rig.tap(Inputs {
            buttons: 1 << button as u8,
            ..Inputs::default()
        }),
        _ => action(rig, chosen)
            .into_iter()
            .for_each(|action| rig.act(action)),
    }
}

fn sound_move(rig: &Rig, random: &mut ChaCha8Rng) -> Move {
    let view = rig.view();
    let press = Move::Press(random.random_range(0..8));
    // A lockout would end at another moment in the two matches.
    let may_press =
        rig.standing.phase != Phase::Cleared || view.setup.rules.early != Early::Lockout;
    match random.random_range(0..16) {
        0 => Move::Adjust,
        1 => Move::Substitute,
        2 if random.random() => Move::ThrowOut(random.random_range(0..2)),
        3 if may_press => press,
        4 => Move::Clear,
        _ if view.buzz.is_some() || view.bonus.is_some() => {
            *[Move::Right, Move::Wrong].choose(random).unwrap()
        }
        _ => match rig.standing.phase {
            Phase::Cleared => Move::Start,
            Phase::Reading if random.random() => Move::Start,
            Phase::Reading | Phase::Open => press,
            _ => Move::Clear,
        },
    }
}

/// Up to three wrong moves, with the players joining in, and then as many undos. Tells how many.
fn slip_and_undo(rig: &mut Rig, random: &mut ChaCha8Rng) -> usize {
    use Move::*;
    let buttons = [Button::Clear, Button::Rebound].map(BoardButton);
    let slips = [
        Start,
        Clear,
        Right,
        Right,
        Wrong,
        Wrong,
        Adjust,
        Substitute,
        ThrowOut(0),
        ThrowOut(1),
        Finish,
        Rules,
    ];
    let mut steps = 0;
    for _ in 0..random.random_range(1..=3) {
        let (slip, before) = (
            *[&slips[..], &buttons].concat().choose(random).unwrap(),
            rig.view().can.take_back,
        );
        play(rig, slip);
        let step = rig
            .view()
            .can
            .take_back
            .filter(|step| Some(*step) != before);
        steps += usize::from(step.is_some());
        let locks_out =
            rig.standing.phase == Phase::Cleared && rig.books.setup().rules.early == Early::Lockout;
        if step.is_some_and(|step| step.moves_play) && !locks_out && random.random() {
            rig.press(random.random_range(0..8));
        }
    }
    (0..steps).for_each(|_| rig.take_back());
    steps
}

/// Gives the number of steps that were undone.
fn mishap(rig: &mut Rig, random: &mut ChaCha8Rng) -> usize {
    match random.random_range(0..8) {
        0 => rig.cut_power(),
        1 => rig.restart_console(),
        2 if rig.view().can.take_back.is_some() => {
            rig.take_back();
            rig.redo();
        }
        3 => {
            rig.act(Action::Practice { on: true });
            rig.act(Action::Start);
            rig.press(random.random_range(0..8));
            rig.act(Action::Practice { on: false });
        }
        _ => return slip_and_undo(rig, random),
    }
    0
}

fn outcome(rig: &Rig) -> impl PartialEq + Debug + use<> {
    let view = rig.view();
    let scored = view
        .history
        .iter()
        .filter(|entry| !entry.undone && entry.side.is_some());
    let scored = Vec::from_iter(scored.map(|it| (it.question, it.kind, it.person, it.points)));
    let buzz = view
        .buzz
        .map(|buzz| (buzz.person, buzz.interrupted, buzz.foul));
    let open = (
        view.question,
        buzz,
        view.bonus.map(|due| (due.side, due.part)),
    );
    (
        view.sides,
        view.people,
        view.setup,
        scored,
        open,
        rig.circuit(),
    )
}

#[test]
fn match_with_slips_undos_and_restarts_ends_as_the_match_without_them() {
    let (mut undone, mut questions) = (0, 0);
    for (seed, preset) in (0..).zip(Preset::ALL) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut setup = Setup::new(preset);
        setup.bench.push(Reserve {
            name: "Zoe".into(),
            side: 0,
            person: None,
        });
        if seed % 3 == 0 {
            (setup.players[1], setup.players[6]) = ("Ann".into(), "Bo".into());
        }
        let [mut sound, mut slipping] = [(); 2].map(|()| Rig::new(setup.clone()));
        for turn in 0..MOVES {
            let next = sound_move(&sound, &mut random);
            play(&mut sound, next);
            slipping.unplugged =
                matches!(next, Move::Right | Move::Wrong) && random.random_ratio(1, 4);
            play(&mut slipping, next);
            slipping.unplugged = false;
            slipping.catch_up();
            if random.random() {
                undone += mishap(&mut slipping, &mut random);
            }
            // A restored clock waits for the host.
            if slipping.standing.phase == Phase::Open && slipping.standing.paused {
                slipping.act(Action::Start);
            }
            assert_eq!(
                outcome(&slipping),
                outcome(&sound),
                "seed {seed}, move {turn}: {next:?}"
            );
        }
        slipping.restart_console();
        questions += sound.view().question;
    }
    assert!(undone > 80 && questions > 40, "{undone} {questions}");
}
