//! [rust-hdl](rust_hdl) blocks for buzzers, timers and displays. They are the very blocks of parlor,
//! a quiz buzzer for the Alchitry Cu.
//!
//! ```
//! use parlor_hdl::{ClassicBuzzer, ClockRate, verilog};
//!
//! let buzzer = ClassicBuzzer::<4>::new(ClockRate::new(12_000_000)?);
//! assert!(verilog::generate(buzzer)?.contains("module top("));
//! # anyhow::Ok(())
//! ```
//!
//! - A block's public fields are its ports. Drive every input.
//! - All blocks are synchronous to one clock, and their flops power up at zero.
//! - True means pressed or lit. A pulse is high for one cycle.
//! - A [`Timebase`] takes the [`ClockRate`], and its `tick` and `beat` pace the slow blocks.
//!
//! A program that follows these pages keeps working, unless a break gains it something and
//! `CHANGELOG.md` gives the upgrade step. The hidden modules serve parlor's other packages, and
//! change freely.

mod output_selector;

#[doc(hidden)]
pub mod board;
#[doc(hidden)]
pub mod common;
#[doc(hidden)]
pub mod contest;
#[doc(hidden)]
pub mod core;
#[doc(hidden)]
pub mod front_panel;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod nim;
#[doc(hidden)]
pub mod proofs;
#[doc(hidden)]
pub mod properties;
#[doc(hidden)]
pub mod quiz;
#[doc(hidden)]
pub mod sources;
#[doc(hidden)]
pub mod spec;
#[doc(hidden)]
pub mod textbook;

/// The release that the blocks are written in. Its `prelude` has what a design of your own needs.
pub use rust_hdl;

#[doc(inline)]
pub use parlor_kit::{Bench, PullDown, verilog};

pub use common::contact_filter::ContactFilter;
pub use common::synchroniser::Synchroniser;
pub use common::timebase::{Stopwatch, Timebase};
pub use common::uart::{Byte, UartReceiver, UartTransmitter};
pub use nim::evaluator::NimEvaluator;
pub use nim::xor_tree::XorTree;
pub use quiz::bcd_counter::{Bcd, BcdDownCounter};
pub use quiz::classic_buzzer::ClassicBuzzer;
pub use quiz::priority_latch::PriorityLatch;
pub use quiz::seven_segment::{BLANK, DASH, Picture, SevenSegmentMux, Symbol};
pub use quiz::tone::{Cue, Tone, ToneGenerator};
pub use spec::time::ClockRate;

/// A [`Bench`] around a block whose clock input is named `clock`.
#[doc(hidden)]
#[macro_export]
macro_rules! on_bench {
    ($block:expr) => {
        $crate::Bench::new($block, |block| &mut block.clock)
    };
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/circuit/library.md")]
struct LibraryPage;
