//! What the board said on its serial pin, as evidence of what a run reached.

use parlor_hdl::spec::glyph;
use parlor_hdl::spec::link::{Deframer, Event, Phase, Report, Standing};
use parlor_hdl::spec::time::{Cycles, Timing};

use super::nim::QUERIES;
use crate::rig::Changes;

fn bytes(changes: &Changes, bit: Cycles) -> Vec<u8> {
    let is_mark = |cycle: Cycles| {
        let later = changes.0.partition_point(|change| change.0 <= cycle);
        !changes.0[later - 1].1.serial_space
    };
    let (mut bytes, mut idle_from) = (Vec::new(), 0);
    for &(start, outputs) in &changes.0 {
        if outputs.serial_space && start >= idle_from {
            let middle = |place: Cycles| start + place * bit + bit / 2;
            let bits = (0..8).map(|place| u8::from(is_mark(middle(place + 1))) << place);
            bytes.push(bits.sum());
            idle_from = middle(9);
        }
    }
    bytes
}

fn reports(changes: &Changes, timing: Timing) -> Vec<Report> {
    let mut deframer = Deframer::default();
    let bytes = bytes(changes, timing.serial_bit).into_iter();
    let messages = bytes.filter_map(|byte| deframer.push(byte));
    messages
        .filter_map(|message| Report::parse(&message))
        .collect()
}

fn events(changes: &Changes, timing: Timing) -> Vec<Event> {
    let events = reports(changes, timing)
        .into_iter()
        .filter_map(|report| match report {
            Report::Event(event) => Some(event),
            _ => None,
        });
    events.collect()
}

/// Agreement between engines would prove little if the play were dull.
pub fn assert_every_contest_rule_was_reached(changes: &Changes, timing: Timing) {
    let events = events(changes, timing);
    let reached = |what: &str, step: fn(Standing, Standing) -> bool| {
        let mut steps = events.windows(2);
        let found = steps.any(|pair| step(pair[0].standing, pair[1].standing));
        assert!(found, "no {what} in {events:#?}");
    };
    reached("rebound", |before, after| {
        before.phase == Phase::Won && after.phase == Phase::Open && after.locked != before.locked
    });
    reached("foul", |_, after| after.phase == Phase::Foul);
    reached("lockout", |_, after| {
        after.phase == Phase::Cleared && after.locked != 0
    });
    reached("pause", |_, after| {
        after.phase == Phase::Open && after.paused
    });
    reached("bonus", |_, after| after.phase == Phase::Bonus);
    let restored = |event: &Event| event.restored && event.standing.winner != 0;
    assert!(events.iter().any(restored), "no restoration in {events:#?}");
    let mut numbered = events.iter().enumerate();
    let replayed = numbered.any(|(at, event)| event.presses != 0 && events[..at].contains(event));
    assert!(replayed, "no press was replayed in {events:#?}");
}

/// Every query was answered, and the leftmost digit showed each of `initials`.
pub fn assert_nim_was_reached(changes: &Changes, timing: Timing, initials: &str) {
    let reports = reports(changes, timing);
    let is_answer = |report: &&Report| matches!(report, Report::Answer(_));
    assert_eq!(reports.iter().filter(is_answer).count(), QUERIES);
    for initial in initials.chars() {
        let mut shown = changes.0.iter().map(|change| change.1);
        let found = shown.any(|shown| shown.digits == 8 && glyph::read(shown.segments) == initial);
        assert!(found, "no `{initial}` on the display");
    }
}
