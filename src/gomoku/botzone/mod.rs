//! A bot for Botzone's three five-in-a-row games.

mod bot;
mod hosted_game;
#[cfg(feature = "local-ai")]
pub mod local_ai;
mod options;
mod request;
#[cfg(test)]
mod tests;
mod variant;

pub use bot::Bot;
pub use options::Options;
pub use variant::Variant;
