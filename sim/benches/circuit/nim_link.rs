//! The Nim queries over the link, and what Nim leaves of the quiz.

use parlor_hdl::spec::link::{Command, Phase, Query, Solution};
use parlor_hdl::spec::panel::{BUTTONS, Button, OptionSwitch};
use parlor_hdl::spec::rules::{Preset, Rules};

use super::link_rig::LinkRig;
use super::rig::MS;

#[test]
fn every_query_is_answered_and_the_round_goes_on() {
    let mut rig = LinkRig::ready();
    let before = rig.order(Command::Start);
    let heaps = u64::from_le_bytes([3, 4, 5, 0, 0, 0, 255, 250]);
    rig.ask(Query::LoadX(heaps));
    let solve = |misere, max_take| Query::Solve { misere, max_take };
    let answer = rig.ask(solve(false, 0));
    let solution = Solution {
        takes: [0, 1, 3, 0, 0, 0, 7, 0],
        gates: [7, 5, 0, 5, 2, 5, 7],
        chosen: Some(1),
    };
    assert_eq!((answer.first_wins, answer.solution()), (true, solution));
    // The heaps hold an odd number of stones, to be taken one at a time.
    assert!(rig.ask(solve(false, 1)).first_wins);
    assert!(!rig.ask(solve(true, 1)).first_wins);

    let loaded = rig.ask(Query::LoadY(u64::MAX));
    assert_eq!(loaded.registers(), (heaps, u64::MAX));
    let steps = [(); 3].map(|()| rig.ask(Query::SwapStep).registers());
    let expected = [(!heaps, u64::MAX), (!heaps, heaps), (u64::MAX, heaps)];
    assert_eq!(steps, expected);
    rig.ask(Query::LoadY(0));
    assert!(rig.ask(Query::Stones { zeros: u64::MAX }).first_wins);
    assert!(!rig.ask(Query::Stones { zeros: 1 << 63 }).first_wins);

    let stream = [(true, u32::MAX), (true, 2), (false, 1), (false, 2)];
    let sums = stream.map(|(first, value)| rig.ask(Query::Duplicate { first, value }).duplicate());
    assert_eq!((sums[0], sums[3]), (u32::MAX, 2));

    let after = rig.order(Command::Ask);
    assert_eq!(after.standing.phase, Phase::Open);
    assert_eq!(after.next_event, before.next_event);
    rig.tap(|inputs| inputs.seats = 1 << 6);
    assert_eq!(rig.state.unwrap().standing.winner, 1 << 6);
}

#[test]
fn repeated_query_is_answered_again_but_not_done_again() {
    let mut rig = LinkRig::ready();
    rig.ask(Query::LoadX(12));
    rig.ask(Query::LoadY(10));
    let answer = rig.ask(Query::SwapStep);
    assert_eq!(answer.registers(), (6, 10));
    rig.send(&Command::Nim(Query::SwapStep).frame(answer.tag));
    assert_eq!(rig.answers, [answer; 2]);
    rig.order(Command::Ask);
    assert_eq!(rig.answers.len(), 2);
}

#[test]
fn game_leaves_the_hosts_rules_and_the_limit_alone() {
    let mut rig = LinkRig::ready();
    let rules = Rules {
        buzz: 42,
        ..Preset::QuizBowl.rules()
    };
    rig.order(Command::SetRules(rules));
    rig.tap(|inputs| inputs.buttons = 1 << Button::Up as u8);
    let before = rig.state.unwrap();
    assert_eq!(before.rules.buzz, 43);

    rig.inputs.switches = 1 << OptionSwitch::NimGame as u8 | 0x7500;
    rig.wait(2 * MS);
    for button in [0].into_iter().chain(0..BUTTONS) {
        rig.tap(|inputs| inputs.buttons = 1 << button);
    }
    assert_ne!(rig.changes.0.last().unwrap().1.leds, 0);
    rig.inputs.switches = 0;
    rig.wait(2 * MS);
    let after = rig.state.unwrap();
    assert_eq!(after.rules, before.rules);
    assert_eq!(after.standing, before.standing);
    assert!(after.rules_from_host);
}
