//! A wiring in the making, and what the user has said of it.

use std::collections::BTreeMap;

use super::name;
use crate::wiring::{Basis, Connection, Part, Port, Role, Wiring};

/// What the user says of a buzzer's ports. Connections that are known count before it.
#[derive(Clone, Debug, Default)]
pub struct Told {
    /// For a port, a name that tells what it is.
    pub aliases: BTreeMap<String, String>,
    /// Each for a port, or for a bit such as `key[0]`.
    pub roles: BTreeMap<String, Role>,
    /// The inputs that are active low: by their ports, and by their roles.
    pub low_ports: Vec<String>,
    pub low_roles: Vec<Role>,
}

/// Ports go by their places in it.
pub struct Draft<'a> {
    pub wiring: Wiring,
    /// Whether each port has yet to get its part.
    pub open: Vec<bool>,
    pub told: &'a Told,
}

impl<'a> Draft<'a> {
    pub fn new(ports: Vec<Port>, known: &[Connection], told: &'a Told) -> Self {
        let find = |port: &Port| known.iter().find(|it| it.port == *port);
        Self {
            open: Vec::from_iter(ports.iter().map(|port| find(port).is_none())),
            wiring: Wiring(Vec::from_iter(ports.into_iter().map(|port| {
                let (part, basis) = (Part::Unused {}, Basis::Width);
                let known = find(&port).cloned();
                known.unwrap_or(Connection { port, part, basis })
            }))),
            told,
        }
    }

    pub fn port(&self, place: usize) -> &Port {
        &self.wiring.0[place].port
    }

    pub fn alias(&self, place: usize) -> &str {
        let own = &self.port(place).name;
        self.told.aliases.get(own).unwrap_or(own)
    }

    pub fn name(&self, place: usize) -> name::Name {
        name::Name::of(self.alias(place))
    }

    /// An `inout` is only shown, since to drive it might fight the design.
    pub fn open_inputs(&self) -> Vec<usize> {
        Vec::from_iter((0..self.open.len()).filter(|&it| self.open[it] && !self.port(it).is_output))
    }

    pub fn open_outputs(&self) -> Vec<usize> {
        Vec::from_iter((0..self.open.len()).filter(|&it| self.open[it] && self.port(it).is_output))
    }

    pub fn connect(&mut self, place: usize, part: Part, basis: Basis) {
        let connection = &mut self.wiring.0[place];
        (connection.part, connection.basis) = (part, basis);
        self.open[place] = false;
    }
}
