//! VCD traces, and the save files with which GTKWave opens them.

mod block_trace;
mod dump;
mod probe;
mod save_file;
mod signal;
mod wave_files;

pub use block_trace::BlockTrace;
pub use dump::{Dump, Layout, Level};
pub use probe::{signals_of, values_of};
pub use save_file::{Row, View};
pub use signal::{Form, Signal};
pub use wave_files::WaveFiles;
