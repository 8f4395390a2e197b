//! What each port of a design is connected to.

pub mod file;
mod part;
mod port;
pub mod segments;

use std::mem::discriminant;

use parlor_netlist::{Circuit, Clock, Word};
use serde::Serialize;

use crate::rate::Rate;
pub use part::{Colour, End, Level, Part, Role};
pub use port::Port;

/// Why a port has its part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub enum Basis {
    /// Nothing else spoke for any part.
    Width,
    Name,
    /// The design was tried, or its registers show it.
    Behaviour,
    File,
    /// An option of the command.
    Option,
    /// It was changed on the page, and has not been saved.
    User,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "page-types",
    derive(ts_rs::TS),
    ts(rename = "PortConnection")
)]
pub struct Connection {
    pub port: Port,
    pub part: Part,
    pub basis: Basis,
}

/// A connection for each port, in the order of the source.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wiring(pub Vec<Connection>);

impl Connection {
    /// A part of each kind that its port can take, with its own among them.
    pub fn choices(&self) -> Vec<Part> {
        let (active, first, display) = (Level::High, End::Right, self.part.display().unwrap_or(1));
        let mut orders = segments::ORDERS.into_iter();
        let order = orders.find(|it| self.port.width.is_multiple_of(it.len()));
        let order = order.map_or_else(
            || {
                "pgfedcba"
                    .chars()
                    .cycle()
                    .take(self.port.width * 8)
                    .skip(self.port.width * 7)
                    .collect()
            },
            str::to_owned,
        );
        let parts = [
            Part::Clock { rate: Rate::USUAL },
            Part::button(active),
            Part::switch(Level::Low),
            Part::Led {
                active,
                colour: Colour::default(),
            },
            Part::Number {},
            Part::Segments {
                active,
                order,
                display,
            },
            Part::Bcd { display },
            Part::Select {
                active,
                first,
                display,
            },
            Part::EncodedSelect { first, display },
            Part::Speaker {},
            Part::Buzzer { active },
            Part::Unused {},
        ];
        let own = |part: Part| match discriminant(&part) == discriminant(&self.part) {
            true => self.part.clone(),
            false => part,
        };
        parts
            .into_iter()
            .map(own)
            .filter(|it| it.check(&self.port).is_ok())
            .collect()
    }

    /// The level of all its bits while nobody touches the board, if the board drives them.
    pub fn rest(&self) -> Option<Level> {
        match self.part {
            Part::Button { active, .. } => Some(active.opposite()),
            Part::Switch { starts, .. } => Some(starts),
            _ => None,
        }
    }
}

impl Wiring {
    pub fn of_port(&self, name: &str) -> Option<&Connection> {
        self.0.iter().find(|it| it.port.name == name)
    }

    pub fn clocks(&self) -> Vec<Clock> {
        Vec::from_iter(self.0.iter().filter_map(|it| match it.part {
            Part::Clock { rate } => Some(Clock {
                port: it.port.name.clone(),
                hertz: rate.hertz(),
            }),
            _ => None,
        }))
    }

    /// The inputs while nobody touches the board. Those left out are 0.
    pub fn resting(&self, circuit: &Circuit) -> Vec<(Word, u64)> {
        let high = self.0.iter().filter(|it| it.rest() == Some(Level::High));
        Vec::from_iter(
            high.filter_map(|it| Some((*it.port.words(circuit).first()?, it.port.mask()))),
        )
    }
}
