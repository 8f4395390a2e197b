//! `parlor nim --port`, with the simulated circuit behind a pseudo-terminal.

use std::process::Command;

use parlor_link::SerialLink;
use serde_json::{Value, json};

use crate::dialogue::Dialogue;
use crate::piped::piped;
use crate::plugged_board::PluggedBoard;

fn nim(arguments: &str, board: &PluggedBoard) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.arg("nim").args(arguments.split_whitespace());
    command.args(["--port", board.path()]);
    command
}

fn awaiting_a_move(board: &PluggedBoard) -> Dialogue {
    let mut game = Dialogue::start(nim("play 1 2", board));
    game.until("Your move: ");
    game
}

#[test]
fn board_answers_each_kind_of_question() {
    for (arguments, input, field, expected) in [
        ("3 4 5 --json", "", "move", json!({"heap": 0, "take": 2})),
        ("duplicate --json", "1 3 2 3 4", "duplicate", json!(3)),
    ] {
        let [output, _] = piped(nim(arguments, &PluggedBoard::plug_in()), input, 0);
        let report: Value = serde_json::from_str(&output).unwrap();
        assert_eq!(report[field], expected, "{report}");
        assert_eq!(report["answered_by"], "board");
    }
    let [verdict, _] = piped(nim("stones", &PluggedBoard::plug_in()), "1\n0 1 0\n", 0);
    assert_eq!(verdict, "First\n");
}

#[test]
fn board_unplugged_in_mid_game_ends_it_with_the_cause() {
    let mut board = PluggedBoard::plug_in();
    let mut game = awaiting_a_move(&board);
    board.unplug();
    game.say("1 1");
    let text = game.finish(1);
    assert!(text.contains("plug the board in") || text.contains("cable"));
    assert!(!text.contains("machine takes"), "{text}");
}

#[test]
fn game_goes_on_with_the_board_back_on_a_new_terminal() {
    let mut board = PluggedBoard::plug_in();
    let mut game = awaiting_a_move(&board);
    game.say("hint");
    game.until("Take 1 from heap 2.");
    board.unplug();
    board.plug_in_again();
    game.say("1 1");
    assert!(game.finish(0).ends_with("The machine wins.\n"));
}

#[test]
fn busy_or_missing_port_gets_its_cause_and_no_answer() {
    let mut board = PluggedBoard::plug_in();
    let _other_program = SerialLink::open(board.path()).unwrap();
    let [output, errors] = piped(nim("3 4 5", &board), "", 1);
    assert!(output.is_empty() && errors.contains("is busy"), "{errors}");

    board.unplug();
    let [output, errors] = piped(nim("3 4 5", &board), "", 1);
    assert!(output.is_empty() && errors.contains("there is no serial port"));
}
