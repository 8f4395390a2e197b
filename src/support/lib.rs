//! Internal to parlor: text as people save it, and files replaced atomically.

pub mod files;
pub mod text;
