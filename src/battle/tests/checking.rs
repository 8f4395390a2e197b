use proptest::prelude::*;

use super::rule::Rule;
use super::*;

/// Red's iceman and blue's lion draw in the one city, and then walk on.
const DRAW: &str = "1  20 1 1 4 130  99 99 20 15 99  1 1 6 8 1";

fn comparison(input: &str, theirs: impl AsRef<[u8]>) -> serde_json::Value {
    serde_json::to_value(check(&cases(input), Ties::Up, theirs.as_ref()).unwrap()).unwrap()
}

fn cited(comparison: &serde_json::Value) -> Vec<&str> {
    let rules = comparison["rules"].as_array().unwrap();
    Vec::from_iter(rules.iter().map(|rule| rule["name"].as_str().unwrap()))
}

#[test]
fn line_ends_trailing_spaces_and_encodings_do_not_count() {
    let right = output(DRAW);
    let utf16 = format!("\u{feff}{right}");
    for theirs in [
        right.replace('\n', " \t\r\n").into_bytes(),
        right.replace('\n', "\r").into_bytes(),
        right.replace('\n', "\r\r\n").into_bytes(),
        right.replace('\n', &(" ".repeat(5000) + "\n")).into_bytes(),
        right.replacen('\n', "\r\r\n", 2).into_bytes(),
        right.trim_end().into(),
        format!("\u{feff}{right}\n \n\u{1a}").into_bytes(),
        Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)),
    ] {
        assert_eq!(comparison(DRAW, theirs)["lines"], right.lines().count());
    }
}

#[test]
fn wrong_number_is_traced_to_the_rule_that_changed_it() {
    let (right, wrong) = (
        "blue headquarter with 7 elements",
        "blue headquarter with 3 elements",
    );
    let comparison = comparison(DRAW, output(DRAW).replace(right, wrong));
    assert!(comparison["expected"].as_str().unwrap().contains(right));
    assert!(comparison["found"].as_str().unwrap().contains(wrong));
    let state = comparison["state"].to_string();
    assert!(
        state.contains("City 1, just before 001:10: 10 elements"),
        "{state}"
    );
    assert!(
        state.contains("000:40 Striking back, to health 16"),
        "{state}"
    );
    for rule in ["Marching", "Striking back", "Melting"] {
        assert!(cited(&comparison).contains(&rule), "{comparison}");
    }
}

#[test]
fn line_that_only_they_have_brings_its_own_rule() {
    let theirs = output(DRAW).replace("001:10 blue", "001:05 blue lion 1 ran away\n001:10 blue");
    let comparison = comparison(DRAW, theirs);
    assert_eq!(cited(&comparison)[..2], ["Desertion", "Loyalty"]);
    assert!(comparison["state"].to_string().contains("loyalty 1"));
}

#[test]
fn winner_who_got_no_reward_brings_that_rule() {
    let input = "1  21 1 1 4 70  99 99 20 20 99  1 1 30 6 1";
    let comparison = comparison(input, output(input).replace("with 31 e", "with 39 e"));
    assert!(
        comparison["state"]
            .to_string()
            .contains("000:40 won its battle")
    );
    assert!(cited(&comparison).contains(&"Rewards"));
}

#[test]
fn output_that_is_short_long_or_endless_differs() {
    let right = output(DRAW);
    let short = comparison(DRAW, "Case 1:\n");
    assert_eq!((&short["line"], &short["found"]), (&2.into(), &().into()));
    let long = comparison(DRAW, right.clone() + "002:50 5 elements in red headquarter");
    assert_eq!(long["line"], right.lines().count() + 1);
    assert_eq!((&long["expected"], cited(&long)[0]), (&().into(), "Output"));
    let endless = check(&cases(DRAW), Ties::Up, std::io::repeat(b'x')).unwrap();
    assert!(matches!(endless, Comparison::Different(it) if it.line == 1));
}

#[test]
fn ties_may_be_rounded_either_way_but_not_both() {
    let case = "45 1 1 1 70  40 90 90 10 90  5 5 5 5 5";
    let input = format!("2  {case}  {case}");
    let up = output(&input);
    assert_eq!(up.matches("is 0.13").count(), 2, "{up}");
    assert_eq!(comparison(&input, &up)["ties"], "up");
    assert_eq!(
        comparison(&input, up.replace("is 0.13", "is 0.12"))["ties"],
        "to_even"
    );
    let mixed = comparison(&input, up.replacen("is 0.13", "is 0.12", 1));
    assert_eq!(
        (&mixed["case"], &mixed["expected"]),
        (&2.into(), &"Its morale is 0.12".into())
    );
}

#[test]
fn morale_s_last_digit_is_reported_once_and_passed_over() {
    let input = "2  43 1 1 1 70  40 90 90 10 90  5 5 5 5 5  43 1 1 1 70  40 90 90 10 90  5 5 5 5 5";
    let right = output(input);
    let rounded = right.replace("is 0.07", "is 0.08");
    let alone = comparison(input, &rounded);
    assert_eq!(
        (&alone["found"], &alone["line"]),
        (&"Its morale is 0.08".into(), &alone["rounding"]["line"])
    );
    let with_more = comparison(input, rounded + "extra");
    assert_eq!(
        (&with_more["found"], &with_more["rounding"]),
        (&"extra".into(), &alone["rounding"])
    );
    for wrong in ["is 0.09", "is 0.8", "is 0.075"] {
        assert!(comparison(input, right.replace("is 0.07", wrong))["rounding"].is_null());
    }
}

#[test]
fn random_cases_meet_every_rule_that_an_event_names_and_the_manual_has_each() {
    let events = random_cases(0)
        .take(50)
        .flat_map(|case| War::new(case).events());
    let mut rules = Vec::from_iter(events.map(|(.., event)| event.rule()));
    rules.extend([Rule::Output, Rule::Arming, Rule::Rounding, Rule::FirstBlow]);
    rules.sort_by_key(|&rule| rule as usize);
    rules.dedup();
    assert_eq!(rules.len(), Rule::WeaponReport as usize + 1);
    for rule in rules {
        assert!(rule.wording().1.ends_with('.'), "{rule:?}");
    }
}

proptest! {
    #![proptest_config(parlor_testing::seeded::cases(200))]

    #[test]
    fn any_spoilt_line_is_the_one_reported_and_gets_a_rule(
        seed: u64,
        which: prop::sample::Index,
        spoilt in "([0-9]{1,6}:[0-9]{1,3} )?(red lion 1|in city [0-9]{1,2}|born|shot|Case|\\PC| ){0,5}!",
    ) {
        let cases = Vec::from_iter(unaimed_cases(seed).take(2));
        let right = printed(&cases, Ties::Up);
        let mut lines = Vec::from_iter(right.lines());
        let index = which.index(lines.len());
        lines[index] = &spoilt;
        let comparison = check(&cases, Ties::Up, lines.join("\n").as_bytes()).unwrap();
        let Comparison::Different(difference) = comparison else {
            panic!("{spoilt} was accepted");
        };
        prop_assert_eq!(difference.line, index as u64 + 1);
        prop_assert!(!difference.explanation.rules.is_empty());
    }
}
