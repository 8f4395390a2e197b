//! The pull-up bits of a bitstream, which its recovered netlist does not show.

use anyhow::{Context, Result, ensure};
use parlor_hdl::spec::pins::{Board, Direction};

use super::io_cells::{self, Setting};

/// `REN`, which turns the pull-up off.
const DISABLED: Setting = [(6, 2), (1, 3)];

/// Fails unless each of the board's inputs has a pull-up exactly if the pin table asks for one.
pub fn check(layout: &str, board: Board) -> Result<()> {
    for pin in board.pins() {
        if pin.port.direction == Direction::In {
            let (signal, ball) = (pin.signal(), pin.ball);
            let is_on = !io_cells::read(layout, ball, DISABLED)
                .with_context(|| format!("cannot find the pull-up bit of ball {ball}"))?;
            let state = if is_on { "on" } else { "off" };
            ensure!(
                is_on == pin.port.has_pull_up(),
                "the pull-up of {signal} (ball {ball}) must not be {state}"
            );
        }
    }
    Ok(())
}

#[cfg(test)]
mod with_ice40_tools {
    use super::*;
    use crate::bitstream::Bitstream;
    use crate::recovery;

    fn layout(board: Board) -> String {
        let bytes = parlor_testing::committed_bitstream(board.name());
        recovery::layout(&Bitstream::parse(bytes).unwrap()).unwrap()
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn committed_bitstreams_pull_up_just_the_inputs_that_rest_high() {
        for board in Board::ALL {
            check(&layout(board), board).unwrap();
        }
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn missing_and_unwanted_pull_ups_are_named() {
        let layout = layout(Board::CuV1);
        for (from, to, fault) in [
            ("0", "1", "rst_n (ball P8) must not be off"),
            ("1", "0", "clk (ball P7) must not be on"),
        ] {
            let alter = |line: &str| match line.starts_with('.') {
                true => format!("{line}\n"),
                false => line.replace(from, to) + "\n",
            };
            let altered: String = layout.lines().map(alter).collect();
            let error = check(&altered, Board::CuV1).unwrap_err();
            assert!(error.to_string().contains(fault), "{error}");
        }
    }
}
