//! How a design's ports meet the grader's pins.

use std::collections::BTreeMap;
use std::str::FromStr;

use anyhow::{Result, anyhow, ensure};
use parlor_support::text::quote;

use super::obstacle::Obstacle;
use crate::export::TOP;

/// The module that holds the design.
pub const RIG: &str = "parlor_rig";
/// In a port's name, it stands for the number of each bit in turn.
const EACH_BIT: char = '#';

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pin {
    Clock,
    Reset,
    Seats,
    Clear,
    Start,
    Up,
    Down,
    Lamps,
    Digits,
    Segments,
    Speaker,
}

impl Pin {
    pub const ALL: [Self; 11] = [
        Self::Clock,
        Self::Reset,
        Self::Seats,
        Self::Clear,
        Self::Start,
        Self::Up,
        Self::Down,
        Self::Lamps,
        Self::Digits,
        Self::Segments,
        Self::Speaker,
    ];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn is_input(self) -> bool {
        self < Self::Lamps
    }

    /// Where it begins in the rig's `inputs` or `outputs`.
    pub const fn offset(self) -> u32 {
        match self {
            Self::Seats | Self::Segments => 0,
            Self::Clear | Self::Digits => 8,
            Self::Start => 9,
            Self::Up => 10,
            Self::Down => 11,
            Self::Reset | Self::Speaker => 12,
            Self::Clock => 15,
            Self::Lamps => 16,
        }
    }

    /// Its lowest bit in that word.
    pub const fn bit(self) -> u32 {
        1 << self.offset()
    }

    pub fn width(self, seats: u8) -> u32 {
        match self {
            Self::Seats | Self::Lamps => seats.into(),
            Self::Digits => 4,
            Self::Segments => 8,
            _ => 1,
        }
    }

    fn is_optional(self) -> bool {
        matches!(self, Self::Reset | Self::Up | Self::Down | Self::Lamps)
    }
}

impl FromStr for Pin {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = Self::ALL
            .into_iter()
            .find(|pin| pin.name().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| {
            anyhow!(
                "{} is none of our ports: {}",
                quote(text),
                Self::ALL.map(Self::name).join(", ")
            )
        })
    }
}

/// A port of a design, as Verilator found it.
pub struct Port {
    pub name: String,
    pub is_input: bool,
    pub width: u32,
}

#[derive(Clone, Debug)]
pub struct Wiring {
    top: String,
    /// The design's name for each pin that it has.
    names: BTreeMap<Pin, String>,
    parameters: Vec<(String, u64)>,
    pub active_low: Vec<Pin>,
    /// The buses whose highest bit is our bit 0.
    pub reversed: Vec<Pin>,
}

impl Default for Wiring {
    fn default() -> Self {
        Self {
            top: TOP.to_owned(),
            names: Pin::ALL.map(|pin| (pin, pin.name())).into(),
            parameters: Vec::new(),
            active_low: Vec::new(),
            reversed: Vec::new(),
        }
    }
}

impl Wiring {
    pub fn top(&self) -> &str {
        &self.top
    }

    pub fn has(&self, pin: Pin) -> bool {
        self.names.contains_key(&pin)
    }

    pub fn set_top(&mut self, name: &str) -> Result<()> {
        self.top = identifier(name)?;
        Ok(())
    }

    pub fn set_parameter(&mut self, name: &str, value: u64) -> Result<()> {
        self.parameters.push((identifier(name)?, value));
        Ok(())
    }

    /// An empty name says that the designs lack the pin.
    pub fn rename(&mut self, pin: Pin, name: &str) -> Result<()> {
        if name.is_empty() {
            ensure!(
                pin.is_optional(),
                "no design can be graded without {}",
                pin.name()
            );
            self.names.remove(&pin);
        } else {
            identifier(&name.replace(EACH_BIT, "0"))?;
            self.names.insert(pin, name.to_owned());
        }
        Ok(())
    }

    /// The pin that either we or the designs call `name`.
    pub fn pin_called(&self, name: &str) -> Result<Pin> {
        let theirs = self.names.iter().find(|(_, theirs)| *theirs == name.trim());
        theirs.map_or_else(|| name.parse(), |(&pin, _)| Ok(pin))
    }

    /// Verilator's options for the design by itself.
    pub(super) fn overrides(&self) -> Vec<String> {
        self.parameters
            .iter()
            .map(|(name, value)| format!("-G{name}={value}"))
            .collect()
    }

