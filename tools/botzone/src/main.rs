//! Botzone passes no arguments, so `../build` fixes the options in the executable.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use parlor_gomoku::botzone::{Bot, Options, Variant};

fn main() -> ExitCode {
    match play() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn play() -> Result<()> {
    let variant = option_env!("PARLOR_BOT_GAME").map_or(Ok(Variant::default()), str::parse);
    let time = option_env!("PARLOR_BOT_TIME").unwrap_or(Options::USUAL_TIME);
    let milliseconds = time.strip_suffix("ms").and_then(|it| it.parse().ok());
    let options = Options {
        variant: variant.context("--game")?,
        time: Duration::from_millis(milliseconds.context("--time is of the form 750ms")?),
    };
    let keeps_running = option_env!("PARLOR_BOT_KEEP_RUNNING").is_some();
    let mut bot = Bot::new(io::stdin().lock(), options, keeps_running);
    let mut out = io::stdout().lock();
    while let Some(answer) = bot.turn()? {
        out.write_all(answer.as_bytes())?;
        out.flush()?;
    }
    Ok(())
}
