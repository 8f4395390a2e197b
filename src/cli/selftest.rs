//! `parlor selftest`

mod summary;
mod terminal;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::anyhow;
use parlor_link::selftest::{self, Person};
use parlor_support::files::{PendingFile, write_atomically};

use super::failure::{Failure, Outcome};
use super::json::write_json;
use terminal::Terminal;

const EXAMPLES: &str = "\
Examples:
  parlor selftest                     find the board, and test it
  parlor selftest --save report.txt   the same, and keep the report
  parlor selftest --virtual           try it with no board

It clears the question in play, and puts the board's rules back at the end.
The exit code is 0 only if every check passed, with none skipped.";

const ON_THE_BOARD: &str = "\
This tests the real board: each button in turn, and then its display, speaker and clock.
Seats, lamps and switches count from 0, and on the shield from the right.
With no wiring, flip a seat's switch on and then off, and read the lamps on the shield's LEDs.
End each reply with Enter. q quits.
";

const ON_THE_VIRTUAL_BOARD: &str = "\
This tests the VIRTUAL board, a simulation. It says nothing about any real board.
To press a button, type its name: 0 to 7, clear, start, up, down or rebound.
To try a fault: hold 3, release 3, switch 20 on, switch 20 off.
End each reply with Enter. q quits.
";

/// Check a newly wired board, button by button, and write a report
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The board's serial port, or `auto` to find it
    #[arg(long, value_name = "DEVICE", default_value = "auto")]
    port: String,
    /// Test the simulated circuit, and press its buttons by typing
    #[arg(long = "virtual", conflicts_with = "port")]
    simulated: bool,
    /// Also write the report to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Give the report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    if let Some(path) = &args.save {
        // Better to learn of a bad path now than after the last button.
        PendingFile::create(path).map_err(Failure::Input)?;
    }
    let mut terminal = Terminal::open();
    let report = if args.simulated {
        terminal.tell(ON_THE_VIRTUAL_BOARD);
        selftest::on_virtual_board(&mut terminal)
    } else {
        terminal.tell(ON_THE_BOARD);
        selftest::on_port(&args.port, &mut terminal)
    };
    terminal.tell("");

    let mut text = Vec::new();
    match args.json {
        true => write_json(&mut text, &report)?,
        false => text.extend(summary::text(&report).bytes()),
    }
    // A closed pipe must neither lose the file nor hide a failure.
    let printed = io::stdout().write_all(&text);
    if let Some(path) = &args.save {
        write_atomically(path, &text)?;
    }
    match report.passed {
        true => Ok(printed?),
        false => Err(anyhow!("the self-test did not pass: {}", summary::tally(&report)).into()),
    }
}
