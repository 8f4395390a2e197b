//! Contest rules, built around the classic blocks: teams, early presses, rebounds and clocks.

pub mod announcer;
pub mod early_lockout;
pub mod markings;
pub mod moderator;
pub mod orders;
pub mod quiz;
pub mod rule_book;
pub mod runner_up;
pub mod standing;
