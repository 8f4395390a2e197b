//! Benches of the whole circuit at its pins, on each engine.

mod classic_rules;
mod contest_rules;
mod icebreaker;
mod idle_skipping;
mod io_cells;
mod link_rig;
mod link_rules;
mod lockstep;
mod nim_game;
mod nim_link;
mod panel_options;
mod real_timers;
mod restoring;
mod rig;
mod shield_scan;
mod stimulus;
