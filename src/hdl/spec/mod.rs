//! Facts that the circuit and the software share.

pub mod contact;
pub mod glyph;
pub mod link;
pub mod panel;
pub mod rules;
pub mod time;
