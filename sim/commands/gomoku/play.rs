//! `parlor gomoku play`

use super::folder::Folder;

/// Black has h8 to k8, open at both ends, and is to move.
const OPEN_FOUR: &str = "h8h9i8i9j8j9k8k9";
/// Black has h8 to k8, closed at g8, and white is to move.
const CLOSED_FOUR: &str = "h8g8i8a1j8a3k8";

#[track_caller]
fn play(folder: &Folder, arguments: &str, input: &str) -> String {
    let [output, errors] = folder.run(&format!("play --time 60 --seed 1 {arguments}"), input, 0);
    assert_eq!(errors, "");
    output
}

#[track_caller]
fn assert_says_in_order(output: &str, parts: &[&str]) {
    let mut rest = output;
    for part in parts {
        let found = rest.split_once(part);
        rest = found.unwrap_or_else(|| panic!("no {part:?} in {output}")).1;
    }
}

#[test]
fn board_shows_the_last_move_and_the_winning_line_as_the_manual_does() {
    let output = play(&Folder::new(), "--size 9 --load c3c4d4d5e5e6f6b2", "g7\n");
    let end = &output[output.rfind(": \n\n").unwrap() + 4..output.find("Type new").unwrap()];
    assert_says_in_order(end, &["[#]", "You win with c3 d4 e5 f6 g7!"]);
    let manual = include_str!("../../../docs/games/gomoku.md");
    assert!(manual.contains(end), "{end}");
}

#[test]
fn machine_takes_either_colour_and_a_finished_game_can_be_undone() {
    let arguments = format!("--load {OPEN_FOUR} --colour white");
    let output = play(&Folder::new(), &arguments, "a1\nhint\nundo\n");
    let parts = [
        "You are white (O)",
        "The machine wins with",
        "a1 comes after the game's end",
        "the game is over",
        "Took back k9 ",
        "The moves: h8h9i8i9j8j9k8\n",
    ];
    assert_says_in_order(&output, &parts);
}

#[test]
fn hint_swap_level_and_new_do_what_they_say() {
    let input = "hint\nlevel easy\nswap\nnew\nundo\nsave\nq\nhelp\n";
    let arguments = "--load h8g8i8a1j8a3k8a5";
    let output = play(&Folder::new(), arguments, input);
    let parts = [
        "Try l8. It wins at once",
        "You are black (X) against level easy",
        "You are white (O)",
        "The machine plays l8",
        "The machine wins",
        "The machine plays",
        "you have no move to take back",
    ];
    assert_says_in_order(&output, &parts);
    assert!(!output.contains("start again"), "{output}");
}

#[test]
fn six_in_a_row_win_only_in_freestyle() {
    let arguments = "--level beginner --load a1a9b1c9c1e9e1g9f1i9 --size 9";
    let [freestyle, standard] = ["freestyle", "standard"]
        .map(|rule| play(&Folder::new(), &format!("{arguments} --rule {rule}"), "d1"));
    assert!(freestyle.contains("You win with a1 b1 c1 d1 e1 f1!"));
    assert!(standard.contains("The machine plays"), "{standard}");
}

#[test]
fn saved_game_comes_back_with_its_size_rule_and_colour() {
    let folder = Folder::new();
    let arguments = format!("--size 20x12 --rule standard --load {CLOSED_FOUR}");
    let before = play(&folder, &arguments, "save My game.psq\n");
    let after = play(&folder, "", "load My game.psq\n");
    let shown = &before[before.find("You are white").unwrap()..before.find("Saved").unwrap()];
    assert!(
        shown.contains("Exactly five") && after.contains(shown),
        "{after}"
    );
}

#[test]
fn only_an_insistent_save_replaces_another_file() {
    let folder = Folder::new();
    folder.write("notes", "mine");
    let output = play(&folder, "", "save notes\nsave game\nsave game\n");
    assert_says_in_order(&output, &["notes exists", "Saved game", "Saved game"]);
    assert_eq!(folder.read("notes"), "mine");
    play(&folder, "", "save! notes\n");
    assert_eq!(folder.read("notes"), folder.read("game"));
}

