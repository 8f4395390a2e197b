//! Who answers a question: the board, the simulated circuit, or software.

use std::io::{self, IsTerminal, Write};
use std::{fmt, mem};

use anyhow::Result;
use parlor_link::nim::{NimCircuit, SimulatedCircuit};
use parlor_link::{Client, SerialLink};
use serde::Serialize;

#[derive(clap::Args)]
pub struct Circuit {
    /// The board's serial port, or `auto` to find it [default: simulate the board]
    #[arg(long, value_name = "DEVICE")]
    pub port: Option<String>,
}

#[derive(clap::Args)]
pub struct AnswerOptions {
    #[command(flatten)]
    pub circuit: Circuit,
    /// Report as JSON
    #[arg(long)]
    pub json: bool,
}

impl AnswerOptions {
    pub fn inherit(&mut self, before: &mut Self) {
        self.circuit.inherit(&mut before.circuit);
        self.json |= mem::take(&mut before.json);
    }
}

impl Circuit {
    pub fn inherit(&mut self, before: &mut Self) {
        self.port = self.port.take().or(before.port.take());
    }

    pub fn open(&self) -> Result<(Box<dyn NimCircuit>, Answerer)> {
        let Some(port) = &self.port else {
            let circuit = Box::<SimulatedCircuit>::default();
            return Ok((circuit, Answerer::SimulatedCircuit));
        };
        let client = Client::spawn(Box::new(SerialLink::open(port)?), None, |_| {});
        Ok((Box::new(client), Answerer::Board))
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Answerer {
    Board,
    SimulatedCircuit,
    Software,
}

impl Answerer {
    pub fn sign(self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "Answered by {self}.")
    }

    /// For a command whose output has a fixed format: only a person at a terminal is told.
    pub fn sign_aside(self, out: &mut impl Write) -> io::Result<()> {
        out.flush()?;
        match io::stderr().is_terminal() {
            true => self.sign(&mut io::stderr()),
            false => Ok(()),
        }
    }
}

impl fmt::Display for Answerer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Board => "the circuit on the board",
            Self::SimulatedCircuit => "the simulated circuit",
            Self::Software => "software",
        })
    }
}
