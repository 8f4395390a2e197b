mod collections;
mod players;

use std::num::NonZeroUsize;

use proptest::prelude::*;

use super::*;
use crate::{Colour, Ending, Game, Point, Rule, Rules, Size};

/// Users have files like this one. Never edit it: if the format changes, add another.
const FIRST_FORMAT: &str = include_str!("../first-format.psq");
const HEADER: &str = "Piskvorky 15x15, 11:11, 0\n";

#[track_caller]
fn record(text: &str) -> Record {
    parse(text, Rules::default()).unwrap()
}

fn game(text: &str) -> Game {
    record(text).game
}

fn notices(text: &str) -> Vec<Notice> {
    record(text).notices
}

fn to_psq(game: &Game) -> String {
    super::to_psq(&Record::new(game.clone(), Players::default()), &[])
}

fn refusal(text: &str) -> String {
    format!("{:#}", parse(text, Rules::default()).unwrap_err())
}

#[test]
fn first_format_opens_whole_and_is_what_we_write() {
    let game = game(FIRST_FORMAT);
    let (size, rule) = (Size::new(19, 12).unwrap(), Rule::Standard);
    assert_eq!(game.rules(), Rules { size, rule });
    assert_eq!(to_pos(&game), "a1s12b1r12j7");
    assert_eq!(to_psq(&game), FIRST_FORMAT);
}

#[test]
fn records_as_people_save_them_read_alike() {
    for saved in [
        "h8h10i7",
        "\u{feff} H8, h10\r\n\r\nｉ７\t",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,5\r\n8,10,0\r\n9,7,31\r\n0\r\n",
        "\n PISKVORKY 15 x 15\r8, 8\r\r８，１０，０\r9;7;0\r",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n8,10,0\n9,7,0\n5row.zip\nb.zip\n-1\n1,Freestyle\n",
        "Round 3\nPiskvorky 15x15, 0:0, 0\n8,8,0\n8,10,0\n9,7,0\n",
        "1. h8 h10 2. i7",
        "1.h8 2.h10 3.i7 1-0",
        "1) H8, H10\n3) I7 ½–½",
        "1 h8\n2 h10\n3 i7\n",
        "h8-h10 – i7",
        "[Black \"a [b]\"]\n[GameType \"61,15\"]\n\n1. h8 h10 2. i7 white 3. -- 0-1",
        "(;GM[4]SZ[15];B[hh];W[hf];B[ii])",
        "Game 1\n(\n;GM[1]CA[gb2312]SZ[15]C[a \\] (;B[aa\\]];B[hh](;W[hf]C[好];B[ii])(;W[aa]))\nend",
        "(;GM[4]SZ[15]AB[ii][hh]AW[hf])",
        "15\r\n15\r\n3\r\n7 7\r\n5 7\r\n8 8\r\n",
        "one engine\n2nd\n7,7,5\n7,9,7\n8,6,4\n",
        "https://www.gomocalc.com/#/h8h10i7",
        "See [this](https://gomocalc.com/?from=chat#/H8H10I7).\nWhat now?",
        "[InternetShortcut]\r\nURL=https://www.gomocalc.com/%23/h8h10i7\r\n",
    ] {
        assert_eq!(to_pos(&game(saved)), "h8h10i7", "{saved:?}");
    }
}

#[test]
fn damaged_string_is_refused_at_its_move() {
    for (text, message) in [
        ("h8h8", "move 2: h8 is taken"),
        ("h8p1", "move 2: p1 is off the 15x15 board"),
        ("h8i9j", "move 3: \"j\" is not a point"),
        ("h8 9", "move 2: \"9\" is not a point"),
        ("1. h8 h7 4. i7", "move 3: 4 cannot be the number after 1"),
        ("h8 1-0 h7", "move 2: \"1\" is not a point"),
        (
            "15\n15\n3\n7 7\n8 7",
            "line 3: 3 moves should follow, but 2 do",
        ),
        ("15\n15\n1\n7", "line 4: \"7\" is not a move"),
        ("(;B[hh];B[ii])", "move 2: \"B[ii]\" is out of turn"),
        ("(;B[hh];W[])", "move 2: \"W[]\" is not a move"),
        ("(;SZ[9];B[hj])", "move 1: \"B[hj]\" is off the 9x9 board"),
        (
            "(;B[hh];W hi;B[ii];W[aa])",
            "line 1: the SGF has no property",
        ),
        ("(;B[hh](;W[hi]);B[ii])", "line 1: the SGF goes on after"),
        (
            "(;QPR[hh,hg];B[gg])",
            "move 1: \"QPR[hh,hg]\" is not a move",
        ),
        ("gomocalc.com/#/h8%20h9", "move 2: \"%20\" is not a point"),
        ("gomocalc.com/#/h8h8", "move 2: h8 is taken"),
        ("(;B[hh]\n;W[hi", "line 2: the SGF is damaged or cut short"),
        ("(;GM[11];B[hh])", "it is of game \"11\""),
        ("h8a1i8a2j8a3k8a4l8a5", "move 10: a5 comes after the game's"),
    ] {
        assert!(refusal(text).starts_with(message), "{}", refusal(text));
    }
}

