//! A module as a textbook would draw it: its schematic, its state diagram and its truth table.
//!
//! `tracing` follows a module's code into the cells of a `sheet`, `symbols` gives each cell its shape,
//! and the Eclipse Layout Kernel places and wires them.

mod layout;
mod ordering;
mod schematic;
mod sheet;
mod stages;
mod states;
mod svg;
mod symbols;
#[cfg(test)]
mod tests;
mod tracing;
mod truth_table;
mod value;

pub use schematic::schematic;
pub use states::state_diagram;
pub use tracing::Parts;
pub use truth_table::truth_table;
