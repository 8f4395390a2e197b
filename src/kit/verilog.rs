//! Verilog from a block, and the rules that keep it equal to the Rust simulation.
//!
//! rust-hdl 0.46 writes expressions without added parentheses, and literals 32 bits wide. So in
//! every `#[hdl_gen]` function of ours, and best in yours:
//!
//! - `&`, `|` and `^` are put in parentheses before they are compared;
//! - the result of `+`, `-`, `<<` or `!` is stored in a signal before it is compared, shifted
//!   right, cast or passed to `replace_bit`, so that it is cut to that signal's width;
//! - the numbers in a `match` pattern are decimal, since they are copied as written;
//! - no signal or block is named after a Verilog or SystemVerilog keyword, such as `byte` or `time`;
//! - no `match` arm has a guard, which is dropped in silence;
//! - no loop variable has the name of a signal, which would be replaced by its number;
//! - only signals are sliced, never expressions;
//! - Rust constants enter through [`Constant`], and nothing is `Signed`.

use anyhow::{Result, bail, ensure};
use rust_hdl::core::atom::AtomKind;
use rust_hdl::core::check_error::{CheckError, PathedName, check_all};
use rust_hdl::prelude::*;

use crate::design::ports::walk;

/// The block and all that it holds, with the block itself as the module `top`. Fails if a signal
/// is undriven, or part of a loop or a latch.
pub fn generate(mut block: impl Block) -> Result<String> {
    generate_as(&mut block, "top")
}

#[doc(hidden)]
pub fn generate_as(block: &mut dyn Block, module: &str) -> Result<String> {
    check(block)?;
    let mut modules = ModuleDefines::default();
    block.accept(module, &mut modules);
    Ok(modules.defines())
}

/// rust-hdl's own generator runs these checks too, but panics when they fail.
pub(crate) fn check(block: &mut dyn Block) -> Result<()> {
    block.connect_all();
    // Its search for these prints its own debugging output.
    let mut undriven = Vec::new();
    walk(block, |place, signal| {
        let is_input = matches!(
            signal.kind(),
            AtomKind::InputParameter | AtomKind::InOutParameter
        );
        if !(signal.connected() || is_input && place.blocks.is_empty()) {
            undriven.push(place.path());
        }
    });
    ensure!(
        undriven.is_empty(),
        "{MISWIRED}: nothing drives {}",
        undriven.join(", ")
    );
    match check_all(block) {
        Ok(()) => Ok(()),
        Err(CheckError::LogicLoops(signals)) => bail!(
            "{MISWIRED}: {} is read before it is written, which makes a loop or a latch",
            paths(&signals)
        ),
        Err(CheckError::WritesToInputs(signals)) => {
            bail!(
                "{MISWIRED}: a block writes to its own input {}",
                paths(&signals)
            )
        }
        Err(other) => bail!("{MISWIRED}: {other:?}"),
    }
}

const MISWIRED: &str = "the circuit is miswired";

fn paths(signals: &[PathedName]) -> String {
    let paths = signals.iter().map(|signal| {
        let path = format!("{}${}", signal.path, signal.name).replace('$', ".");
        path.trim_start_matches("uut.").to_owned()
    });
    Vec::from_iter(paths).join(", ")
}
