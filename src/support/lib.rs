//! Internal to parlor: the plumbing that its packages share.

pub mod files;
pub mod sync;
pub mod text;
