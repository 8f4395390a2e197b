//! The classic buzzer on one board: a top module, its pins, a script that builds it, and what to wire.

use anyhow::Result;
use parlor_hdl::board::classic::Wiring;
use parlor_kit::Board;
use parlor_kit::design::{ports, ring};
use parlor_kit::flow::script::Script;
use parlor_kit::pins::{Format, Pinout};
use parlor_kit::verilog;

use super::{Export, Settings, TOP, fill_blanks};

const RING: &str = "top.v";

impl Export {
    /// The Verilog and pins that `parlor build` takes for `board`: the same ring as an export's, round
    /// the Verilog that rust-hdl itself generates.
    pub fn as_built_for(board: &Board) -> Result<(String, Pinout)> {
        let settings = Settings::for_board(board, None, Settings::default().limit)?;
        let mut block = settings.block()?;
        let pinout = Wiring::on(board, Some(settings.seats))?.pinout;
        let (ring, pinout) = ring::around(TOP, &ports::of(block.as_ref()), pinout, board)?;
        Ok((ring + &verilog::generate_as(block.as_mut(), TOP)?, pinout))
    }

    /// The names and texts of the further files for `board`.
    pub fn board_files(&self, board: &Board) -> Result<[(&'static str, String); 4]> {
        let wiring = Wiring::on(board, Some(self.settings.seats))?;
        let script = Script::new(board, &[RING, &format!("{TOP}.v")]);
        let guide = guide(
            self.fill(include_str!("wiring.md")),
            board,
            &wiring,
            &script,
        );
        let ports = ports::of(self.settings.block()?.as_ref());
        let (ring, pinout) = ring::around(TOP, &ports, wiring.pinout, board)?;
        Ok([
            (RING, ring),
            (Format::of(&board.chip).file_name, pinout.text(board)),
            (script.file_name, script.text),
            ("wiring.md", guide),
        ])
    }
}

fn guide(template: String, board: &Board, wiring: &Wiring, script: &Script) -> String {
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
        ("@RUN@", script.run.clone()),
        ("@FLASH@", script.flash.clone()),
        ("@ROWS@", Vec::from_iter(rows).join("\n")),
        ("@WARNING@\n", warning),
    ];
    fill_blanks(template, &values)
}
