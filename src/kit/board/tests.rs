//! The built-in boards, against what else is known of them.

use std::collections::HashMap;

use super::*;

fn board(name: &str) -> &'static Board {
    Board::find(name).unwrap()
}

fn reference<const N: usize>(file: &str) -> Vec<[String; N]> {
    let mut reader = csv::Reader::from_path(parlor_testing::in_shared(file)).unwrap();
    let row = |record: csv::StringRecord| std::array::from_fn(|cell| record[cell].to_owned());
    reader.records().map(Result::unwrap).map(row).collect()
}

#[test]
fn names_are_found_as_people_type_them() {
    assert_eq!(board("CU-V2").name(), "cu-v2");
    assert_eq!(board("Tang Nano_9K").name(), "tang-nano-9k");
    let error = Board::find("au").unwrap_err().to_string();
    assert!(
        error.contains("cu-v1, cu-v2, basys3, icebreaker, tang-nano-9k"),
        "{error}"
    );
}

#[test]
fn every_board_has_the_resources_that_a_first_design_needs() {
    for board in Board::all() {
        for name in ["clk", "led", "usb_rx", "usb_tx"] {
            assert!(board.resource(name).is_some(), "{board} {name}");
        }
    }
}

#[test]
fn no_pin_of_a_cu_is_taken_from_its_flash_and_boot_pins() {
    for pin in board("cu-v1").pins().chain(board("cu-v2").pins()) {
        assert!(!["M11", "P11", "P12", "P13", "L9", "P10"].contains(&pin.ball));
    }
}

#[test]
#[ignore = "needs outside data beside the checkout"]
fn cus_match_the_reference_pin_list() {
    let (v1, v2) = (board("cu-v1"), board("cu-v2"));
    let row = |(one, other): (Pin<'_>, Pin<'_>)| {
        let connector = |board: &Board, pin: Pin<'_>| {
            board
                .connector_of(pin.ball)
                .unwrap_or("on-board")
                .to_owned()
        };
        assert_eq!(
            (one.signal(), one.resource.level()),
            (other.signal(), other.resource.level())
        );
        let level = match one.resource.level() {
            "the clock" => "100 MHz",
            "high when idle" => "idle high",
            "low when silent" => "square wave; rest low",
            active => active.trim_start_matches("active "),
        };
        let direction = format!("{:?}", one.resource.direction()).to_lowercase();
        [
            one.signal(),
            direction,
            level.into(),
            connector(v1, one),
            one.ball.into(),
            connector(v2, other),
            other.ball.into(),
        ]
    };
    assert_eq!(
        Vec::from_iter(v1.pins().zip(v2.pins()).map(row)),
        reference("pins.csv")
    );
}

/// What the reference calls a pin of ours.
fn reference_name(board: &Board, pin: Pin<'_>) -> String {
    let (name, bit) = (pin.resource.name.as_str(), pin.bit);
    match (name, pin.label()) {
        ("clk", _) => "clock".to_owned(),
        ("usb_rx" | "usb_tx", _) => name.replace("usb", "uart"),
        ("button", Some(label)) if board.name() == "basys3" => format!("btn_{label}"),
        (_, Some(label)) => label.to_lowercase(),
        ("switch", _) => format!("sw{bit}"),
        ("digits", _) => format!("digit{bit}"),
        ("segments", _) => format!(
            "segment_{}",
            ["a", "b", "c", "d", "e", "f", "g", "point"][bit]
        ),
        _ => pin.signal().replace(['[', ']'], ""),
    }
}

#[test]
#[ignore = "needs outside data beside the checkout"]
fn other_boards_match_the_reference_pin_list() {
    let rows = reference::<6>("other-boards.csv");
    for board in ["icebreaker", "tang-nano-9k", "basys3"].map(board) {
        let rows = rows.iter().filter(|row| row[0] == board.name());
        let mut rows: HashMap<_, _> = rows.map(|row| (row[1].clone(), row)).collect();
        let mut take = |name: &str, ball: &str| {
            let [_, _, pin, polarity, volts, note] = rows.remove(name).expect(name);
            assert_eq!(
                (pin.as_str(), volts == "1.8"),
                (ball, board.is_at_1v8(ball)),
                "{board} {name}"
            );
            (polarity.as_str(), note.as_str())
        };
        for pin in board.pins() {
            let (polarity, note) = take(&reference_name(board, pin), pin.ball);
            let level = pin.resource.level().strip_prefix("active ");
            assert_eq!(
                polarity,
                level.unwrap_or_default(),
                "{board} {}",
                pin.signal()
            );
            let rate = format!("{} MHz", board.clock_mhz());
            assert_eq!(note.starts_with(&rate), pin.resource.kind == Kind::Clock);
        }
        for (name, ball) in &board.connectors {
            let is_free = board.free_balls().any(|free| free == ball);
            assert_eq!(
                take(name, ball).1.contains("free"),
                is_free,
                "{board} {name}"
            );
        }
        for [_, name, .., note] in rows.into_values() {
            assert!(
                note.starts_with("avoid") || note.starts_with("supply"),
                "{board} lacks {name}"
            );
        }
    }
}