#[test]
fn damaged_file_is_refused_at_its_line() {
    for (body, message) in [
        ("8,8,0\n\n8,8,0", "line 4: h8 is taken"),
        ("0,8,0", "line 2: 0,8 is off the 15x15 board"),
        ("8,8,0\n9,", "line 3: \"9,\" is not a move"),
        ("8,8,0\n9,,7", "line 3: \"9,,7\" is not a move"),
        ("8,8,0\nx,9,0\n-1", "line 3: \"x,9,0\" is not a move"),
        ("8,8,0\nsmudge\n9,9,0", "line 3: \"smudge\" is not a move"),
        ("-1\n0,Caro", "line 3: parlor does not play caro"),
        ("rule=standard\nrule=freestyle", "line 3: an earlier line"),
    ] {
        let refusal = refusal(&format!("{HEADER}{body}"));
        assert!(refusal.starts_with(message), "{refusal}");
    }
    assert!(refusal("Piskvorky 30x30").starts_with("line 1: a board's side"));
    assert!(refusal("Piskvorky").starts_with("line 1: the header gives no size"));
    assert!(refusal(&" ".repeat(1_000_001)).ends_with("limit of 1 MB"));
}

#[test]
fn play_past_an_overline_shows_the_rule_unless_the_file_gives_one() {
    let rule = Rule::Standard;
    let rules = Rules {
        rule,
        ..Rules::default()
    };
    let played = parse("a1a3b1c3c1e3e1g3f1i3d1k3", rules).unwrap().game;
    let saved = to_psq(&played);
    assert_eq!(game(&saved.replace("rule=standard", "")), played);
    assert!(refusal(&saved.replace("standard", "freestyle")).starts_with("line 13: k3 comes"));
}

#[test]
fn rule_comes_from_the_record_or_is_announced() {
    let moves = format!("{HEADER}8,8,0\n-1\n");
    for (text, rule) in [
        (format!("{moves}1,Renju"), Rule::Renju),
        (format!("{moves}2,Standard"), Rule::Standard),
        ("(;GM[4]RU[Renju];B[hh])".into(), Rule::Renju),
        ("(;GM[4]RU[Soosyrv-8];B[hh])".into(), Rule::Renju),
    ] {
        assert_eq!((game(&text).rules().rule, notices(&text)), (rule, vec![]));
    }
    for text in [&moves, "h8", "(;RU[Japanese];B[hh])"] {
        assert_eq!(notices(text), [Notice::RuleAssumed(Rule::Freestyle)]);
    }
}

#[test]
fn sizes_come_from_the_record() {
    for (text, size, moves) in [
        ("a\nb\n19,0,0", "20x20", "t1"),
        ("12\n19\n1\n0 18", "19x12", "s12"),
        ("(;GM[4]SZ[19:12];B[sa])", "19x12", "s12"),
        ("[GameType \"61,19\"] 1. s19", "19x19", "s19"),
    ] {
        let game = game(text);
        assert_eq!(
            [game.rules().size.to_string(), to_pos(&game)],
            [size, moves]
        );
    }
}

#[test]
fn only_a_refereed_game_s_last_move_can_be_a_forfeit() {
    for last in ["8,8,9", "0,0,9", "16,1,9"] {
        let text = format!("{HEADER}8,8,0\n{last}\na.zip\nb.zip\n-1\nrule=standard");
        assert_eq!(
            (to_pos(&game(&text)), notices(&text)),
            ("h8".into(), vec![Notice::Forfeit(2)])
        );
    }
    assert!(refusal(&format!("{HEADER}8,8,0\n8,8,0\n9,9,0\n-1")).starts_with("line 3"));
}

#[test]
fn psq_cut_anywhere_is_announced_or_refused_and_has_no_false_move() {
    let whole = format!("{HEADER}8,8,40\n9,12,35\n10,11,7\nann.exe\nbo.exe\n-1");
    for end in HEADER.len()..whole.len() {
        if let Ok(Record { game, notices, .. }) = parse(&whole[..end], Rules::default()) {
            let cut = &whole[..end];
            assert!(
                notices.contains(&Notice::CutShort(game.moves().len())),
                "{cut}"
            );
            assert!("h8i12j11".starts_with(&to_pos(&game)), "{cut}");
        }
    }
    assert_eq!(notices(&whole), [Notice::RuleAssumed(Rule::Freestyle)]);
}

