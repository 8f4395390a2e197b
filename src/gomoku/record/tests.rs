use proptest::prelude::*;

use super::*;
use crate::{Ending, Point, Rule, Size};

/// Users have files like this one. Never edit it: if the format changes, add another.
const FIRST_FORMAT: &str = include_str!("first-format.psq");
const HEADER: &str = "Piskvorky 15x15, 11:11, 0\n";

fn game(text: &str) -> Game {
    parse(text, Rules::default()).unwrap()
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
        ("-1\nrule=renju", "line 3: parlor does not play renju"),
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
    let played = parse("a1a3b1c3c1e3e1g3f1i3d1k3", rules).unwrap();
    let saved = to_psq(&played);
    assert_eq!(game(&saved.replace("rule=standard", "")), played);
    assert!(refusal(&saved.replace("standard", "freestyle")).starts_with("line 13: k3 comes"));
}

#[test]
fn names_cannot_pass_for_moves_or_rules() {
    let played = game("h8");
    let saved = to_named_psq(&played, ["1,1", "x\nrule=standard"], &[250]);
    assert!(saved.contains("\n8,8,250\n"), "{saved}");
    assert_eq!(game(&saved), played);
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
    for (name, moves) in [("0x1-29", 29), ("1x2-22", 22), ("2x0-27", 27)] {
        let path = folder.join(format!("gomocup2012-standard-{name}.psq"));
        let game = read(&path, rules).unwrap();
        assert_eq!(game.moves().len(), moves);
        assert!(matches!(game.ending(), Some(Ending::Won { .. })), "{name}");
    }
    let path = folder.join("openings-gomocup2026-freestyle15.txt");
    let openings = read_openings(&path, Rules::default()).unwrap();
    assert_eq!(openings.len(), 12);
    assert_eq!(to_pos(&openings[0]), "l14i13h11");
}

proptest! {
    #![proptest_config(parlor_testing::seeded::cases(300))]

    #[test]
    fn any_game_comes_back_whole(
        (width, height) in (9..=20_i64, 9..=20_i64),
        rule in prop_oneof![Just(Rule::Freestyle), Just(Rule::Standard)],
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
        prop_assert_eq!(&parse(&to_pos(&played), rules).unwrap(), &played);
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
    fn any_jumble_is_read_or_refused_at_its_place(
        text in "(Piskvorky (15x15|[0-9x-]{0,22})\n)?\
                 ([a-u][0-9]{1,2}|-?[0-9]{1,20}|-?[0-9],[0-9]|[, \n#]|rule=|\\PC){0,12}"
    ) {
        let rules = Rules::default();
        let errors = [parse(&text, rules).err(), openings::parse(&text, rules).err()];
        for message in errors.into_iter().flatten().map(|error| error.to_string()) {
            let starts = ["line ", "move ", "there are no openings"];
            prop_assert!(starts.iter().any(|start| message.starts_with(start)), "{}", message);
        }
    }
}
