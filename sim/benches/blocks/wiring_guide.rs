//! People solder to the wiring guide, so its tables must say what the bitstreams do.

use parlor_hdl::spec::pins::{Board, Level, Pin};

const GUIDE: &str = include_str!("../../../docs/board/wiring.md");
const HEADER: &str = "| Signal | Use | Active | `cu-v1` pin | ball | `cu-v2` pin | ball |";

/// The rows of every pin table, without the free text under "Use".
fn rows_in_guide() -> Vec<String> {
    let tables = GUIDE.split(HEADER).skip(1);
    // A table begins with the end of its header's line and the rule under it.
    let rows = tables.flat_map(|table| table.lines().skip(2).take_while(|row| !row.is_empty()));
    rows.map(|row| {
        let mut cells: Vec<_> = row.trim_matches('|').split('|').map(str::trim).collect();
        cells.remove(1);
        cells.join(" ")
    })
    .collect()
}

fn row_for((v1, v2): (Pin, Pin)) -> String {
    let active = match v1.port.level {
        Level::Clock => "rising edge",
        Level::ActiveHigh => "high",
        Level::ActiveLow => "low",
        Level::Serial => "idles high",
        Level::Tone => "rests low",
    };
    let place = |pin: Pin| format!("{} {}", pin.connector.unwrap_or("none"), pin.ball);
    format!("`{}` {active} {} {}", v1.signal(), place(v1), place(v2))
}

#[test]
fn guide_lists_every_pin_of_both_boards_once_and_correctly() {
    let listed = rows_in_guide();
    let pins = Board::CuV1.pins().zip(Board::CuV2.pins());
    let expected: Vec<_> = pins.map(row_for).collect();
    for row in &expected {
        assert!(listed.contains(row), "docs/board/wiring.md lacks: {row}");
    }
    assert_eq!(listed.len(), expected.len(), "the guide has extra rows");
}
