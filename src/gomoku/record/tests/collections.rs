//! Files of many games or variations.

use super::*;

const DATABASE: &str = r#"<?xml version="1.0"?>
<database>
<!-- &copy; nobody (; -->
<rules>
<rule id="4" name="Swap" category="1"><info>Renju</info></rule>
<rule id="9" name="Pro" category="2"/>
</rules>
<games>
<game id="70" rule="4" black="2" white="1" bresult="0"><move>h8 h9
i9</move><info>B=12</info></game>
<game id="71" rule="9" black="1" white="3" bresult="0.5"><move>h8 a15</move></game>
<game id="72" rule="4" bresult="1"><move>h8 a1 i8 a3 j10 a5 j9 a7 j8 a9 k8</move></game>
<game id="73" rule="4"><move>h8 -- h9</move></game>
</games>
<players>
<player id="1" name="J&#252;ri" surname="O&apos;Neil"/><player id="2" surname="Wu"/>
</players>
</database>"#;

fn nth(text: &str, number: usize) -> Result<Record, String> {
    let number = NonZeroUsize::new(number).unwrap();
    parse_bytes(text.as_bytes(), Rules::default(), number).map_err(|error| error.to_string())
}

#[test]
fn database_gives_a_game_by_its_number_with_its_rule_players_and_result() {
    let [first, second] = [1, 2].map(|number| nth(DATABASE, number).unwrap());
    let head = "(;GM[4]FF[4]CA[UTF-8]SZ[15]";
    assert_eq!(
        to_sgf(&first),
        format!("{head}RU[renju]PB[Wu]PW[Jüri O'Neil]RE[W+]\n;B[hh]\n;W[hg]\n;B[ig])\n")
    );
    assert_eq!(
        to_sgf(&second),
        format!("{head}RU[standard]PB[Jüri O'Neil]RE[0]\n;B[hh]\n;W[aa])\n")
    );
    let of_four = |number| Notice::GameOf { number, games: 4 };
    assert_eq!(first.notices, [Notice::Comments(1), of_four(1)]);
    assert_eq!(second.notices, [of_four(2)]);
}

#[test]
fn database_game_that_goes_on_past_a_foul_opens_up_to_it() {
    let Record { game, notices, .. } = nth(DATABASE, 3).unwrap();
    assert_eq!(game.moves().len(), 9);
    assert_eq!(notices[..2], [Notice::PlayedOn(9), Notice::ResultDiffers]);
}

#[test]
fn damaged_database_or_missing_game_is_refused_with_its_place() {
    let cut = &DATABASE[..DATABASE.find("\n</games>").unwrap()];
    for (text, number, message) in [
        (DATABASE, 4, "move 2: \"--\" is not a point"),
        (DATABASE, 5, "there is no game 5; the file has 4"),
        (cut, 1, "line 13: the database is cut short"),
        (
            &DATABASE.replace("</rules>", "</x>"),
            1,
            "line 7: the database is damaged",
        ),
        ("(;B[hh])(;B[aa])", 3, "there is no game 3; the file has 2"),
        ("h8", 2, "there is no game 2; the file has 1"),
    ] {
        let refusal = nth(text, number).unwrap_err();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn sgf_games_and_links_are_counted_and_picked() {
    for text in [
        "(;B[hh](;W[aa])(;W[bb]))\nNext:\n(;B[ao])",
        "gomocalc.com/#/h8 or gomocalc.com/#/a1",
    ] {
        let Record { game, notices, .. } = nth(text, 2).unwrap();
        assert_eq!(to_pos(&game), "a1");
        assert_eq!(
            notices[1..],
            [Notice::GameOf {
                number: 2,
                games: 2
            }]
        );
    }
}

#[test]
fn library_of_any_breadth_or_depth_opens_at_its_first_variation() {
    const COUNT: usize = 200_000;
    let broad = "(;W[aa]C[(])".repeat(COUNT);
    let deep = "(;W[aa]".repeat(COUNT) + &")".repeat(COUNT);
    let Record { game, notices, .. } = record(&format!("(;RU[1];B[hh]C[x](;W[hg]){broad}{deep})"));
    assert_eq!(to_pos(&game), "h8h9");
    assert_eq!(
        notices,
        [Notice::Variations(COUNT + 1), Notice::Comments(1)]
    );
    assert!(refusal(&format!("(;B[hh]{deep})")).contains("may have 100000 values"));
}
