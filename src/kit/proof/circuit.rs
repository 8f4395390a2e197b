//! A block as a proof sees it: its Verilog, and the names of the fields inside its signals.

use anyhow::Result;
use rust_hdl::core::atom::AtomKind;
use rust_hdl::core::type_descriptor::{TypeDescriptor, TypeKind};
use rust_hdl::prelude::*;

use crate::design::ports::{self, walk};
use crate::verilog;

/// The iCE40's I/O cell, as far as an input uses it.
const INPUT_CELL: &str = "
module SB_IO #(parameter [5:0] PIN_TYPE = 0, parameter PULLUP = 0)
    (input PACKAGE_PIN, INPUT_CLK, CLOCK_ENABLE, output D_IN_0);
  reg sample = 0;
  always @(posedge INPUT_CLK) if (CLOCK_ENABLE) sample <= PACKAGE_PIN;
  assign D_IN_0 = PIN_TYPE[0] ? PACKAGE_PIN : sample;
endmodule
";

#[derive(Clone)]
pub struct Circuit {
    pub verilog: String,
    /// The name of its first input that is a clock.
    pub clock: String,
    pub fields: Vec<Field>,
}

/// A field of a struct, which in the Verilog is only a slice of a wider signal.
#[derive(Clone)]
pub struct Field {
    /// Such as `panel.host.clear`.
    pub name: String,
    /// Such as `panel.host`.
    pub signal: String,
    pub offset: usize,
    pub width: usize,
}

impl Circuit {
    pub fn of(mut block: impl Block) -> Result<Self> {
        let verilog = verilog::generate_as(&mut block, "top")? + INPUT_CELL;
        let mut fields = Vec::new();
        walk(&block, |place, signal| {
            let path = place.path();
            add_fields(&mut fields, &path, &path, 0, &signal.descriptor());
        });
        let mut ports = ports::of(&block).into_iter();
        let clock = ports.find(|port| port.is_clock && port.kind == AtomKind::InputParameter);
        Ok(Self {
            verilog,
            clock: clock.map(|port| port.name).unwrap_or_default(),
            fields,
        })
    }
}

/// Notes the fields of the part `name` of `signal`, and returns that part's width.
fn add_fields(
    found: &mut Vec<Field>,
    signal: &str,
    name: &str,
    offset: usize,
    kind: &TypeDescriptor,
) -> usize {
    match &kind.kind {
        TypeKind::Bits(width) | TypeKind::Signed(width) => *width,
        TypeKind::Enum(labels) => clog2(labels.len()),
        TypeKind::Composite(fields) => fields.iter().fold(0, |used, field| {
            let name = format!("{name}.{}", field.fieldname);
            let width = add_fields(found, signal, &name, offset + used, &field.kind);
            found.push(Field {
                name,
                signal: signal.to_owned(),
                offset: offset + used,
                width,
            });
            used + width
        }),
    }
}