#[test]
fn openings_are_offsets_or_strings() {
    let read = |text| openings::parse(text, Rules::default());
    let games = read("# two\n0,0, 1,-1, -7,7\n\nH8 i7 # short\n").unwrap();
    assert_eq!(
        Vec::from_iter(games.iter().map(to_pos)),
        ["h8i7a15", "h8i7"]
    );
    for (text, message) in [
        ("0,0\n0,0, 1", "line 2: \"0,0, 1\" is not an opening"),
        ("0,0, -8,0", "line 1: move 2: -8,0 is off the 15x15 board"),
        ("h8a1i8a2j8a3k8a4l8", "line 1: this game is over already"),
        ("# none", "there are no openings"),
    ] {
        let refusal = format!("{:#}", read(text).unwrap_err());
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
#[ignore = "needs outside data beside the checkout"]
fn shared_gomoku_data_loads() {
    let folder = parlor_testing::in_shared("data/gomoku");
    let rules = Rules {
        rule: Rule::Standard,
        ..Rules::default()
    };
    for (name, moves, black) in [
        ("0x1-29", 29, "pbrain-gmotor11.exe"),
        ("1x2-22", 22, "pbrain-pela.exe"),
        ("2x0-27", 27, "pbrain-Yixin12.exe"),
    ] {
        let path = folder.join(format!("gomocup2012-standard-{name}.psq"));
        let Record { game, players, .. } = read(&path, rules, NonZeroUsize::MIN).unwrap();
        assert_eq!(players.name(Colour::Black), Some(black));
        assert_eq!(game.moves().len(), moves);
        assert!(matches!(game.ending(), Some(Ending::Won { .. })), "{name}");
    }
    let path = folder.join("openings-gomocup2026-freestyle15.txt");
    let openings = read_openings(&path, Rules::default()).unwrap();
    assert_eq!(openings.len(), 12);
    assert_eq!(to_pos(&openings[0]), "l14i13h11");

    let folder = parlor_testing::in_shared("data/failing/records");
    for (name, moves, rule) in [
        ("game.rif", "h8h9i8g8i9i7j10k11j8k8", Rule::Renju),
        (
            "gomocalc-link.txt",
            "h8h9i8g8i9i7j10k11j8k8",
            Rule::Standard,
        ),
        ("opening-book.sgf", "h8h9i9", Rule::Standard),
    ] {
        let game = read(&folder.join(name), rules, NonZeroUsize::MIN)
            .unwrap()
            .game;
        assert_eq!((to_pos(&game).as_str(), game.rules().rule), (moves, rule));
    }
}

proptest! {
    #![proptest_config(parlor_testing::seeded::cases(300))]

    #[test]
    fn any_game_comes_back_whole(
        (width, height) in (9..=20_i64, 9..=20_i64),
        rule in prop::sample::select(&Rule::ALL),
        picks in prop::collection::vec(0..400_usize, 0..120),
    ) {
        let rules = Rules { size: Size::new(width, height).unwrap(), rule };
        let points = Vec::from_iter(rules.size.points());
        let mut played = Game::new(rules);
        for pick in picks {
            // A refused move changes nothing.
            let _ = played.play(points[pick % points.len()]);
        }
        prop_assert_eq!(&game(&to_psq(&played)), &played);
        prop_assert_eq!(&parse(&to_pos(&played), rules).unwrap().game, &played);
        prop_assert_eq!(&game(&to_sgf(&Record::new(played.clone(), Players::default()))), &played);
    }

    #[test]
    fn any_point_or_size_is_refused_or_reads_back_as_it_is_shown(
        text in "([a-uH×-]|1?[0-9]|[0-9]{19,20}|1[0-9]x1[0-9]|\\PC){0,3}"
    ) {
        if let Ok(point) = text.parse::<Point>() {
            prop_assert_eq!(point.to_string().parse::<Point>().unwrap(), point);
        }
        if let Ok(size) = text.parse::<Size>() {
            prop_assert_eq!(size.to_string().parse::<Size>().unwrap(), size);
        }
    }

    #[test]
    fn any_jumble_of_sgf_is_read_or_refused_safely(
        text in "\\(;((GM|SZ|RU|AB|AW|B|W|C|LB|AR)(\\[([a-t]{2}|[0-9]{1,3}|[a-z]{2}:[a-z]{2}|\\PC{0,2})\\]){1,2}|;|\\(;|\\)){0,8}\\)"
    ) {
        if let Err(error) = parse(&text, Rules::default()) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }

    #[test]
    fn any_jumble_is_read_or_refused_at_its_place(
        text in "(Piskvorky (15x15|[0-9x-]{0,22})\n)?\
                 ([a-u][0-9]{1,2}|-?[0-9]{1,20}|-?[0-9],[0-9]|[, \n#]|rule=|\\PC){0,12}"
    ) {
        let rules = Rules::default();
        let errors = [parse(&text, rules).err().map(Into::into), openings::parse(&text, rules).err()];
        for message in errors.into_iter().flatten().map(|error| error.to_string()) {
            let starts = ["line ", "move ", "there are no openings"];
            prop_assert!(starts.iter().any(|start| message.starts_with(start)), "{}", message);
        }
    }
}
