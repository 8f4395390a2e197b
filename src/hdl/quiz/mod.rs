//! The quiz buzzer.

pub mod announcer;
pub mod auto_repeat;
pub mod bcd_counter;
pub mod classic;
pub mod classic_buzzer;
pub mod contacts;
pub mod countdown;
pub mod limit;
pub mod overrides;
pub mod priority_latch;
pub mod round;
pub mod round_display;
pub mod seven_segment;
pub mod tone;
