//! A block as a proof sees it: its Verilog, and the names of the fields inside its signals.

use anyhow::Result;
use parlor_hdl::verilog;
use rust_hdl::core::atom::Atom;
use rust_hdl::core::type_descriptor::{TypeDescriptor, TypeKind};
use rust_hdl::prelude::*;

pub struct Circuit {
    pub verilog: String,
    pub fields: Vec<Field>,
}

/// A field of a struct, which in the Verilog is only a slice of a wider signal.
pub struct Field {
    /// Such as `panel.host.clear`.
    pub name: String,
    /// Such as `panel.host`.
    pub signal: String,
    pub offset: usize,
    pub width: usize,
}

impl Circuit {
    pub fn of(block: impl Block) -> Result<Self> {
        let mut finder = FieldFinder::default();
        block.accept("top", &mut finder);
        Ok(Self {
            verilog: verilog::generate(block)?,
            fields: finder.fields,
        })
    }
}

#[derive(Default)]
struct FieldFinder {
    scopes: Vec<String>,
    fields: Vec<Field>,
}

impl FieldFinder {
    /// Notes the fields of the part `name` of `signal`, and returns that part's width.
    fn visit(&mut self, signal: &str, name: &str, offset: usize, kind: &TypeDescriptor) -> usize {
        match &kind.kind {
            TypeKind::Bits(width) | TypeKind::Signed(width) => *width,
            TypeKind::Enum(labels) => clog2(labels.len()),
            TypeKind::Composite(fields) => fields.iter().fold(0, |used, field| {
                let name = format!("{name}.{}", field.fieldname);
                let width = self.visit(signal, &name, offset + used, &field.kind);
                self.fields.push(Field {
                    name,
                    signal: signal.to_owned(),
                    offset: offset + used,
                    width,
                });
                used + width
            }),
        }
    }
}

impl Probe for FieldFinder {
    fn visit_start_scope(&mut self, name: &str, _block: &dyn Block) {
        self.scopes.push(name.to_owned());
    }

    fn visit_end_scope(&mut self, _name: &str, _block: &dyn Block) {
        self.scopes.pop();
    }

    fn visit_atom(&mut self, name: &str, signal: &dyn Atom) {
        let path = [&self.scopes[1..], &[name.to_owned()]].concat().join(".");
        self.visit(&path, &path, 0, &signal.descriptor());
    }
}
