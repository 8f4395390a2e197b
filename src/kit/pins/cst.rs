//! Gowin's constraint file.

use anyhow::{Context, Result, bail, ensure};

use super::format::Format;
use super::pinout::{Pinout, Placement};
use crate::board::Board;

pub const FORMAT: Format = Format {
    file_name: "top.cst",
    write,
    read: Some(read),
};

fn write(pinout: &Pinout, board: &Board) -> String {
    let mut cst = format!("// Pins on the {board}: {}.\n", board.title);
    for pin in &pinout.pins {
        let mut settings = Vec::new();
        // A pair's standard follows from its buffer.
        if pin.standard.is_some() || !pin.ball.contains(',') {
            settings.push(format!("IO_TYPE={}", pin.standard_on(board)));
        }
        settings.extend(pin.pull_up.map(|is_on| match is_on {
            true => "PULL_MODE=UP".to_owned(),
            false => "PULL_MODE=NONE".to_owned(),
        }));
        settings.extend_from_slice(&pin.options);
        cst += &pin.noted(&format!("IO_LOC \"{}\" {};", pin.signal, pin.ball), "//");
        if !settings.is_empty() {
            cst += &format!("IO_PORT \"{}\" {};\n", pin.signal, settings.join(" "));
        }
    }
    cst.extend(pinout.other_lines.iter().map(|line| format!("{line}\n")));
    cst
}

fn read(pinout: &mut Pinout, line: &str) -> Result<()> {
    let (code, _comment) = line.split_once("//").unwrap_or((line, ""));
    let mut statements = code.split(';').map(str::trim);
    statements.try_for_each(|statement| read_statement(pinout, statement))
}

fn read_statement(pinout: &mut Pinout, statement: &str) -> Result<()> {
    let Some((command, rest)) = statement.split_once(char::is_whitespace) else {
        ensure!(statement.is_empty(), "is not a whole statement");
        return Ok(());
    };
    let (signal, rest) = (rest.trim().split_once(char::is_whitespace)).unwrap_or((rest, ""));
    let (signal, rest) = (signal.trim_matches('"'), rest.trim().to_uppercase());
    match command.to_uppercase().as_str() {
        "IO_LOC" => {
            ensure!(!rest.is_empty(), "names no pin");
            // A differential pair has two, with a comma between.
            let ball = rest.replace(' ', "");
            match pinout.pins.iter_mut().rfind(|pin| pin.signal == signal) {
                Some(pin) if pin.ball == ball => {}
                _ => pinout.pins.push(Placement {
                    signal: signal.to_owned(),
                    ball,
                    ..Placement::default()
                }),
            }
        }
        "IO_PORT" => {
            let pin = pinout.pins.iter_mut().rfind(|pin| pin.signal == signal);
            let pin = pin.context("comes before any IO_LOC for its port")?;
            let settings = Vec::from_iter(rest.split('=').map(str::trim)).join("=");
            for setting in settings.split_whitespace() {
                match setting.strip_prefix("IO_TYPE=") {
                    Some(standard) => pin.standard = Some(standard.to_owned()),
                    None => pin.options.push(setting.to_owned()),
                }
            }
        }
        "INS_LOC" | "CLOCK_LOC" => pinout.other_lines.push(format!("{statement};")),
        _ => bail!("is none of IO_LOC, IO_PORT, INS_LOC and CLOCK_LOC"),
    }
    Ok(())
}
