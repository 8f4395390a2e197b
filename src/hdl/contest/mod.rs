//! Contest rules, built around the classic quiz: teams, early presses, rebounds and clocks.

pub mod announcer;
pub mod early_lockout;
pub mod markings;
pub mod moderator;
pub mod order_decoder;
pub mod orders;
pub mod press_gate;
pub mod quiz;
pub mod rule_book;
pub mod runner_up;
pub mod standing;
