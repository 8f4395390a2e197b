//! A block's signals, parts and code, as rust-hdl reports them.

use rust_hdl::core::ast::{Verilog, VerilogLiteral};
use rust_hdl::core::atom::AtomKind;
use rust_hdl::prelude::{Atom, Block, Probe, TypeDescriptor};

pub struct Scope {
    pub name: String,
    pub code: Verilog,
    pub members: Vec<Member>,
}

pub enum Member {
    Signal(Signal),
    Part(Scope),
}

pub struct Signal {
    pub name: String,
    pub kind: AtomKind,
    pub descriptor: TypeDescriptor,
    /// A constant's value, or any other's at power-up.
    pub value: VerilogLiteral,
}

pub fn read(block: &dyn Block) -> Scope {
    let mut reader = Reader(Vec::new());
    block.accept("", &mut reader);
    reader.0.pop().expect("a block is a scope")
}

/// The scopes that are open, outermost first.
struct Reader(Vec<Scope>);

impl Reader {
    fn add(&mut self, member: Member) {
        self.0
            .last_mut()
            .expect("a scope is open")
            .members
            .push(member);
    }
}

impl Probe for Reader {
    fn visit_start_scope(&mut self, name: &str, block: &dyn Block) {
        self.0.push(Scope {
            name: name.to_owned(),
            code: block.hdl(),
            members: Vec::new(),
        });
    }

    fn visit_atom(&mut self, name: &str, signal: &dyn Atom) {
        self.add(Member::Signal(Signal {
            name: name.to_owned(),
            kind: signal.kind(),
            descriptor: signal.descriptor(),
            value: signal.verilog(),
        }));
    }

    fn visit_end_scope(&mut self, _: &str, _: &dyn Block) {
        if self.0.len() > 1
            && let Some(part) = self.0.pop()
        {
            self.add(Member::Part(part));
        }
    }
}
