//! Verilog from a block, and the rules that keep it equal to the Rust simulation.
//!
//! rust-hdl 0.46 writes expressions without added parentheses, and literals 32 bits wide. So in
//! every `#[hdl_gen]` function of ours, and best in yours:
//!
//! - `&`, `|` and `^` are put in parentheses before they are compared;
//! - the result of `+`, `-`, `<<` or `!` is stored in a signal before it is compared, shifted
//!   right, cast or passed to `replace_bit`, so that it is cut to that signal's width;
//! - the numbers in a `match` pattern are decimal, since they are copied as written;
//! - no signal is named after a Verilog or SystemVerilog keyword, such as `byte` or `time`;
//! - no loop variable has the name of a signal, which would be replaced by its number;
//! - only signals are sliced, never expressions;
//! - Rust constants enter through [`Constant`], and nothing is `Signed`.

use anyhow::{Result, anyhow};
use rust_hdl::core::check_error::check_all;
use rust_hdl::prelude::*;

/// The block and all that it holds, with the block itself as the module `top`. Fails if a signal
/// is undriven, or part of a loop or a latch.
pub fn generate(mut block: impl Block) -> Result<String> {
    block.connect_all();
    // `generate_verilog` runs the same check, but panics when it fails.
    check_all(&block).map_err(|fault| anyhow!("the circuit is miswired: {fault:?}"))?;
    Ok(generate_verilog_unchecked(&block))
}
