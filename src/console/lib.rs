//! The computer's side of a match: the link to the circuit, the referee and the match store.

pub mod desk;
pub mod export;
pub mod link;
pub mod nim;
pub mod referee;
pub mod roster;
pub mod store;
pub mod virtual_board;
