//! The bytes of every message, written out from `docs/board/link.md`. Gates and host share one
//! layout, so they would agree with each other on any mistake in it.

use parlor_hdl::spec::link::{
    Answer, Command, Deframer, Event, Phase, Progress, Query, Report, Restoration, Solution,
    Standing, State,
};
use parlor_hdl::spec::rules::{Early, Preset, Rules, Teams};

const RULES: Rules = Rules {
    contest: true,
    early: Early::Foul,
    teams: Teams::FourOfTwo,
    buzz: 12,
    answer: 34,
    rebound: 56,
    bonus: 78,
    warning: 9,
};
const STANDING: Standing = Standing {
    phase: Phase::Bonus,
    tie: false,
    paused: false,
    overtime: false,
    interrupted: false,
    winner: 0x20,
    locked: 0x0f,
    time_left: 47,
};
const EVENT: &str = "01 81 3412 06 20 0f 47 0201 06050403 81";
const STATE: &str = "01 82 3412 06 20 0f 47 f401 04030201 19 1234567809 5a 03 20 81";

fn bytes(hex: &str) -> Vec<u8> {
    let digits = hex.replace(' ', "");
    let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap();
    (0..digits.len()).step_by(2).map(byte).collect()
}

fn parse_with(hex: &str, place: usize, byte: u8) -> Option<Report> {
    let mut message = bytes(hex);
    message[place] = byte;
    Report::parse(&message)
}

fn state_with(place: usize, byte: u8) -> State {
    match parse_with(STATE, place, byte) {
        Some(Report::State(state)) => state,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_command_has_the_documented_bytes() {
    let restore = |started, rebounded, progress| {
        Command::Restore(Restoration {
            started,
            rebounded,
            progress,
            locked: 0x81,
        })
    };
    let (misere, max_take) = (true, 9);
    let (first, value) = (true, 0x0102_0304);
    let long = 0x0102_0304_0506_0708;
    for (command, kind, payload) in [
        (Command::Ask, 1, ""),
        (Command::Replay { from: 0x1234 }, 2, "3412"),
        (Command::Claim { session: value }, 3, "04030201"),
        (Command::SetRules(RULES), 4, "19 1234567809"),
        (
            Command::SetRules(Rules { buzz: 100, ..RULES }),
            4,
            "19 ff34567809",
        ),
        (Command::Clear, 5, ""),
        (Command::Start, 6, ""),
        (Command::Pause, 7, ""),
        (Command::Rebound, 8, ""),
        (Command::Bonus, 9, ""),
        (Command::Nim(Query::LoadX(long)), 10, "0807060504030201"),
        (Command::Nim(Query::LoadY(long)), 11, "0807060504030201"),
        (
            Command::Nim(Query::Solve { misere, max_take }),
            12,
            "09000000 01",
        ),
        (
            Command::Nim(Query::Stones { zeros: long }),
            13,
            "0807060504030201",
        ),
        (Command::Nim(Query::SwapStep), 14, ""),
        (
            Command::Nim(Query::Duplicate { first, value }),
            15,
            "04030201 01",
        ),
        (restore(true, false, Progress::Undecided), 16, "01 00 81"),
        (restore(false, true, Progress::TimedOut), 16, "06 00 81"),
        (restore(false, false, Progress::Won(5)), 16, "08 05 81"),
        (restore(true, true, Progress::Bonus(6)), 16, "1b 06 81"),
    ] {
        let mut expected = [vec![1, kind, 0x5a], bytes(payload)].concat();
        expected.resize(11, 0);
        let mut deframer = Deframer::default();
        let mut frame = command.frame(0x5a).into_iter();
        let sent = frame.find_map(|byte| deframer.push(byte));
        assert_eq!(sent, Some(expected), "{command:?}");
    }
}

#[test]
fn event_has_the_documented_bytes() {
    for (last, restored) in [("", false), ("01", true), ("fe ff", false)] {
        let event = Event {
            number: 0x1234,
            at: 0x0304_0506 * 25_000 + 0x0102,
            presses: 0x81,
            standing: STANDING,
            restored,
        };
        let message = bytes(&format!("{EVENT} {last}"));
        assert_eq!(Report::parse(&message), Some(Report::Event(event)));
    }
}

#[test]
fn state_has_the_documented_bytes() {
    let state = State {
        next_event: 0x1234,
        standing: STANDING,
        events_kept: 500,
        session: 0x0102_0304,
        rules: RULES,
        tag: 0x5a,
        preset: Preset::Jeopardy,
        refused: false,
        rules_from_host: false,
        seats_from_one: false,
        mute: false,
        quiz_suspended: false,
        winner_restored: false,
        seats_down: 0x81,
    };
    assert_eq!(Report::parse(&bytes(STATE)), Some(Report::State(state)));
    assert_eq!(parse_with(STATE, 22, 0), Some(Report::OtherBitstream(1)));
}

#[test]
fn each_flag_has_the_documented_bit() {
    for bit in 4..8 {
        let it = state_with(4, 1 << bit).standing;
        let flags = [it.tie, it.paused, it.overtime, it.interrupted];
        assert_eq!(flags, [4, 5, 6, 7].map(|place| place == bit));
    }
    for bit in 0..8 {
        let it = state_with(22, 0x20 | 1 << bit);
        let flags = [
            it.refused,
            it.rules_from_host,
            it.seats_from_one,
            it.mute,
            it.quiz_suspended,
            it.winner_restored,
        ];
        assert_eq!(flags, [0, 1, 2, 3, 4, 6].map(|place| place == bit));
    }
}

#[test]
fn each_choice_has_the_documented_code() {
    use Phase::{Bonus, Cleared, Foul, Open, Reading, TimedOut, Won};
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6].map(|code| state_with(4, code).standing.phase),
        [Cleared, Reading, Open, Won, TimedOut, Foul, Bonus]
    );
    assert_eq!(
        [0, 1, 2, 3].map(|code| state_with(14, code).rules.early),
        [Early::Ignored, Early::Foul, Early::Lockout, Early::Legal]
    );
    assert_eq!(
        [0, 1, 2].map(|code| state_with(14, code << 2).rules.teams),
        [Teams::Singles, Teams::TwoOfFour, Teams::FourOfTwo]
    );
}

#[test]
fn answer_has_the_documented_bytes() {
    let message = bytes("01 83 5a 01 0102030405060708 090a0b0c0d0e0f 10");
    let Some(Report::Answer(
        answer @ Answer {
            tag: 0x5a,
            first_wins: true,
            ..
        },
    )) = Report::parse(&message)
    else {
        panic!("{:?}", Report::parse(&message));
    };
    let registers = (0x0807_0605_0403_0201, 0x100f_0e0d_0c0b_0a09);
    assert_eq!(answer.registers(), registers);
    assert_eq!(answer.duplicate(), 0x0403_0201);
    let solution = Solution {
        takes: [1, 2, 3, 4, 5, 6, 7, 8],
        gates: [9, 10, 11, 12, 13, 14, 15],
        chosen: Some(4),
    };
    assert_eq!(answer.solution(), solution);
}

#[test]
fn report_that_is_short_or_has_an_unknown_code_is_passed_over() {
    for whole in [EVENT, STATE].map(bytes) {
        assert_eq!(Report::parse(&whole[..whole.len() - 1]), None);
    }
    for (place, byte) in [(1, 0x84), (4, 7), (4, 8), (14, 0x0c), (21, 8)] {
        assert_eq!(parse_with(STATE, place, byte), None, "{place}: {byte}");
    }
}
