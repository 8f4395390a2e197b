//! Internal to parlor: text as people save it, output files, traces, and outside programs.

mod aside;
pub mod confinement;
pub mod files;
pub mod interrupt;
pub mod process;
pub mod sheet;
pub mod text;
pub mod tool;
pub mod waveform;

pub use aside::aside;
