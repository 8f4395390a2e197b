//! A block as a proof sees it: its Verilog, and the names of the fields inside its signals.

use anyhow::Result;
use parlor_hdl::board::cu_v2::CuV2;
use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::verilog;
use rust_hdl::core::atom::Atom;
use rust_hdl::core::type_descriptor::{TypeDescriptor, TypeKind};
use rust_hdl::prelude::*;

/// The iCE40's I/O cell, as far as an input uses it.
const INPUT_CELL: &str = "
module SB_IO #(parameter [5:0] PIN_TYPE = 0, parameter PULLUP = 0)
    (input PACKAGE_PIN, INPUT_CLK, CLOCK_ENABLE, output D_IN_0);
  reg sample = 0;
  always @(posedge INPUT_CLK) if (CLOCK_ENABLE) sample <= PACKAGE_PIN;
  assign D_IN_0 = PIN_TYPE[0] ? PACKAGE_PIN : sample;
endmodule
";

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
            verilog: verilog::generate(block)? + INPUT_CELL,
            fields: finder.fields,
        })
    }
}

/// The pad ring with its wired contacts, under the name for a clock that proofs go by.
#[derive(LogicBlock, Default)]
pub struct ClockedRing {
    clock: Signal<In, Clock>,
    ext_button: Signal<In, Bits<SEATS>>,
    host_clear: Signal<In, Bit>,
    host_start: Signal<In, Bit>,
    ring: CuV2,
}

impl Logic for ClockedRing {
    #[hdl_gen]
    fn update(&mut self) {
        self.ring.clk.next = self.clock.val();
        self.ring.ext_button.next = self.ext_button.val();
        self.ring.host_clear.next = self.host_clear.val();
        self.ring.host_start.next = self.host_start.val();
        self.ring.rst_n.next = true;
        self.ring.usb_rx.next = true;
        self.ring.io_dip.next = 0.into();
        self.ring.io_button.next = 0.into();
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
