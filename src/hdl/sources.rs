//! The source of the blocks that are exported as readable Verilog, for their names and docs.

pub const EXPORTED: &[&str] = &[
    include_str!("common/contact_filter.rs"),
    include_str!("common/divider.rs"),
    include_str!("common/reset.rs"),
    include_str!("common/synchroniser.rs"),
    include_str!("common/timebase.rs"),
    include_str!("nim/evaluator.rs"),
    include_str!("nim/xor_tree.rs"),
    include_str!("quiz/announcer.rs"),
    include_str!("quiz/auto_repeat.rs"),
    include_str!("quiz/bcd_counter.rs"),
    include_str!("quiz/classic.rs"),
    include_str!("quiz/classic_buzzer.rs"),
    include_str!("quiz/contacts.rs"),
    include_str!("quiz/countdown.rs"),
    include_str!("quiz/limit.rs"),
    include_str!("quiz/priority_latch.rs"),
    include_str!("quiz/round.rs"),
    include_str!("quiz/round_display.rs"),
    include_str!("quiz/seven_segment.rs"),
    include_str!("quiz/tone.rs"),
];
