//! Internal to parlor: the books of a match, their store, and the files that go in and out.

pub mod books;
pub mod export;
pub mod packet;
pub mod roster;
pub mod service;
pub mod store;
mod table;
