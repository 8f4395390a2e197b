//! Internal to parlor: text as people save it, files replaced atomically, and outside processes.

pub mod files;
pub mod process;
pub mod text;
