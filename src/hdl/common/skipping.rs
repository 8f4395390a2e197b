//! How the `rust` engine finds out what is at rest. None of this becomes gates.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};

use rust_hdl::core::atom::{Atom, AtomKind};
use rust_hdl::prelude::*;

thread_local! {
    // rust-hdl's only walk over a circuit allocates a name for every signal, which costs more
    // than a clock cycle does. So registers leave word here as they are evaluated.
    static CHANGES_PENDING: Cell<usize> = const { Cell::new(0) };
    static SKIPPING_ALLOWED: Cell<bool> = const { Cell::new(false) };
}

/// Called by a register that will change at the next clock edge.
pub fn note_pending_change() {
    CHANGES_PENDING.set(CHANGES_PENDING.get() + 1);
}

/// Evaluates `block` once, and counts its registers that are about to change.
pub fn update_and_count(block: &mut impl Block) -> usize {
    let elsewhere = CHANGES_PENDING.get();
    block.update_all();
    CHANGES_PENDING.get() - elsewhere
}

/// One pass of rust-hdl's simulation that leaves out the [`Skippable`] blocks at rest. The clock must
/// never be high for two such passes running. Counts the registers that are about to change.
pub fn quick_pass(block: &mut impl Block) -> usize {
    SKIPPING_ALLOWED.set(true);
    CHANGES_PENDING.set(0);
    let pending = update_and_count(block);
    SKIPPING_ALLOWED.set(false);
    pending
}

/// A block that can tell when its inputs move. Implement it with `watch_inputs!`.
pub trait WatchesInputs: Block {
    /// Every input but the clock.
    const INPUTS: &[&str];

    fn inputs_moved(&self) -> bool;
    fn hold_clock_low(&mut self);
}

/// An input, or an array of them.
pub trait Input {
    fn moved(&self) -> bool;
}

impl<T: Synth> Input for Signal<In, T> {
    fn moved(&self) -> bool {
        self.next != self.val()
    }
}

impl<I: Input, const N: usize> Input for [I; N] {
    fn moved(&self) -> bool {
        self.iter().any(I::moved)
    }
}

/// Lists a block's inputs, so that a [`Skippable`] around it knows when to wake it.
macro_rules! watch_inputs {
    ($block:ident $(<const $size:ident>)?: $($input:ident),+) => {
        impl$(<const $size: usize>)? $crate::common::skipping::WatchesInputs for $block$(<$size>)? {
            const INPUTS: &[&str] = &[$(stringify!($input)),+];

            fn inputs_moved(&self) -> bool {
                use $crate::common::skipping::Input;
                $(self.$input.moved())||+
            }

            fn hold_clock_low(&mut self) {
                self.clock.next = Clock { clk: false };
            }
        }
    };
}
pub(crate) use watch_inputs;

/// Wraps a block so that a [`quick_pass`] leaves it out while it is at rest and its inputs hold.
/// The Verilog is the block's own, and so is every other way of simulating it.
///
/// All of the block's flops must be `Register`s.
pub struct Skippable<B> {
    block: B,
    at_rest: bool,
}

impl<B: WatchesInputs> Skippable<B> {
    pub fn new(block: B) -> Self {
        let mut inputs = InputNames::default();
        block.accept("", &mut inputs);
        inputs.names.retain(|name| name != "clock");
        inputs.names.dedup();
        assert_eq!(
            inputs.names,
            B::INPUTS,
            "watch_inputs! must list every input"
        );
        Self {
            block,
            at_rest: false,
        }
    }
}

impl<B: WatchesInputs + Default> Default for Skippable<B> {
    fn default() -> Self {
        Self::new(B::default())
    }
}

impl<B> Logic for Skippable<B> {
    fn update(&mut self) {}
}

impl<B: WatchesInputs> Block for Skippable<B> {
    fn connect_all(&mut self) {
        self.block.connect_all();
    }

    fn update_all(&mut self) {
        let allowed = SKIPPING_ALLOWED.get();
        if self.at_rest && allowed {
            if !self.block.inputs_moved() {
                return;
            }
            // An edge that arrives with the new input came before it, when nothing could change.
            self.block.hold_clock_low();
        }
        let pending = update_and_count(&mut self.block);
        self.at_rest = allowed && pending == 0 && !self.block.has_changed();
    }

    fn has_changed(&self) -> bool {
        !self.at_rest && self.block.has_changed()
    }

    fn accept(&self, name: &str, probe: &mut dyn Probe) {
        self.block.accept(name, probe);
    }
}

impl<B> Deref for Skippable<B> {
    type Target = B;

    fn deref(&self) -> &B {
        &self.block
    }
}

impl<B> DerefMut for Skippable<B> {
    fn deref_mut(&mut self) -> &mut B {
        &mut self.block
    }
}

/// Collects the names of a block's own inputs.
#[derive(Default)]
struct InputNames {
    depth: usize,
    names: Vec<String>,
}

impl Probe for InputNames {
    fn visit_start_scope(&mut self, _name: &str, _block: &dyn Block) {
        self.depth += 1;
    }

    fn visit_end_scope(&mut self, _name: &str, _block: &dyn Block) {
        self.depth -= 1;
    }

    fn visit_atom(&mut self, name: &str, signal: &dyn Atom) {
        if self.depth == 1 && signal.kind() == AtomKind::InputParameter {
            // The members of an array are named `array$0` and so on.
            self.names.extend(name.split('$').next().map(str::to_owned));
        }
    }
}
