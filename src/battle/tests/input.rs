use proptest::prelude::*;

use super::*;

const CLEAN: &str = "1\n20 1 10 10 1000\n20 20 30 10 20\n5 5 5 5 5\n";

#[test]
fn input_reads_alike_however_it_was_saved() {
    for saved in [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n\r\n")),
        CLEAN.replace(' ', "\t").replace('2', "２"),
        CLEAN.replace('\n', " "),
    ] {
        assert_eq!(cases(&saved), cases(CLEAN));
    }
}

#[test]
fn bad_input_is_refused_by_case_and_field() {
    let second = |case: &str| format!("2{}{case}", &CLEAN[1..]);
    for (input, message) in [
        (
            String::new(),
            "the number of cases: the input ends too soon",
        ),
        (
            "100001".into(),
            "the number of cases: line 1: 100001 is not from 0 to 100000",
        ),
        (
            second("10001"),
            "case 2 of 2: M (the elements): line 5: 10001 is not from 0 to 10000",
        ),
        (
            second("0 0"),
            "case 2 of 2: N (the cities): line 5: 0 is not from 1 to 20",
        ),
        (
            second("0 21"),
            "case 2 of 2: N (the cities): line 5: 21 is not from 1 to 20",
        ),
        (
            second("0 1 4294967297"),
            "case 2 of 2: R (the arrow's damage): line 5: 4294967297 is not",
        ),
        (
            second("0 1 1 -1"),
            "case 2 of 2: K (the loss of loyalty): line 5: \"-1\" is negative",
        ),
        (
            second("0 1 1 1 5001"),
            "case 2 of 2: T (the last minute): line 5: 5001 is not",
        ),
        (
            second("0 1 1 1 1\n1 two"),
            "case 2 of 2: the ninja's health: line 6: \"two\" is not a",
        ),
        (
            second("0 1 1 1 1 1 1 1 1 0"),
            "case 2 of 2: the wolf's health: line 5: 0 is not",
        ),
        (
            second("0 1 1 1 1 1 1 1 1 1 1 1 1"),
            "case 2 of 2: the lion's force: the input ends",
        ),
        (
            format!("{CLEAN}7"),
            "line 5: the input goes on after the last case",
        ),
    ] {
        let error = format!("{:#}", read_cases(input.as_bytes()).unwrap_err());
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn random_cases_are_legal_and_a_seed_always_gives_the_same() {
    let random = Vec::from_iter(random_cases(0).take(2000));
    let mut input = Vec::new();
    write_cases(&random, &mut input).unwrap();
    assert_eq!(read_cases(&input[..]).unwrap(), random);
    assert_eq!(
        random[0],
        cases("1  38 6 7 25 2267  25 33 37 11 9  35 26 16 22 8")[0]
    );
    assert_ne!(random_cases(1).next().unwrap(), random[0]);
}

proptest! {
    #![proptest_config(parlor_testing::seeded::cases(500))]

    #[test]
    fn any_jumble_is_played_or_refused(
        text in "1 ([1-9] ){0,4}(([1-9]|2147483647|10000|0|-1|\\PC)[ \n]){0,2}([1-9] ){9,13}"
    ) {
        match read_cases(text.as_bytes()) {
            Ok(cases) => prop_assert!(printed(&cases, Ties::Up).starts_with("Case 1:\n")),
            Err(error) => prop_assert!(error.to_string().contains("case"), "{}", error),
        }
    }
}
