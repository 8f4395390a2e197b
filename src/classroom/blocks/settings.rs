//! What a block is built with.

use parlor_hdl::ClockRate;

/// Each block uses the clock, and its [`super::Entry::parameters`].
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub clock: ClockRate,
    pub seats: usize,
    pub heaps: usize,
    pub width: usize,
}
