//! Verilog that a student can read, from the same syntax tree as rust-hdl's own.
//!
//! A name is the Rust path with `_` for each dot, so a struct becomes its fields and a register
//! `count` becomes `count_d` and `count_q`. Loops are unrolled, and literals take their operand's
//! width. It covers what the exported blocks use, and fails on anything else.

mod docs;
mod expression;
mod hierarchy;
mod lowering;
mod module;
mod simplifying;
mod statement;
mod text;

use anyhow::Result;
use rust_hdl::prelude::Block;

pub use expression::{Expression, Operator, Radix};
pub use module::{Instance, Module, Net, Role};
pub use statement::{Assignment, Statement};
pub use text::{GENERATED, TIMESCALE, comment, range, verilog};

/// Translates `block`, whose Rust type is called `type_name`.
pub fn translate(block: &dyn Block, type_name: &str) -> Result<Module> {
    lowering::lower(
        &hierarchy::read(block),
        type_name,
        docs::Docs::of_the_circuit(),
    )
}
