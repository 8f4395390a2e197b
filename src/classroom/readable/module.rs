//! A module whose every signal is a plain vector.

use std::ops::Range;

use super::expression::Expression;
use super::statement::{Assignment, Statement};

#[derive(Clone, Debug, PartialEq)]
pub struct Module {
    pub name: String,
    pub doc: String,
    pub nets: Vec<Net>,
    pub instances: Vec<Instance>,
    /// What holds at all times, in no order.
    pub wiring: Vec<Assignment>,
    /// The rest, in which a later assignment overrides an earlier.
    pub process: Vec<Statement>,
    /// In place of those two, for a latch or a flip-flop that gives its own Verilog.
    pub verbatim: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    pub name: String,
    pub width: u32,
    pub role: Role,
    pub doc: String,
    /// If it holds a state, the names of its values from 0.
    pub states: Vec<String>,
    /// The signal in rust-hdl's own Verilog, and which of its bits this is.
    pub origin: (String, Range<u32>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Input,
    Output,
    Local,
    Constant(u64),
    /// A register's output. At each edge of the clock it takes the net `next`.
    Register {
        next: String,
        initial: u64,
    },
    /// A register's input.
    Next,
    /// It leads to or from an instance.
    Pin,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Instance {
    pub name: String,
    /// As rust-hdl calls it.
    pub origin: String,
    pub doc: String,
    pub module: Module,
    /// For each of the module's ports. An output that nothing reads has none.
    pub connections: Vec<Option<Expression>>,
}

impl Module {
    pub fn ports(&self) -> impl Iterator<Item = &Net> {
        self.nets
            .iter()
            .filter(|net| matches!(net.role, Role::Input | Role::Output))
    }

    pub fn net(&self, name: &str) -> Option<&Net> {
        self.nets.iter().find(|net| net.name == name)
    }

    /// Each name of a state that its nets can hold, once, with its width and value.
    pub fn states(&self) -> Vec<(&str, u32, u64)> {
        let mut all = Vec::new();
        for net in &self.nets {
            for (name, value) in net.states.iter().zip(0..) {
                let state = (name.as_str(), net.width, value);
                if !all.contains(&state) {
                    all.push(state);
                }
            }
        }
        all
    }
}
