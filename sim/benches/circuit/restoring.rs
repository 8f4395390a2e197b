//! The Restore order, from the link to the pins.

use parlor_hdl::spec::link::{Command, Phase, Progress, Restoration};
use parlor_hdl::spec::panel::Button;
use parlor_hdl::spec::rules::Preset;

use super::link_rig::LinkRig;
use super::rig::SECOND;

fn under(preset: Preset) -> LinkRig {
    let mut rig = LinkRig::ready();
    rig.order(Command::SetRules(preset.rules()));
    rig
}

fn started(locked: u8, progress: Progress) -> Command {
    Command::Restore(Restoration {
        started: true,
        rebounded: locked != 0,
        locked,
        progress,
    })
}

#[test]
fn each_restoration_is_one_silent_event_that_is_marked_and_has_no_press() {
    use Progress::{Bonus, TimedOut, Undecided, Won};
    for preset in Preset::ALL {
        let mut rig = under(preset);
        for (case, locked) in (0..8).zip([0, 0x0f, 0xff].into_iter().cycle()) {
            for progress in [Won(case), Undecided, Bonus(7 - case), TimedOut] {
                let restoration = Restoration {
                    started: case & 1 == 1,
                    rebounded: case & 2 == 2,
                    locked,
                    progress,
                };
                rig.events.clear();
                let state = rig.order(Command::Restore(restoration));
                let expected = restoration.standing(preset.rules());
                let events = rig.events.iter();
                let seen = Vec::from_iter(events.map(|it| (it.standing, it.restored, it.presses)));
                assert_eq!(seen, [(expected, true, 0)], "{preset:?} {restoration:?}");
                assert_eq!(state.standing, expected);
                assert_eq!(state.winner_restored, expected.winner != 0);
                assert_eq!(rig.changes.0.last().unwrap().1.lamps, expected.winner);
            }
        }
        assert!(rig.changes.0.iter().all(|(_, outputs)| !outputs.speaker));
    }
}

#[test]
fn restored_question_waits_for_start_and_keeps_its_lockout() {
    let mut rig = under(Preset::QuizBowl);
    rig.order(started(0x0f, Progress::Undecided));
    rig.tap(|inputs| inputs.seats = 0x10);
    rig.wait(4 * SECOND);
    assert_eq!(rig.order(Command::Start).standing.phase, Phase::Open);
    rig.tap(|inputs| inputs.seats = 0x21);
    let state = rig.state.unwrap();
    assert_eq!(
        (state.standing.winner, state.winner_restored),
        (0x20, false)
    );
}

#[test]
fn restored_winner_is_rebounded_like_any_other() {
    let mut rig = under(Preset::FourTeams);
    rig.order(started(0x03, Progress::Won(5)));
    rig.tap(|inputs| inputs.buttons = 1 << Button::Rebound as u8);
    let standing = rig.state.unwrap().standing;
    assert_eq!((standing.phase, standing.paused), (Phase::Open, false));
    assert_eq!((standing.winner, standing.locked), (0, 0x33));
}

#[test]
fn held_clear_beats_a_restoration_which_still_has_its_event() {
    let mut rig = under(Preset::TwoTeams);
    rig.inputs.clear = true;
    rig.wait(SECOND / 100);
    rig.order(started(0x0f, Progress::Won(5)));
    let event = rig.events.last().unwrap();
    assert_eq!(
        (event.standing.phase, event.restored),
        (Phase::Cleared, true)
    );
    assert!(rig.changes.0.iter().all(|(_, outputs)| outputs.lamps == 0));
}