#[test]
fn mistakes_are_explained_and_leave_the_game_alone() {
    let folder = Folder::new();
    folder.write("empty", "");
    folder.write("torn.psq", "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,");
    let (input, messages): (Vec<_>, Vec<_>) = [
        ("H8", "h8 is taken"),
        ("t20", "t20 is off the 15x15 board"),
        ("what", "type a point"),
        ("level 11", "no such level"),
        ("load torn.psq", "torn.psq: line 3"),
        ("load empty", "empty is empty"),
        ("load lost.psq", "cannot read lost.psq"),
        ("load h8h8", "move 2: h8 is taken"),
        ("save no/such/folder", "cannot write"),
        ("quit", "The moves: h8h7\n"),
    ]
    .into_iter()
    .unzip();
    let output = play(&folder, "--load h8h7", &input.join("\r\n"));
    assert_says_in_order(&output, &messages);
}

#[test]
fn bad_arguments_and_endless_lines_are_refused() {
    for (arguments, input, message) in [
        ("--rule caro", "", "does not play caro"),
        ("--size 8", "", "9 to 20"),
        ("--colour red", "", "black or white"),
        ("--load h8h8", "", "move 2: h8 is taken"),
        ("", &"a".repeat(20_001), "limit of 20000 bytes"),
    ] {
        let [_, errors] = Folder::new().run(&format!("play {arguments}"), input, 2);
        assert!(errors.contains(message), "{errors}");
    }
}

#[test]
fn forbidden_point_is_marked_and_explained_and_ends_nothing() {
    let output = play(
        &Folder::new(),
        "--rule renju --load h8a1i8a3j10a5j9a7",
        "j8\n",
    );
    let parts = [
        "X X ! .",
        "j8 is forbidden to black: it makes two open threes",
        "The moves: h8a1i8a3j10a5j9a7\n",
    ];
    assert_says_in_order(&output, &parts);
}

#[test]
fn game_saved_as_sgf_names_the_machine_and_comes_back_under_its_rule() {
    let folder = Folder::new();
    play(&folder, "--rule renju --load '1. h8 h7'", "save Game.SGF\n");
    let expected = "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[renju]PW[parlor medium]\n;B[hh]\n;W[hi])\n";
    assert_eq!(folder.read("Game.SGF"), expected);
    assert_says_in_order(&play(&folder, "--load Game.SGF", ""), &["Renju", "h8h7"]);
}

#[test]
fn loaded_game_keeps_its_players_and_result_until_it_is_played_on() {
    let folder = Folder::new();
    folder.write("in.sgf", "(;PB[Ann Lee]PW[Bo]RE[W+R];B[hh];W[hg])");
    let input = "save a.psq\nload a.psq\nsave b.sgf\nundo\nsave c.sgf\na1\nsave d.sgf\n";
    let output = play(&folder, "--load in.sgf --level beginner", input);
    let heading = "black: Ann Lee\nwhite: Bo\nresult: white won by resignation\n";
    assert_says_in_order(&output, &[heading, heading]);
    for (file, heading) in [
        ("b.sgf", "]PB[Ann Lee]PW[Bo]RE[W+R]\n"),
        ("c.sgf", "]PB[Ann Lee]PW[Bo])"),
        ("d.sgf", "RU[freestyle]PW[parlor beginner]\n"),
    ] {
        assert_says_in_order(&folder.read(file), &[heading]);
    }
}

#[test]
fn game_that_was_won_elsewhere_is_not_claimed_by_the_machine() {
    let output = play(&Folder::new(), "--load h8a1i8a2j8a3k8a4l8", "");
    assert_says_in_order(&output, &["was won by black, with h8 i8 j8 k8 l8."]);
}

#[test]
fn moves_do_not_inherit_the_board_or_rule_of_the_last_file() {
    let folder = Folder::new();
    folder.write("in.sgf", "(;SZ[20]RU[renju];B[hh];W[hg])");
    play(&folder, "--load in.sgf", "load h8h9\nsave out.sgf\n");
    assert_says_in_order(&folder.read("out.sgf"), &["SZ[15]RU[freestyle]"]);
}
