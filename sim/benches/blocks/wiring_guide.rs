//! People solder to the wiring guide, so its tables must say what the bitstreams do.

use parlor_kit::Board;
use parlor_kit::board::Pin;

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

fn row_for(pins: [(&Board, Pin<'_>); 2]) -> String {
    let first = pins[0].1;
    let active = match first.resource.level() {
        "the clock" => "rising edge",
        "high when idle" => "idles high",
        "low when silent" => "rests low",
        active => active.trim_start_matches("active "),
    };
    let places = pins.map(|(board, pin)| {
        format!(
            "{} {}",
            board.connector_of(pin.ball).unwrap_or("none"),
            pin.ball
        )
    });
    format!("`{}` {active} {}", first.signal(), places.join(" "))
}

#[test]
fn guide_lists_every_pin_of_both_boards_once_and_correctly() {
    let listed = rows_in_guide();
    let [v1, v2] = ["cu-v1", "cu-v2"].map(|name| Board::find(name).unwrap());
    let pins = v1
        .pins()
        .zip(v2.pins())
        .map(|pair| [(v1, pair.0), (v2, pair.1)]);
    let expected: Vec<_> = pins.map(row_for).collect();
    for row in &expected {
        assert!(listed.contains(row), "docs/board/wiring.md lacks: {row}");
    }
    assert_eq!(listed.len(), expected.len(), "the guide has extra rows");
}
