//! Which ball each port is on, and whether the board allows it.

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};

use crate::board::{Board, Direction, Pin};

/// A message names this many ports.
const MOST_NAMED: usize = 8;

#[derive(Debug, Default)]
pub struct Pinout {
    pub pins: Vec<Placement>,
    /// In megahertz, by net. The one on the board's clock pin needs no entry.
    pub clocks: Vec<(String, f64)>,
    /// In the language of the chip's own file, and passed on as they are.
    pub other_lines: Vec<String>,
}

/// One bit of a port of the top module.
#[derive(Debug, Default)]
pub struct Placement {
    /// Such as `led[3]`.
    pub signal: String,
    pub ball: String,
    /// `None` leaves it to the tools.
    pub pull_up: Option<bool>,
    /// Pressed or lit is the low level, so a pad ring must invert it.
    pub is_low: bool,
    /// A pad ring must stand in for its pull-down.
    pub floats: bool,
    /// The I/O standard that the design asks for, such as `LVCMOS33`.
    pub standard: Option<String>,
    /// Further words for the tools.
    pub options: Vec<String>,
    /// For whoever reads the file.
    pub note: String,
}

impl Pinout {
    /// For a top module that has a port for each of the board's resources, under the same name.
    pub fn of_resources(board: &Board) -> Self {
        let pins = board.pins().map(|pin| Placement::of(pin, board));
        Self {
            pins: pins.collect(),
            ..Self::default()
        }
    }

    /// Fails unless each of a design's `signals` has a ball of its own, at the right voltage. A file
    /// for a whole board names more than a design has, and the rest is not judged.
    pub fn check(&self, signals: &[String], board: &Board) -> Result<()> {
        let mut by_signal: HashMap<&str, Vec<&Placement>> = HashMap::new();
        for pin in &self.pins {
            by_signal.entry(&pin.signal).or_default().push(pin);
        }
        let (mut users, mut unpinned) = (HashMap::new(), Vec::new());
        for signal in signals {
            match by_signal.get(signal.as_str()).map(Vec::as_slice) {
                None | Some([]) => unpinned.push(signal.as_str()),
                Some([pin]) => {
                    pin.check_voltage(board)?;
                    if let Some(other) = users.insert(&pin.ball, signal) {
                        bail!("{other} and {signal} are both on pin {}", pin.ball);
                    }
                }
                Some([first, second, ..]) => {
                    bail!("{signal} is put on {} and on {}", first.ball, second.ball)
                }
            }
        }
        ensure!(
            unpinned.is_empty(),
            "no pin is given for {}",
            list(&unpinned)
        );
        Ok(())
    }

    /// With the signals on the board's clock pin.
    pub(super) fn all_clocks(&self, board: &Board) -> Vec<(String, f64)> {
        let pins = self.pins.iter();
        let on_pin = pins.filter(|pin| pin.ball == board.clock().ball);
        let mut clocks = Vec::from_iter(on_pin.map(|pin| (pin.signal.clone(), board.clock_mhz())));
        // What a file says of that pin can only tighten the check.
        for (net, mhz) in &self.clocks {
            match clocks.iter_mut().find(|clock| clock.0 == *net) {
                Some(clock) => clock.1 = clock.1.max(*mhz),
                None => clocks.push((net.clone(), *mhz)),
            }
        }
        clocks
    }
}

/// The first few of `names`, and how many more there are.
pub(crate) fn list(names: &[&str]) -> String {
    let named = names[..names.len().min(MOST_NAMED)].join(", ");
    match names.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}

impl Placement {
    /// A resource's pin, under its own name.
    pub fn of(pin: Pin<'_>, board: &Board) -> Self {
        let resource = pin.resource;
        let label = pin
            .label()
            .map(|label| format!(" ({label})"))
            .unwrap_or_default();
        let connector = board
            .connector_of(pin.ball)
            .map(|name| format!(", on {name}"));
        Self {
            signal: pin.signal(),
            ball: pin.ball.to_owned(),
            pull_up: (resource.direction() == Direction::In).then(|| resource.has_pull_up()),
            is_low: resource.is_low,
            floats: resource.floats,
            note: format!(
                "{}{label}, {}{}",
                pin.signal(),
                resource.level(),
                connector.unwrap_or_default()
            ),
            ..Self::default()
        }
    }

    /// A bare pin, as yet with no name.
    pub fn on_connector(ball: &str, board: &Board) -> Self {
        Self {
            ball: ball.to_owned(),
            note: board.connector_of(ball).unwrap_or_default().to_owned(),
            ..Self::default()
        }
    }

    /// The one that the design asks for, or else that of the ball's bank.
    pub(super) fn standard_on(&self, board: &Board) -> &str {
        let of_bank = bank_standard(board, &self.ball);
        self.standard.as_deref().unwrap_or(of_bank)
    }

    /// The tools take a bank's voltage on trust.
    fn check_voltage(&self, board: &Board) -> Result<()> {
        let (asked, real) = (self.standard_on(board), bank_standard(board, &self.ball));
        let is_plain = asked.starts_with("LVCMOS") || asked.starts_with("LVTTL");
        ensure!(
            !is_plain || asked.contains(real.trim_start_matches("LVCMOS")),
            "{} asks for {asked}, but pin {} of the {board} is {real}; write that instead",
            self.signal,
            self.ball
        );
        Ok(())
    }

    /// `line` with the note after it, behind the format's `sign` for a comment.
    pub(super) fn noted(&self, line: &str, sign: &str) -> String {
        match self.note.as_str() {
            "" => format!("{line}\n"),
            note => format!("{line:<37} {sign} {note}\n"),
        }
    }
}

fn bank_standard(board: &Board, ball: &str) -> &'static str {
    match board.is_at_1v8(ball) {
        true => "LVCMOS18",
        false => "LVCMOS33",
    }
}
