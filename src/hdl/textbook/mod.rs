//! The eight-seat buzzer of the digital logic textbooks, in the 74-series chips that they use.
//!
//! It is here to be compared with parlor's own, and is asynchronous as the original is. Each chip
//! follows its data sheet's function table, with no delays. A pin whose name ends in `_n` is active low.

mod buzzer;
mod chip_74148;
mod chip_74192;
mod chip_74279;
mod chip_7448;
mod monostable;

pub use buzzer::TextbookBuzzer;
pub use chip_7448::Chip7448;
pub use chip_74148::Chip74148;
pub use chip_74192::Chip74192;
pub use chip_74279::Chip74279;
