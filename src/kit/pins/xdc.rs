//! Vivado's constraint file.

use super::format::Format;
use super::pinout::Pinout;
use crate::board::Board;

pub const FORMAT: Format = Format {
    file_name: "top.xdc",
    write,
    read: None,
};

/// The configuration bank is at 3.3 V, as every pin is that a board's file does not mark.
const CONFIGURATION: &str = "\
set_property CFGBVS VCCO [current_design]
set_property CONFIG_VOLTAGE 3.3 [current_design]
";

fn write(pinout: &Pinout, board: &Board) -> String {
    let mut xdc = format!("# Pins on the {board}: {}.\n{CONFIGURATION}", board.title);
    for pin in &pinout.pins {
        let (signal, ball, standard) = (&pin.signal, &pin.ball, pin.standard_on(board));
        let pull_up = match pin.pull_up {
            Some(true) => " PULLTYPE PULLUP",
            _ => "",
        };
        let properties = format!("PACKAGE_PIN {ball} IOSTANDARD {standard}{pull_up}");
        let command = format!("set_property -dict {{{properties}}} [get_ports {{{signal}}}]");
        xdc += &pin.noted(&command, ";#");
    }
    for (net, mhz) in pinout.all_clocks(board) {
        let nanos = 1e3 / mhz;
        xdc += &format!("create_clock -period {nanos:.3} [get_ports {{{net}}}]\n");
    }
    xdc.extend(pinout.other_lines.iter().map(|line| format!("{line}\n")));
    xdc
}
