//! The pull-up bits of a bitstream, which its recovered netlist does not show.

use anyhow::{Context, Result, ensure};
use parlor_hdl::spec::pins::{Board, Direction};

/// Each ball of the HX8K's cb132 package, with the column and row of its I/O tile and its pad
/// there, as IceStorm's database gives them.
const SITES: &str = "\
    A1:2,33,0 A2:3,33,0 A3:3,33,1 A4:5,33,0 A5:10,33,1 A6:16,33,1 A7:17,33,0 A10:25,33,0 \
    A11:26,33,0 A12:30,33,1 B1:0,30,1 B14:33,28,0 C1:0,30,0 C3:0,27,1 C4:4,33,0 C5:8,33,1 \
    C6:11,33,1 C7:14,33,1 C9:20,33,1 C10:22,33,1 C11:28,33,1 C12:29,33,1 C14:33,24,1 D1:0,25,1 \
    D3:0,27,0 D4:0,22,1 D5:9,33,0 D6:11,33,0 D7:13,33,1 D9:21,33,1 D10:27,33,0 D11:26,33,1 \
    D12:33,27,1 D14:33,23,1 E1:0,25,0 E4:0,22,0 E11:33,20,1 E12:33,21,0 E14:33,21,1 F3:0,21,0 \
    F4:0,21,1 F11:33,19,1 F12:33,15,0 F14:33,16,1 G1:0,17,0 G3:0,17,1 G4:0,20,0 G11:33,14,1 \
    G12:33,11,0 G14:33,17,0 H1:0,16,1 H3:0,16,0 H4:0,20,1 H11:33,10,1 H12:33,6,1 J1:0,18,0 \
    J3:0,18,1 J11:33,6,0 J12:33,5,1 K3:0,11,1 K4:0,11,0 K11:33,4,1 K12:33,4,0 K14:33,5,0 \
    L1:0,6,1 L4:12,0,0 L5:11,0,1 L6:15,0,0 L8:20,0,1 L9:29,0,0 L12:33,2,0 L14:33,3,1 M1:0,6,0 \
    M3:8,0,0 M4:7,0,1 M6:14,0,1 M7:15,0,1 M9:22,0,1 M11:30,0,0 M12:33,1,0 N1:0,4,1 N14:33,2,1 \
    P1:0,4,0 P2:4,0,0 P3:5,0,1 P4:12,0,1 P5:13,0,0 P7:16,0,1 P8:17,0,0 P9:21,0,1 P10:29,0,1 \
    P11:30,0,1 P12:31,0,0 P13:31,0,1 P14:33,1,1";

/// For each pad, the row and column in its tile of the bit `REN`, which turns the pull-up off.
const DISABLING_BITS: [(usize, usize); 2] = [(6, 2), (1, 3)];

/// Fails unless each of the board's inputs has a pull-up exactly if the pin table asks for one.
pub fn check(layout: &str, board: Board) -> Result<()> {
    for pin in board.pins() {
        if pin.port.direction == Direction::In {
            let (signal, ball) = (pin.signal(), pin.ball);
            let is_on = is_pulled_up(layout, ball)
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

fn is_pulled_up(layout: &str, ball: &str) -> Option<bool> {
    let mut sites = SITES.split(' ').filter_map(|word| word.split_once(':'));
    let (tile, pad) = sites.find(|site| site.0 == ball)?.1.rsplit_once(',')?;
    let (row, column) = DISABLING_BITS[usize::from(pad == "1")];
    let heading = format!(".io_tile {}\n", tile.replace(',', " "));
    let bits = layout.split_once(&heading)?.1.lines().nth(row)?;
    Some(*bits.as_bytes().get(column)? == b'0')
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
