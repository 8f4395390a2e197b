//! `boards`

use std::io::{self, Write};

use serde_json::{Value, json};

use super::failure::Outcome;
use super::table;
use crate::board::{Board, Resource};

/// List the boards, or one board's resources and connectors
#[derive(clap::Args)]
pub struct Args {
    /// A board's name, or a .toml file that describes one
    #[arg(value_parser = super::choice::board())]
    board: Option<&'static Board>,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    let report = match (args.board, args.json) {
        (None, false) => table::plain(Board::all().iter().map(summary), |column| column == 2),
        (Some(board), false) => details(board),
        (None, true) => format!(
            "{:#}\n",
            json!({ "boards": Vec::from_iter(Board::all().iter().map(as_json)) })
        ),
        (Some(board), true) => format!("{:#}\n", as_json(board)),
    };
    Ok(io::stdout().write_all(report.as_bytes())?)
}

fn summary(board: &Board) -> [String; 4] {
    let clock = format!("{} MHz", board.clock_mhz());
    [
        board.to_string(),
        board.chip.to_string(),
        clock,
        board.title.clone(),
    ]
}

fn details(board: &Board) -> String {
    let resources = board.resources.iter().map(|resource| {
        let name = match resource.balls.len() {
            1 => resource.name.clone(),
            count => format!("{}[{count}]", resource.name),
        };
        let pins = resource.pins().map(|pin| match pin.label() {
            Some(label) => format!("{} ({label})", pin.ball),
            None => pin.ball.to_owned(),
        });
        [name, level(board, resource), Vec::from_iter(pins).join(" ")]
    });
    let free = Vec::from_iter(board.free_balls());
    let connectors = board.connectors.iter().map(|(name, ball)| {
        let user = board
            .pins()
            .find(|pin| pin.ball == ball)
            .map(|pin| pin.signal());
        let note = user.unwrap_or_else(|| match free.contains(&ball.as_str()) {
            true => "free".to_owned(),
            false if board.is_at_1v8(ball) => "1.8 V only".to_owned(),
            false => "shared with other parts of the board".to_owned(),
        });
        [name.clone(), ball.clone(), note]
    });
    let with_heading = |heading: [&str; 3], rows: Vec<[String; 3]>| {
        table::plain([heading.map(str::to_owned)].into_iter().chain(rows), |_| {
            false
        })
    };
    format!(
        "{}\n{}\n{}",
        table::plain([summary(board)], |_| false),
        with_heading(
            ["Resource", "Level", "Pins, from bit 0"],
            resources.collect()
        ),
        with_heading(["Connector", "Pin", "Use"], connectors.collect())
    )
}

fn level(board: &Board, resource: &Resource) -> String {
    let floats = if resource.floats { ", floats" } else { "" };
    let is_low = resource.balls.iter().any(|ball| board.is_at_1v8(ball));
    format!(
        "{}{floats}{}",
        resource.level(),
        if is_low { ", 1.8 V" } else { "" }
    )
}

fn as_json(board: &Board) -> Value {
    let resources = board.resources.iter().map(|resource| {
        json!({
            "name": resource.name,
            "kind": resource.kind,
            "low": resource.is_low,
            "floats": resource.floats,
            "pins": resource.balls,
            "labels": resource.labels,
        })
    });
    let free = Vec::from_iter(board.free_balls());
    let connectors = board.connectors.iter().map(|(name, ball)| {
        let volts = if board.is_at_1v8(ball) { 1.8 } else { 3.3 };
        json!({ "name": name, "pin": ball, "volts": volts, "free": free.contains(&ball.as_str()) })
    });
    json!({
        "name": board.name(),
        "title": board.title,
        "chip": board.chip.part(),
        "clock_hz": board.clock_hz(),
        "resources": Vec::from_iter(resources),
        "connectors": Vec::from_iter(connectors),
    })
}
