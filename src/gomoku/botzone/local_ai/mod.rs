//! A client of the local-AI API, through which this machine takes a human's seat on the site.

mod address;
mod client;
mod kept_moves;
mod matches;
mod poll;
mod site;

pub use address::Address;
pub use client::{Challenge, Report, play};
