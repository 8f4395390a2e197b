//! The classic buzzer on one board: a top module, its pins, a script that builds it, and what to wire.

use anyhow::Result;
use parlor_hdl::board::classic::Wiring;
use parlor_kit::Board;
use parlor_kit::design::{ports, ring};
use parlor_kit::flow::script::Script;
use parlor_kit::pins::{Format, Pinout};
use parlor_kit::verilog;
use rust_hdl::prelude::Block;

use super::{Export, Settings, TOP};
use crate::frequency;

const RING: &str = "top.v";

impl Export {
    /// The Verilog and pins that `parlor build` takes for `board`: the same ring as an export's, round
    /// the Verilog that rust-hdl itself generates.
    pub fn as_built_for(board: &Board) -> Result<(String, Pinout)> {
        let settings = Settings::for_board(board, None, Settings::default().limit)?;
        let mut block = settings.block()?;
        let (ring, pinout) = ring_round(block.as_ref(), settings, board)?;
        Ok((ring + &verilog::generate_as(block.as_mut(), TOP)?, pinout))
    }

    /// The names and texts of the further files for `board`.
    pub fn board_files(&self, board: &Board) -> Result<[(&'static str, String); 4]> {
        let (ring, pinout) = ring_round(self.settings.block()?.as_ref(), self.settings, board)?;
        let script = Script::new(board, &[RING, &format!("{TOP}.v")]);
        let guide = guide(
            board,
            &Wiring::on(board, Some(self.settings.seats))?,
            &script,
        );
        Ok([
            (RING, ring),
            (Format::of(&board.chip).file_name, pinout.text(board)),
            (script.file_name, script.text),
            ("wiring.md", guide),
        ])
    }
}

fn ring_round(block: &dyn Block, settings: Settings, board: &Board) -> Result<(String, Pinout)> {
    let wiring = Wiring::on(board, Some(settings.seats))?;
    ring::around(TOP, &ports::of(block), wiring.pinout, board)
}

fn guide(board: &Board, wiring: &Wiring, script: &Script) -> String {
    let rows = wiring.pinout.pins.iter().map(|pin| {
        let volts = if board.is_at_1v8(&pin.ball) {
            "1.8"
        } else {
            "3.3"
        };
        let level = if pin.is_low { "low" } else { "high" };
        format!(
            "| `{}` | {} | {level} | {volts} V | {} |",
            pin.signal, pin.ball, pin.note
        )
    });
    let warning = board
        .connectors
        .iter()
        .filter(|pin| board.is_at_1v8(&pin.1));
    let warning = Vec::from_iter(warning.map(|pin| pin.0.as_str())).join(", ");
    let warning = match warning.is_empty() {
        true => String::new(),
        false => format!("\n**Keep 3.3 V away from {warning}.** Those pins are 1.8 V.\n"),
    };
    let values = [
        ("@BOARD@", board.title.clone()),
        ("@CLOCK@", frequency(board.clock_hz())),
        ("@SEATS@", wiring.seats.to_string()),
        ("@RUN@", script.run.clone()),
        ("@FLASH@", script.flash.clone()),
        ("@ROWS@", Vec::from_iter(rows).join("\n")),
        ("@WARNING@\n", warning),
    ];
    let template = include_str!("wiring.md").to_owned();
    values
        .iter()
        .fold(template, |text, (blank, value)| text.replace(blank, value))
}
