//! Benches of each block by itself. They need `parlor-hdl` alone, so they answer quickly.

mod any_size;
mod any_size_in_verilog;
mod auto_repeat;
mod bcd_counter;
mod classic_wiring;
mod contact_filter;
mod contest_blocks;
mod contest_races;
mod countdown;
mod house_rules;
mod limit;
mod link_blocks;
mod nim_evaluator;
mod nim_relatives;
mod nim_solver;
mod pad_ring;
mod priority_latch;
mod reset;
mod round;
mod seven_segment;
mod switch_filter;
mod synchroniser;
mod test_plan;
mod timebase;
mod tone;
mod wiring_guide;
