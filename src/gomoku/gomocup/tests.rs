use std::time::Duration;

use proptest::prelude::*;

use super::clock::Clock;
use super::settings::Settings;
use crate::{Engine, Rule};

fn allowance(info: &[(&str, &str)]) -> Option<u128> {
    let mut settings = Settings::default();
    for (key, value) in info {
        settings.set(key, value);
    }
    settings.clock.allowance(200).map(|time| time.as_millis())
}

#[test]
fn move_takes_most_of_its_turn_and_leaves_a_margin() {
    for (turn, expected) in [("0", 0), ("20", 9), ("1000", 940), ("30000", 29_750)] {
        assert_eq!(allowance(&[("timeout_turn", turn)]), Some(expected));
    }
}

#[test]
fn match_clock_shortens_a_move_only_when_it_is_limited() {
    for (whole, left, expected) in [
        ("180000", "180000", 940),
        ("180000", "1810", 100),
        ("180000", "-5", 0),
        ("0", "2147483647", 940),
        ("0", "0", 940),
    ] {
        let turn = ("timeout_turn", "1000");
        let info = [turn, ("timeout_match", whole), ("time_left", left)];
        assert_eq!(allowance(&info), Some(expected), "{left} of {whole}");
    }
    assert_eq!(allowance(&[("time_left", "2147483647")]), None);
}

#[test]
fn match_time_lasts_to_a_full_board_and_returns_with_a_new_game() {
    let whole = Duration::from_secs(2);
    let mut clock = Clock::default();
    clock.per_match = Some(whole);
    let first = clock.allowance(400);
    let mut used = Duration::ZERO;
    for empty_points in (1..=400).rev().step_by(2) {
        let taken = clock.allowance(empty_points).unwrap() + Duration::from_millis(1);
        clock.spend(taken);
        used += taken;
    }
    assert!(whole * 9 / 10 < used && used < whole, "{used:?}");
    clock.new_game();
    assert_eq!(clock.allowance(400), first);
}

#[test]
fn all_rules_are_prepared_for_until_one_is_named() {
    let mut settings = Settings::default();
    assert_eq!(settings.likely_rules(), Rule::ALL);
    settings.set("rule", "1");
    assert_eq!(settings.likely_rules(), [Rule::Standard]);
}

#[test]
fn table_fits_within_the_memory_limit() {
    let mut settings = Settings::default();
    assert_eq!(settings.table().unwrap(), Engine::DEFAULT_MEMORY);
    settings.set("timeout_turn", "30000");
    assert!(settings.table().unwrap() > Engine::DEFAULT_MEMORY);
    settings.set("max_memory", "20000000");
    assert_eq!(settings.table().unwrap(), 4_000_000);
}

proptest! {
    #![proptest_config(parlor_testing::seeded::cases(40))]

    #[test]
    fn any_jumble_of_commands_gets_only_the_protocols_answers(
        text in "(((turn|play|takeback|rectstart) -?1?[0-9],1?[0-9]\
                 |(board|yxboard|swap2board)(\n1?[0-9],1?[0-9](,[0-3])?){0,3}\ndone\
                 |info (rule|time_left|timeout_match|timeout_turn) -?[0-9]{1,30}\
                 |yxshowforbid|begin|about|yxstop|\\PC{0,9})\r?\n){0,12}"
    ) {
        let script = format!("info rule 0\ninfo max_memory 16100000\ninfo max_node 20\nstart 15\n{text}");
        let mut output = Vec::new();
        super::serve(std::io::Cursor::new(script), &mut output).unwrap();
        for line in String::from_utf8(output).unwrap().lines() {
            let words = ["OK", "SWAP", "ERROR ", "UNKNOWN ", "MESSAGE ", "name=", "FORBID "];
            let is_points = line.split([' ', ',']).all(|number| number.parse::<u8>().is_ok());
            prop_assert!(is_points || words.iter().any(|word| line.starts_with(word)), "{line}");
        }
    }
}
