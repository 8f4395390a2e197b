//! The options that describe the exercise.

use anyhow::{Context, Result, ensure};
use parlor_classroom::grade::{Exercise, Wiring};
use parlor_simulator::scenario::parse_hertz;
use parlor_support::text::quote;

use crate::cli::export::limit;

#[derive(clap::Args)]
#[group(id = "exercise")]
pub struct Args {
    /// The clock that the designs are written for, from 1kHz to 500MHz. A slow one grades quickly
    #[arg(long, value_name = "RATE", value_parser = clock)]
    clock: u64,
    /// The contestants, 2 to 8
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=8), default_value_t = 8)]
    seats: u8,
    /// The time for a round after reset, 1 to 99
    #[arg(long, value_name = "SECONDS", value_parser = limit, default_value_t = 30)]
    limit: u8,
    /// The outermost module
    #[arg(long, value_name = "MODULE", default_value = "buzzer")]
    top: String,
    /// The designs' name for a port, as in clock=clk. Write seats=s# for s0, s1 and so on, and lamps= for none
    #[arg(long = "port", value_name = "OURS=THEIRS", value_delimiter = ',')]
    ports: Vec<String>,
    /// The ports on which 0 means pressed or lit
    #[arg(long, value_name = "PORT", value_delimiter = ',')]
    active_low: Vec<String>,
    /// The buses whose bits are in the other order, such as segments with a at the top
    #[arg(long, value_name = "PORT", value_delimiter = ',')]
    reversed: Vec<String>,
    /// Set a parameter of the outermost module, as in CLOCK_HZ=10000
    #[arg(long = "parameter", value_name = "NAME=NUMBER", value_delimiter = ',')]
    parameters: Vec<String>,
    /// The seats show as 1 and up, not as 0 and up
    #[arg(long)]
    from_one: bool,
    /// The speaker makes its own tone, and sounds while its pin is high
    #[arg(long)]
    active_buzzer: bool,
}

fn clock(text: &str) -> Result<u64> {
    let hertz = parse_hertz(text)?;
    ensure!(
        (1_000..=500_000_000).contains(&hertz),
        "the grader takes a clock of 1 kHz to 500 MHz, not {hertz} Hz"
    );
    Ok(hertz)
}

impl Args {
    pub fn read(&self) -> Result<Exercise> {
        let mut wiring = Wiring::default();
        wiring.set_top(&self.top).context("--top")?;
        for given in &self.ports {
            let rename = |(ours, theirs): (&str, &str)| wiring.rename(ours.parse()?, theirs);
            pair(given, "clock=clk")
                .and_then(rename)
                .context("--port")?;
        }
        for given in &self.parameters {
            let set = |(name, value): (&str, &str)| {
                let number = value.replace('_', "").parse::<u32>();
                wiring.set_parameter(
                    name,
                    number
                        .with_context(|| format!("{} is not a whole number", quote(value)))?
                        .into(),
                )
            };
            pair(given, "CLOCK_HZ=10000")
                .and_then(set)
                .context("--parameter")?;
        }
        let pins = |names: &[String]| {
            names
                .iter()
                .map(|name| wiring.pin_called(name))
                .collect::<Result<_>>()
        };
        (wiring.active_low, wiring.reversed) = (
            pins(&self.active_low).context("--active-low")?,
            pins(&self.reversed).context("--reversed")?,
        );
        Ok(Exercise {
            hertz: self.clock,
            seats: self.seats,
            limit: self.limit,
            first_seat: self.from_one.into(),
            active_buzzer: self.active_buzzer,
            wiring,
        })
    }
}

fn pair<'a>(given: &'a str, example: &str) -> Result<(&'a str, &'a str)> {
    let (name, value) = given
        .split_once('=')
        .with_context(|| format!("{} has no =; write it as in {example}", quote(given)))?;
    Ok((name.trim(), value.trim()))
}
