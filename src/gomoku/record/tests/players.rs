//! Names and results.

use super::*;

/// Black's name, white's and the result, with `?` for what is unknown.
fn heading(record: &Record) -> String {
    let [black, white] = Colour::BOTH.map(|it| record.players.name(it).unwrap_or("?"));
    let result = record.result.map_or("?".into(), |it| it.to_string());
    format!("{black} | {white} | {result}")
}

#[test]
fn every_form_gives_its_players_and_result() {
    let psq = |rest: &str| format!("{HEADER}8,8,0\n9,9,0\n{rest}");
    let playok = |rest: &str| format!("[Black \"Ann\"]\n[White “Bo”]\n1. h8 h9 2. i9 {rest}");
    for (text, expected) in [
        (
            "(;PB[Ann \\] A\\\nB]PW[李雷]RE[B+R];B[hh])".into(),
            "Ann ] AB | 李雷 | B+R",
        ),
        ("(;PB[]RE[W+Time];B[hh])".into(), "? | ? | W+T"),
        ("(;RE[Draw];B[hh])".into(), "? | ? | 0"),
        ("(;RE[Void];B[hh])".into(), "? | ? | ?"),
        ("h8 h9 0-1".into(), "? | ? | W+"),
        ("h8a1i8a2j8a3k8a4l8".into(), "? | ? | B+"),
        (psq("Ann.exe\nBo.exe\n-1"), "Ann.exe | Bo.exe | ?"),
        (psq("Ann\nBo\n-1").replace(", 0\n", ", 1\n"), "Bo | Ann | ?"),
        (psq("homo-1\nBo\n0"), "? | Bo | ?"),
        (psq("Ann\nBo\n-1\n0,Renju"), "Ann | Bo | 0"),
        (psq("Ann\nBo\n-1\n2,Fastgame"), "Ann | Bo | W+F"),
        (psq("9,9,0\nAnn\nBo\n-1"), "Ann | Bo | W+F"),
        ("Ann\nBo\n0,0,0".into(), "Ann | Bo | ?"),
        (playok("white 3. -- j9 1-0"), "Ann | Bo | B+"),
        (playok("black 3. j9 1-0"), "Bo | Ann | W+"),
    ] {
        assert_eq!(heading(&record(&text)), expected, "{text}");
    }
}

#[test]
fn result_that_is_unreadable_or_at_odds_with_the_board_is_announced() {
    assert_eq!(notices("(;RU[1]RE[1st];B[hh])"), [Notice::ResultUnread]);
    let odd = record("h8a1i8a2j8a3k8a4l8 0-1");
    assert!(odd.notices.contains(&Notice::ResultDiffers));
    assert_eq!(heading(&odd), "? | ? | W+");
}

#[test]
fn names_are_read_in_the_encoding_that_the_file_states() {
    for bytes in [
        b"(;CA[gb2312]PB[\xc0\xee];B[hh])".as_slice(),
        "(;CA[gb2312]PB[李];B[hh])".as_bytes(),
    ] {
        let record = parse_bytes(bytes, Rules::default(), NonZeroUsize::MIN).unwrap();
        assert_eq!(heading(&record), "李 | ? | ?");
    }
}

proptest! {
    #![proptest_config(parlor_testing::seeded::cases(300))]

    #[test]
    fn any_names_and_result_come_back_and_cannot_drive_a_terminal(
        names in prop::array::uniform2(prop::option::of(
            "(1,1|-1|rule=renju|\\];W\\[aa|\\(;|gomocalc.com|[\\\\\n\x1b =]|\\PC){0,4}"
        )),
        result in prop::option::of("[BW]\\+[RTF]?|0"),
    ) {
        let saved = Record {
            result: result.map(|text| text.parse().unwrap()),
            ..Record::new(game("h8h9"), Players::new(names))
        };
        prop_assert!(!heading(&saved).contains(char::is_control));
        prop_assert_eq!(&record(&to_sgf(&saved)), &saved);
        prop_assert_eq!(&record(&crate::record::to_psq(&saved, &[])), &saved);
    }
}
