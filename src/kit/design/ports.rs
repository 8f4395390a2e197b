//! The signals of a rust-hdl block, under the names that its Verilog gives them.

use rust_hdl::core::atom::AtomKind;
use rust_hdl::prelude::*;

/// What rust-hdl calls the type [`Clock`].
const CLOCK_TYPE: &str = "clock";

/// A port of the outermost block.
pub struct Port {
    pub name: String,
    pub width: usize,
    pub(crate) kind: AtomKind,
    pub(crate) is_clock: bool,
    pub(crate) constraints: Vec<PinConstraint>,
}

impl Port {
    /// The name of each bit in a constraint file, from bit 0 up.
    pub fn signals(&self) -> impl Iterator<Item = String> {
        (0..self.width).map(|bit| crate::pins::signal(&self.name, self.width, bit))
    }
}

pub fn of(block: &dyn Block) -> Vec<Port> {
    let mut ports = Vec::new();
    walk(block, |place, signal| {
        if place.blocks.is_empty() && signal.kind().is_parameter() {
            ports.push(Port {
                name: place.name(),
                width: signal.bits(),
                kind: signal.kind(),
                is_clock: is_clock(signal),
                constraints: signal.constraints(),
            });
        }
    });
    ports
}

pub(crate) fn is_clock(signal: &dyn Atom) -> bool {
    signal.descriptor().name == CLOCK_TYPE
}

/// Where a signal is.
pub(crate) struct Place<'a> {
    /// Those that hold it, from just inside the outermost.
    pub blocks: &'a [String],
    /// The interfaces that it is part of.
    interfaces: &'a [String],
    own_name: &'a str,
}

impl Place<'_> {
    /// Within its own module.
    pub fn name(&self) -> String {
        let interfaces = self.interfaces.iter().map(String::as_str);
        Vec::from_iter(interfaces.chain([self.own_name])).join("$")
    }

    /// Within the flattened design.
    pub fn path(&self) -> String {
        [self.blocks, &[self.name()]].concat().join(".")
    }
}

/// Shows `visit` every signal in `block`, always in the same order.
pub(crate) fn walk(block: &dyn Block, visit: impl FnMut(Place<'_>, &dyn Atom)) {
    let mut walker = Walker {
        blocks: Vec::new(),
        interfaces: Vec::new(),
        visit,
    };
    block.accept("", &mut walker);
}

struct Walker<F> {
    blocks: Vec<String>,
    interfaces: Vec<String>,
    visit: F,
}

impl<F: FnMut(Place<'_>, &dyn Atom)> Probe for Walker<F> {
    fn visit_start_scope(&mut self, name: &str, _: &dyn Block) {
        self.blocks.push(name.to_owned());
    }

    fn visit_start_namespace(&mut self, name: &str, _: &dyn Block) {
        self.interfaces.push(name.to_owned());
    }

    fn visit_atom(&mut self, own_name: &str, signal: &dyn Atom) {
        let place = Place {
            blocks: self.blocks.get(1..).unwrap_or_default(),
            interfaces: &self.interfaces,
            own_name,
        };
        (self.visit)(place, signal);
    }

    fn visit_end_namespace(&mut self, _: &str, _: &dyn Block) {
        self.interfaces.pop();
    }

    fn visit_end_scope(&mut self, _: &str, _: &dyn Block) {
        self.blocks.pop();
    }
}
