//! The routes behind the Gomoku page.

use serde_json::{Value, json};

use super::rig::{Console, Folder};

const BLACK_WINS: &str = "h8a1i8a2j8a3k8a4l8";

fn ask(console: &Console, route: &str, record: impl AsRef<[u8]>) -> Value {
    let path = format!("/api/gomoku/{route}");
    let reply = console.request("POST", &path, record.as_ref()).unwrap();
    let mut answer: Value = serde_json::from_str(&reply.body).unwrap();
    answer["status"] = json!(reply.status);
    answer
}

#[test]
fn judge_follows_a_game_to_its_end_under_each_rule() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let empty = ask(&console, "judge?size=9x20", "");
    assert_eq!([&empty["width"], &empty["height"]], [9, 20]);
    assert_eq!(empty["to_move"], "black");

    let won = ask(&console, "judge", BLACK_WINS);
    assert_eq!(won["winner"], "black");
    assert_eq!(won["winning_line"], json!(["h8", "i8", "j8", "k8", "l8"]));
    assert_eq!(won["to_move"], Value::Null);

    let overline = "a1a9b1c9c1e9e1g9f1i9d1";
    assert_eq!(ask(&console, "judge", overline)["winner"], "black");
    let standard = ask(&console, "judge?rule=standard", overline);
    assert_eq!(standard["winner"], Value::Null);
    assert_eq!(standard["to_move"], "white");
}

#[test]
fn saved_game_comes_back_with_its_size_however_it_was_saved() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let game = ask(&console, "judge?size=20", "t20a1k10");
    assert_eq!(game["moves"], json!(["t20", "a1", "k10"]));
    let psq = Vec::from_iter(game["psq"].as_str().unwrap().lines());
    let windows = format!("\u{feff}{}\r\n", psq.join("\r\n"));
    let named_in_gbk = [psq[..4].join("\n").as_bytes(), b"\n\xc0\xee\xc0\xd7\n-1\n"].concat();
    for saved in [
        psq.join("\n").into_bytes(),
        psq.join("\r").into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into_bytes(),
        named_in_gbk,
    ] {
        assert_eq!(
            ask(&console, "judge?size=9", &saved)["psq"],
            game["psq"],
            "{saved:?}"
        );
    }
}

#[test]
fn players_and_result_come_from_the_record_or_the_options_and_are_saved() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let comment = "x".repeat(300_000);
    let file = format!("(;B[aa]C[{comment}])(;RU[0]PB[Ann Lee]PW[Bo]RE[B+R];B[hh])");
    let opened = ask(&console, "judge?game=2", file);
    assert_eq!(
        [&opened["black_name"], &opened["white_name"]],
        ["Ann Lee", "Bo"]
    );
    let result = json!({"winner": "black", "cause": "resignation", "text": "B+R"});
    assert_eq!(opened["result"], result);
    let notice = json!({"kind": "game_of", "number": 2, "games": 2});
    assert_eq!(opened["notices"], json!([notice]));

    let route = "judge?black=easy&black_name=Ann+Lee&white_name=Bo&result=B%2BR";
    assert_eq!(ask(&console, route, "h8")["sgf"], opened["sgf"]);
    let again = ask(&console, "judge", opened["psq"].as_str().unwrap());
    assert_eq!(again["sgf"], opened["sgf"]);
}

#[test]
fn engine_reports_a_forced_win_for_the_right_colour() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    for (record, winner, black_chance, moves) in [
        ("h8g8i8a2j8a3k8a5", "black", 1.0, 1),
        ("a1h8g8i8a3j8a5k8a7", "white", 0.0, 1),
        ("h8a1i8a3j8a5k8", "black", 1.0, 2),
    ] {
        let thought = ask(&console, "think?milliseconds=10000", record);
        let expected = json!({"winner": winner, "in": moves});
        assert_eq!(thought["forced_win"], expected, "{record}");
        assert_eq!(thought["black_chance"], black_chance, "{record}");
        assert_eq!(thought["line"][0], thought["move"]);
        assert!(moves > 1 || thought["move"] == "l8", "{thought}");
    }
}

#[test]
fn review_comes_a_position_at_a_time_and_refuses_what_it_never_said() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let step = |so_far: &Value| {
        let request = json!({"record": "h8h9i8i9j8j9k8k9a1l9", "so_far": so_far});
        console.post("/api/gomoku/review?milliseconds=10", &request)
    };
    let mut review = json!({"so_far": []});
    for judged in 1..=10 {
        review = step(&review["so_far"]).unwrap();
        assert_eq!(review["moves"].as_array().unwrap().len(), judged);
        assert_eq!(review["done"], judged == 10);
    }
    assert_eq!(review["losing_move"], 9);
    assert_eq!(step(&review["so_far"]).unwrap(), review);
    let search = &review["so_far"][0];
    for so_far in [
        json!(vec![search; 11]),
        json!([[search[0], 1, 1, ""]]),
        json!(7),
    ] {
        assert!(step(&so_far).is_err(), "{so_far}");
    }
}

#[test]
fn refusal_names_its_cause() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let too_late = format!("{BLACK_WINS}a5");
    for (route, record, expected, named) in [
        ("judge", "h8h8", "400 bad_record", "h8 is taken"),
        ("judge?size=9", "j1", "400 bad_record", "off the 9x9 board"),
        ("judge", &too_late, "400 bad_record", "after the game's end"),
        ("judge?size=21", "", "400 bad_request", "9 to 20"),
        ("judge?size=big", "", "400 bad_request", "size: give a side"),
        ("judge?rule=caro", "", "400 bad_request", "not play caro"),
        (
            "judge?black=me",
            "",
            "400 bad_request",
            "black: there is no",
        ),
        ("judge?result=won", "", "400 bad_request", "not a result"),
        ("judge?game=2", "h8", "400 bad_record", "no game 2"),
        ("judge?rules=standard", "", "400 bad_request", "`rules`"),
        ("think?level=best", "", "400 bad_request", "beginner, easy"),
        ("think?milliseconds=10001", "", "400 bad_request", "10000"),
        (
            "think?milliseconds=-1",
            "",
            "400 bad_request",
            "milliseconds",
        ),
        ("think", BLACK_WINS, "409 game_over", "over"),
    ] {
        let error = ask(&console, route, record);
        let [code, message] = ["code", "message"].map(|key| error[key].as_str().unwrap());
        assert_eq!(format!("{} {code}", error["status"]), expected, "{route}");
        assert!(message.contains(named), "{route}: {message}");
    }
}
