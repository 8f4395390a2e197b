//! `parlor gomoku review`

use serde_json::{Value, json};

use super::folder::Folder;

/// Black has an open four at move 9, and plays elsewhere.
const THROWN_AWAY: &str = "1. h8 h9 2. i8 i9 3. j8 j9 4. k8 k9 5. a1 l9 0-1";

#[test]
fn losing_move_is_named_with_what_was_better() {
    let folder = Folder::new();
    folder.write("game.txt", THROWN_AWAY);
    let [output, errors] = folder.run("review game.txt --time 20ms", "", 0);
    assert_eq!(
        errors,
        "The record names no rule, so it is taken as freestyle.\n"
    );
    let row = " 9  black  a1      0 %  ....................  lost the game; best was g8";
    assert!(output.replace("was l8", "was g8").contains(row), "{output}");
    assert!(
        output.contains("Move 9, a1, lost the game for black. Best was "),
        "{output}"
    );
    assert!(output.contains("8, which wins by move 9."), "{output}");

    let [output, _] = folder.run(&format!("review '{THROWN_AWAY}' --time 20ms --json"), "", 0);
    let review: Value = serde_json::from_str(&output).unwrap();
    assert_eq!(
        json!([review["winner"], review["losing_move"]]),
        json!(["white", 9])
    );
    let losing = &review["moves"][8];
    let found = ["move", "black_chance_before", "black_chance", "mark"].map(|key| &losing[key]);
    assert_eq!(json!(found), json!(["a1", 1.0, 0.0, "missed_win"]));
    assert_eq!(losing["line"], json!([losing["best"]]));
}

#[test]
fn game_is_picked_from_a_file_or_given_as_a_link() {
    let folder = Folder::new();
    folder.write("two.sgf", "(;B[aa])(;RU[0]PB[Ann]RE[W+T];B[hh];W[hg])");
    let [output, errors] = folder.run("review two.sgf --game 2 --time 5ms --json", "", 0);
    assert!(errors.starts_with("The file has 2 games. This is number 2."));
    let review: Value = serde_json::from_str(&output).unwrap();
    let found = ["black", "white", "result", "winner", "losing_move"].map(|key| &review[key]);
    assert_eq!(json!(found), json!(["Ann", null, "W+T", "white", null]));

    let [output, _] = folder.run(
        "review 'https://www.gomocalc.com/#/h8f8' --time 20ms",
        "",
        0,
    );
    assert!(output.ends_with("Neither side has lost.\n"), "{output}");
}

#[test]
fn what_is_no_game_is_refused_with_its_cause() {
    let folder = Folder::new();
    folder.write("none.sgf", "(;GM[4])");
    for (game, cause) in [
        ("none.sgf", "no moves"),
        ("lost.sgf", "lost.sgf"),
        ("none.sgf --game 2", "there is no game 2; the file has 1"),
        (
            "'https://gomocalc.com/#/h8z9'",
            "move 2: \"z9\" is not a point",
        ),
        ("'1. h8 h8'", "move 2: h8 is taken"),
    ] {
        let [_, errors] = folder.run(&format!("review {game}"), "", 2);
        assert!(errors.contains(cause), "{errors}");
    }
}
