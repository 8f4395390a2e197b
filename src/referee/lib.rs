//! Internal to parlor: the computer's side of a match, from the link to the web pages.

pub mod export;
pub mod link;
pub mod nim;
pub mod packet;
pub mod referee;
pub mod room;
pub mod roster;
pub mod selftest;
pub mod server;
pub mod service;
pub mod store;
mod table;
pub mod virtual_board;
