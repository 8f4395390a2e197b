//! The size of each block, synthesised by itself.

use anyhow::{Context, Result};
use parlor_hdl::common::{contact_filter, reset, switch_filter, synchroniser, timebase};
use parlor_hdl::contest::{early_lockout, moderator, quiz, rule_book};
use parlor_hdl::front_panel::PanelInputs;
use parlor_hdl::link::{deframer, dispatcher, event_log, framer, port, reporter, stamper};
use parlor_hdl::nim::{
    bash, calculator, duplicate, evaluator, judge, machine, misere, solver, stones, swap,
};
use parlor_hdl::quiz::{
    announcer, auto_repeat, bcd_counter, contacts, countdown, limit, priority_latch, round,
    round_display, seven_segment, tone,
};
use parlor_hdl::spec::link::SOLVER_HEAPS;
use parlor_hdl::spec::panel::{NIM_HEAP_BITS, NIM_HEAPS, SEATS, SWITCHES};
use parlor_hdl::spec::time::Timing;
use parlor_hdl::verilog::generate;
use rayon::prelude::*;

use super::scratch::in_scratch_folder;
use super::size::Footprint;

type Generator = fn() -> Result<String>;

macro_rules! blocks {
    ($($name:literal: $block:expr,)*) => {
        &[$(($name, || generate($block))),*]
    };
}

const BLOCKS: &[(&str, Generator)] = blocks! {
    "synchroniser": synchroniser::Synchroniser::<PanelInputs>::default(),
    "timebase": timebase::Timebase::with_timing(Timing::REAL),
    "reset": reset::ResetGenerator::new(Timing::REAL),
    "switch filter": switch_filter::SwitchFilter::<SWITCHES>::default(),
    "contact filter": contact_filter::ContactFilter::of_cycles(Timing::REAL.contact_filter),
    "contacts, with 12 filters": contacts::Contacts::<SEATS>::new(Timing::REAL),
    "priority latch": priority_latch::PriorityLatch::<SEATS>::default(),
    "round": round::Round::default(),
    "auto-repeat": auto_repeat::AutoRepeat::default(),
    "time limit": limit::TimeLimit::default(),
    "BCD down-counter": bcd_counter::BcdDownCounter::default(),
    "countdown, with its counter": countdown::Countdown::default(),
    "round display": round_display::RoundDisplay::<SEATS>::default(),
    "seven-segment multiplexer": seven_segment::SevenSegmentMux::default(),
    "announcer": announcer::Announcer::default(),
    "tone generator": tone::ToneGenerator::narrow(),
    "Nim evaluator": evaluator::NimEvaluator::<NIM_HEAPS, NIM_HEAP_BITS>::default(),
    "Nim judge, with its evaluator": judge::NimJudge::default(),
    "Bash reducer": bash::BashReducer::default(),
    "misère rule": misere::MisereRule::<8>::default(),
    "Nim solver of 8 heaps, with those two": solver::NimSolver::<SOLVER_HEAPS>::default(),
    "Nim game, with its solver and display": machine::NimMachine::default(),
    "stones judge": stones::StonesJudge::default(),
    "duplicate finder": duplicate::DuplicateFinder::<32>::default(),
    "XOR swap": swap::XorSwap::<64>::default(),
    "Nim calculator, with all its blocks": calculator::Calculator::default(),
    "rule book": rule_book::RuleBook::default(),
    "moderator": moderator::Moderator::default(),
    "early lockout": early_lockout::EarlyLockout::default(),
    "contest quiz, with all its blocks": quiz::ContestQuiz::default(),
    "serial port": port::SerialPort::new(Timing::REAL),
    "deframer, with its CRC": deframer::Deframer::default(),
    "dispatcher": dispatcher::Dispatcher::default(),
    "time stamper": stamper::Stamper::new(Timing::REAL),
    "event log, less its block RAM": event_log::EventLog::default(),
    "reporter": reporter::Reporter::default(),
    "framer, with its CRC": framer::Framer::default(),
};

pub fn measure() -> Result<Vec<Footprint>> {
    let measure_one = |&(name, verilog): &(&'static str, Generator)| {
        in_scratch_folder(|folder| Footprint::measure(name, &verilog()?, folder))
            .with_context(|| format!("cannot measure the block `{name}`"))
    };
    BLOCKS.par_iter().map(measure_one).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_block_is_fully_wired_by_itself() {
        for (name, verilog) in BLOCKS {
            assert!(verilog().expect(name).contains("module top("), "{name}");
        }
    }
}
