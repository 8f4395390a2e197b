//! The iCE40's constraint file, as nextpnr reads it.

use anyhow::{Context, Result, bail};

use super::format::Format;
use super::pinout::{Pinout, Placement};
use crate::board::Board;

pub const FORMAT: Format = Format {
    file_name: "top.pcf",
    write,
    read: Some(read),
};

fn write(pinout: &Pinout, board: &Board) -> String {
    let mut pcf = format!("# Pins on the {board}: {}.\n", board.title);
    for pin in &pinout.pins {
        let pull_up = match pin.pull_up {
            Some(true) => "-pullup yes ",
            Some(false) => "-pullup no ",
            None => "",
        };
        let options = String::from_iter(pin.options.iter().map(|option| format!("{option} ")));
        let command = format!("set_io {pull_up}{options}{} {}", pin.signal, pin.ball);
        pcf += &pin.noted(&command, "#");
    }
    // Only with this line does nextpnr work out the frequency behind a PLL.
    for (net, mhz) in pinout.all_clocks(board) {
        pcf += &format!("set_frequency {net} {mhz}\n");
    }
    pcf.extend(pinout.other_lines.iter().map(|line| format!("{line}\n")));
    pcf
}

fn read(pinout: &mut Pinout, line: &str) -> Result<()> {
    let (code, _comment) = line.split_once('#').unwrap_or((line, ""));
    let words = Vec::from_iter(code.split_whitespace());
    let Some((command, arguments)) = words.split_first() else {
        return Ok(());
    };
    match (command.to_lowercase().as_str(), arguments) {
        ("set_io", arguments) => pinout.pins.push(placement(arguments)?),
        ("set_frequency", [net, mhz]) => {
            let mhz = mhz
                .parse()
                .ok()
                .filter(|mhz: &f64| mhz.is_normal() && *mhz > 0.0);
            let mhz = mhz.context("does not end in a number of megahertz")?;
            pinout.clocks.push(((*net).to_owned(), mhz));
        }
        _ => bail!("is neither `set_io PORT PIN` nor `set_frequency NET MHZ`"),
    }
    Ok(())
}

fn placement(mut words: &[&str]) -> Result<Placement> {
    let mut pin = Placement::default();
    // iCEcube2 puts the options last.
    let mut operands = Vec::new();
    loop {
        words = match words {
            [] => break,
            ["-nowarn" | "--warn-no-port", rest @ ..] => rest,
            ["-pullup", answer, rest @ ..] => {
                pin.pull_up = Some(match answer.to_lowercase().as_str() {
                    "yes" | "1" => true,
                    "no" | "0" => false,
                    _ => bail!("has neither yes nor no after -pullup"),
                });
                rest
            }
            ["-pullup_resistor", ohms, rest @ ..] => {
                pin.options.push(format!("-pullup_resistor {ohms}"));
                rest
            }
            [option, ..] if option.starts_with('-') => bail!("has the unknown option {option}"),
            [operand, rest @ ..] => {
                operands.push(*operand);
                rest
            }
        };
    }
    let [signal, ball] = operands[..] else {
        bail!("does not name one port and one pin");
    };
    (pin.signal, pin.ball) = (signal.to_owned(), ball.to_uppercase());
    Ok(pin)
}
