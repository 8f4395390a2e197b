//! Recorded signals, as VCD, SVG and WAV.

mod close_up;
pub mod decoder;
mod dump;
mod probe;
mod run_dump;
mod sample;
mod save_file;
mod signal;
mod svg;
mod timeline;
mod value;
mod wav;
mod wave_files;

#[cfg(test)]
mod tests;

pub use close_up::{CloseUp, LONGEST_CLOSE_UP};
pub use dump::{Dump, Layout, Level};
pub use probe::{signals_of, values_of};
pub use run_dump::RunDump;
pub use sample::{InnerSignal, Recorder, Sample, Unrecorded};
pub use save_file::{Row, View};
pub use signal::{Form, Signal};
pub use svg::Diagram;
pub use wav::{LONGEST_WAV, Wav};
pub use wave_files::WaveFiles;
