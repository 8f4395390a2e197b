//! Small blocks that know nothing of any game.

pub mod contact_filter;
pub mod defaults;
pub mod divider;
pub mod memory;
pub mod register;
pub mod reset;
pub mod skipping;
pub mod switch_filter;
pub mod synchroniser;
pub mod timebase;
pub mod uart;

use rust_hdl::prelude::*;

/// A number for use inside `#[hdl_gen]`. Panics if it does not fit in `N` bits.
pub fn constant<const N: usize>(value: u64) -> Constant<Bits<N>> {
    Constant::new(value.into())
}