    /// The Verilog of [`RIG`], and the design's inputs that it ties low.
    pub(super) fn rig<'a>(&self, ports: &'a [Port], seats: u8) -> Result<(String, Vec<&'a str>)> {
        let (mut body, mut connections) = (String::new(), BTreeMap::new());
        let mut driven = 0;
        for (&pin, name) in &self.names {
            let mut bits = Vec::new();
            for (port, expected) in ports_of(pin, name, seats) {
                let width = checked_width(pin, &port, expected, ports)?;
                body += &format!("wire [{}:0] pin_{port};\n", width - 1);
                bits.extend((0..width).map(|bit| format!("pin_{port}[{bit}]")));
                if connections
                    .insert(port.clone(), format!("pin_{port}"))
                    .is_some()
                {
                    return Err(
                        Obstacle::WrongPorts.because(format!("{port} cannot serve as two ports"))
                    );
                }
            }
            if self.reversed.contains(&pin) {
                bits.reverse();
            }
            let not = if self.active_low.contains(&pin) {
                "~"
            } else {
                ""
            };
            for (bit, place) in bits.iter().zip(pin.offset()..) {
                body += &match pin {
                    Pin::Clock => format!("assign {bit} = {not}clock;\n"),
                    _ if pin.is_input() => format!("assign {bit} = {not}inputs[{place}];\n"),
                    _ => format!("assign outputs[{place}] = {not}{bit};\n"),
                };
                driven |= u32::from(!pin.is_input()) << place;
            }
        }
        for place in (0..24).filter(|place| driven >> place & 1 == 0) {
            body += &format!("assign outputs[{place}] = 0;\n");
        }
        let spare = ports
            .iter()
            .filter(|port| port.is_input && !connections.contains_key(&port.name));
        let spare = Vec::from_iter(spare.map(|port| port.name.as_str()));
        let list = |pairs: Vec<(&String, String)>| {
            Vec::from_iter(
                pairs
                    .iter()
                    .map(|(name, value)| format!(".{name}({value})")),
            )
            .join(", ")
        };
        let parameters = match list(
            self.parameters
                .iter()
                .map(|(name, value)| (name, value.to_string()))
                .collect(),
        ) {
            none if none.is_empty() => none,
            some => format!("#({some})"),
        };
        let connections = list(
            connections
                .iter()
                .map(|(name, net)| (name, net.clone()))
                .collect(),
        );
        let verilog = format!(
            "module {RIG}(input wire clock, input wire [15:0] inputs, output wire [23:0] outputs);\n\
             {body}{} {parameters} under_test({connections});\nendmodule\n",
            self.top
        );
        Ok((verilog, spare))
    }
}

/// The ports that make up a pin, lowest first, with their widths.
fn ports_of(pin: Pin, name: &str, seats: u8) -> Vec<(String, u32)> {
    let width = pin.width(seats);
    if name.contains(EACH_BIT) {
        (0..width)
            .map(|bit| (name.replace(EACH_BIT, &bit.to_string()), 1))
            .collect()
    } else {
        vec![(name.to_owned(), width)]
    }
}

fn checked_width(pin: Pin, name: &str, expected: u32, ports: &[Port]) -> Result<u32> {
    let wrong = |reason: String| Err(Obstacle::WrongPorts.because(reason));
    let Some(port) = ports.iter().find(|port| port.name == name) else {
        let names = Vec::from_iter(ports.iter().map(|port| port.name.as_str())).join(", ");
        return wrong(format!(
            "it has no port {name}; --port {}=NAME names another. It has: {names}",
            pin.name()
        ));
    };
    let lacks_only_the_point = pin == Pin::Segments && (port.width, expected) == (7, 8);
    if port.is_input != pin.is_input() {
        wrong(format!(
            "{name} must be an {}",
            if pin.is_input() { "input" } else { "output" }
        ))
    } else if port.width != expected && !lacks_only_the_point {
        let hint = if matches!(pin, Pin::Seats | Pin::Lamps) {
            "; --seats gives their number"
        } else {
            ""
        };
        wrong(format!(
            "{name} has a width of {}, and should have {expected}{hint}",
            port.width
        ))
    } else {
        Ok(port.width)
    }
}

fn identifier(name: &str) -> Result<String> {
    let is_word = name
        .chars()
        .all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    ensure!(
        is_word && name.starts_with(|first: char| !first.is_ascii_digit()),
        "{} is not a Verilog name",
        quote(name)
    );
    Ok(name.to_owned())
}
