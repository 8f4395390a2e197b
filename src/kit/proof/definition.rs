//! What is to be proved of which circuit, and how.

use anyhow::Result;

use super::circuit::Circuit;
use super::harness::Tie;

#[derive(Clone, Copy)]
pub struct Proof<'a> {
    pub name: &'a str,
    pub about: &'a str,
    pub circuit: &'a (dyn Fn() -> Result<Circuit> + Sync),
    /// The text of a module `properties`, written with the modules in `claims.sv`.
    pub properties: &'a str,
    pub parameters: &'a [(&'a str, u64)],
    pub tied_low: &'a [Tie],
    pub method: Method,
    /// The length of the longest run that is tried for a cover. The claims have no such bound.
    pub cover_depth: u32,
    /// Each read of a memory gives whatever the solver likes. That is quick, and proves less.
    pub forgets_memories: bool,
}

/// How the claims are shown to hold for ever.
#[derive(Clone, Copy)]
pub enum Method {
    /// Property-directed reachability, which finds its own invariants.
    Pdr,
    /// For claims that follow from their own last few cycles. If they do not, the proof fails,
    /// with a counter-example if there is an early one.
    Induction,
    /// Visits every reachable state. It suits a block that has few flops but counts a long way.
    EveryState,
}
