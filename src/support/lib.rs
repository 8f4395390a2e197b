//! Internal to parlor: text as people save it, output files, and outside processes.

pub mod confinement;
pub mod files;
pub mod interrupt;
pub mod process;
pub mod sheet;
pub mod text;
