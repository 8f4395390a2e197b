//! What is wired to the chip: a clock, buttons, LEDs and the like.

use serde::{Deserialize, Serialize};

/// As the FPGA sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    In,
    Out,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Clock,
    Button,
    Switch,
    SerialIn,
    SerialOut,
    Led,
    /// The common pins of a display, from the right.
    Digits,
    /// A display's a to g, then its point.
    Segments,
    Speaker,
}

#[derive(Debug)]
pub struct Resource {
    pub name: String,
    pub kind: Kind,
    /// Pressed or lit is the low level.
    pub is_low: bool,
    /// A contact to the supply, with a resistor in series and no pull-down.
    pub floats: bool,
    /// From bit 0 up.
    pub balls: Vec<String>,
    /// What people call each bit, if not by its number.
    pub labels: Vec<String>,
}

impl Resource {
    pub fn direction(&self) -> Direction {
        match self.kind {
            Kind::Clock | Kind::Button | Kind::Switch | Kind::SerialIn => Direction::In,
            _ => Direction::Out,
        }
    }

    /// An input that rests high needs one, or it floats when nothing is plugged in.
    pub fn has_pull_up(&self) -> bool {
        self.direction() == Direction::In && (self.is_low || self.kind == Kind::SerialIn)
    }

    /// What the voltage on its pins means.
    pub fn level(&self) -> &'static str {
        match self.kind {
            Kind::Clock => "the clock",
            Kind::SerialIn | Kind::SerialOut => "high when idle",
            _ if self.is_low => "active low",
            Kind::Speaker => "low when silent",
            _ => "active high",
        }
    }

    pub fn pins(&self) -> impl Iterator<Item = Pin<'_>> {
        (0..self.balls.len()).map(|bit| self.pin(bit))
    }

    pub(super) fn pin(&self, bit: usize) -> Pin<'_> {
        Pin {
            resource: self,
            bit,
            ball: &self.balls[bit],
        }
    }
}

/// One bit of a resource.
#[derive(Clone, Copy, Debug)]
pub struct Pin<'a> {
    pub resource: &'a Resource,
    pub bit: usize,
    pub ball: &'a str,
}

impl<'a> Pin<'a> {
    /// Its name in Verilog, such as `led[3]`.
    pub fn signal(&self) -> String {
        signal(&self.resource.name, self.resource.balls.len(), self.bit)
    }

    pub fn label(&self) -> Option<&'a str> {
        self.resource.labels.get(self.bit).map(String::as_str)
    }
}

/// The name in Verilog of one bit of a port.
pub fn signal(port: &str, width: usize, bit: usize) -> String {
    match width {
        1 => port.to_owned(),
        _ => format!("{port}[{bit}]"),
    }
}
