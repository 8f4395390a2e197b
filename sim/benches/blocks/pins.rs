//! The pin table, against what else is known of the boards.

use std::collections::HashSet;

use parlor_hdl::spec::pins::{Board, Direction, Level, Pin};
use parlor_hdl::spec::time::CLOCK_HZ;
use rust_hdl::prelude::{Atom, Constraint};
use rust_hdl_bsp_alchitry_cu::pins as bsp;

fn v1_balls(port: &str) -> Vec<&'static str> {
    let pins = Board::CuV1.pins().filter(|pin| pin.port.name == port);
    pins.map(|pin| pin.ball).collect()
}

fn bsp_balls(signal: &dyn Atom) -> Vec<String> {
    let constraints = signal.constraints().into_iter();
    constraints
        .filter_map(|pin| match pin.constraint {
            Constraint::Location(ball) => Some(ball),
            _ => None,
        })
        .collect()
}

#[test]
fn v1_clock_and_leds_agree_with_the_board_support_crate() {
    assert_eq!(CLOCK_HZ, bsp::CLOCK_SPEED_100MHZ);
    assert_eq!(v1_balls("clk"), bsp_balls(&bsp::clock()));
    assert_eq!(v1_balls("led"), bsp_balls(&bsp::leds()));
}

#[test]
fn v1_bank_a_agrees_with_the_board_support_crate() {
    let bank_a: Vec<_> = Board::CuV1
        .pins()
        .filter_map(|pin| Some((pin.connector?, pin.ball)))
        .filter(|(connector, _)| connector.starts_with('A'))
        .collect();
    assert_eq!(bank_a.len(), 32);
    for (connector, ball) in bank_a {
        assert_eq!(ball, bsp::map_alchitry_pin_to_cu_pad(connector));
    }
}

#[test]
fn no_ball_is_used_twice_or_taken_from_the_flash_and_boot_pins() {
    for board in Board::ALL {
        let mut taken = HashSet::from(["M11", "P11", "P12", "P13", "L9", "P10"]);
        for pin in board.pins() {
            assert!(taken.insert(pin.ball), "{board} {}", pin.signal());
        }
    }
}

#[test]
fn boards_have_the_same_signals() {
    let signals = |board: Board| board.pins().map(|pin| pin.signal()).collect::<Vec<_>>();
    assert_eq!(signals(Board::CuV1), signals(Board::CuV2));
}

#[test]
fn board_names_parse_in_any_case() {
    assert_eq!("CU-V2".parse::<Board>().unwrap(), Board::CuV2);
    let error = "au".parse::<Board>().unwrap_err();
    assert_eq!(error.to_string(), "the boards are cu-v1, cu-v2");
}

#[test]
#[ignore = "needs outside data beside the checkout"]
fn table_matches_the_reference_pin_list() {
    let path = parlor_testing::in_shared("pins.csv");
    let mut reader = csv::Reader::from_path(path).unwrap();
    let reference: Vec<[String; 7]> = reader.deserialize().map(Result::unwrap).collect();
    let row = |(v1, v2): (Pin, Pin)| {
        [
            v1.signal().as_str(),
            match v1.port.direction {
                Direction::In => "in",
                Direction::Out => "out",
            },
            match v1.port.level {
                Level::Clock => "100 MHz",
                Level::ActiveHigh => "high",
                Level::ActiveLow => "low",
                Level::Serial => "idle high",
                Level::Tone => "square wave; rest low",
            },
            v1.connector.unwrap_or("on-board"),
            v1.ball,
            v2.connector.unwrap_or("on-board"),
            v2.ball,
        ]
        .map(str::to_owned)
    };
    let ours: Vec<_> = Board::CuV1
        .pins()
        .zip(Board::CuV2.pins())
        .map(row)
        .collect();
    assert_eq!(ours, reference);
}
