use rust_hdl::prelude::*;

use crate::spec::link::wire::{Slot, Wire, consecutive, recast};

/// Lays `source` out as on the wire, and reads that as a `To`. With plain bits on one side, it packs
/// or unpacks a message. Bits that `source` lacks are zero.
///
/// It is only wires, but for a comparison on each code of `To`.
#[derive(LogicBlock, Default)]
pub struct Recast<From: Wire, To: Wire> {
    pub source: Signal<In, From>,
    pub result: Signal<Out, To>,
    /// Some code has no name, and `result` has the first in its place.
    pub unnamed: Signal<Out, Bit>,
}

impl<From: Wire, To: Wire> Logic for Recast<From, To> {
    fn update(&mut self) {
        // Going bit by bit is too slow for every pass of the simulator.
        if self.source.has_changed() {
            self.unnamed.next = false;
            self.result.next = recast(self.source.val(), &mut self.unnamed.next);
        }
    }

    fn connect(&mut self) {
        self.result.connect();
        self.unnamed.connect();
    }

    fn hdl(&self) -> Verilog {
        let top = From::WIDTH.max(To::WIDTH) - 1;
        let mut lines = vec![
            format!("reg [{top}:0] line;"),
            "always @(*) begin".to_owned(),
            "line = 0;".to_owned(),
            "unnamed = 0;".to_owned(),
        ];
        for (at, Slot { bits, width, .. }) in placed::<From>() {
            let start = bits.start;
            lines.push(format!("line[{start}+:{width}] = source[{at}+:{width}];"));
        }
        for (at, Slot { bits, width, codes }) in placed::<To>() {
            let (field, start, length) = (format!("result[{at}+:{width}]"), bits.start, bits.len());
            lines.push(format!("{field} = line[{start}+:{width}];"));
            if let Some(codes) = codes.filter(|&codes| codes < 1 << length) {
                let is_unnamed = format!("line[{start}+:{length}] >= {length}'d{codes}");
                lines.push(format!(
                    "if ({is_unnamed}) {{unnamed, {field}}} = {{1'b1, {width}'d0}};"
                ));
            }
        }
        Verilog::Custom(lines.join("\n") + "\nend")
    }
}

/// Each slot of `T`, after its lowest bit in the gates' signal.
fn placed<T: Wire>() -> impl Iterator<Item = (usize, Slot)> {
    let mut next = consecutive(0);
    let slots = T::slots(0..T::WIDTH).into_iter();
    slots.map(move |slot| (next(slot.width).start, slot))
}
