//! Recorded signals, as VCD, SVG and WAV.

mod close_up;
pub mod decoder;
mod run_dump;
mod sample;
mod svg;
mod timeline;
mod value;
mod wav;

#[cfg(test)]
mod tests;

pub use close_up::{CloseUp, LONGEST_CLOSE_UP};
pub use run_dump::RunDump;
pub use sample::{InnerSignal, Recorder, Sample, Unrecorded};
pub use svg::Diagram;
pub use wav::{LONGEST_WAV, Wav};
