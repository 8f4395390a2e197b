//! Frames that the circuit would not make, or not soon, and those in `docs/board/link.md`.

use std::time::Duration;

use crc::{CRC_32_ISO_HDLC, Crc};
use parlor_hdl::spec::link::{Command, Deframer, EVENT, Phase, Report, STATE, VERSION};
use parlor_hdl::spec::time::Timing;
use proptest::collection::vec;
use proptest::prelude::*;

use super::circuit::Circuit;
use super::events;
use crate::conversation::{Conversation, Effect};
use crate::{Cursor, Outage, Update};

const SESSION: u32 = 7;

/// Written from the manual, apart from the framing that ships.
fn frame(message: &[u8]) -> Vec<u8> {
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(message);
    let body = [message, &checksum.to_le_bytes()].concat();
    let escaped = body.into_iter().flat_map(|byte| match byte {
        0xc0 => vec![0xdb, 0xdc],
        0xdb => vec![0xdb, 0xdd],
        _ => vec![byte],
    });
    [0xc0].into_iter().chain(escaped).chain([0xc0]).collect()
}

fn event(number: u16) -> Vec<u8> {
    frame(&[&[VERSION, EVENT], &number.to_le_bytes()[..], &[0; 11]].concat())
}

fn state(next_event: u16, kept: u16, session: u32) -> Vec<u8> {
    let (next_event, kept) = (next_event.to_le_bytes(), kept.to_le_bytes());
    let head = [&[VERSION, STATE], &next_event[..], &[0; 4], &kept].concat();
    let (rules, tag_and_preset, flags, seats_down) = ([0; 6], [0; 2], [32], [0]);
    let tail = [&rules[..], &tag_and_preset, &flags, &seats_down].concat();
    frame(&[&head[..], &session.to_le_bytes(), &tail].concat())
}

fn updates(next_event: u16, frames: &[Vec<u8>]) -> Vec<Update> {
    let resume = Cursor {
        session: SESSION,
        next_event,
    };
    let mut conversation = Conversation::new(Some(resume), 1, Outage::Silent);
    conversation.hear(&frames.concat(), Duration::ZERO);
    let effects = conversation.effects(Duration::ZERO).into_iter();
    let update = |effect| match effect {
        Effect::Deliver(update) => Some(update),
        _ => None,
    };
    effects.filter_map(update).collect()
}

#[test]
fn events_keep_their_order_where_the_numbers_wrap() {
    let now = state(2, 500, SESSION);
    let first_try = [event(65534), event(0), event(1), now.clone()];
    let replay = [event(65535), event(0), now];
    let updates = updates(65534, &[first_try.concat(), replay.concat()]);
    let numbers = Vec::from_iter(events(&updates).iter().map(|event| event.number));
    assert_eq!(numbers, [65534, 65535, 0, 1]);
    assert!(matches!(updates[4..], [Update::State(_)]));
}

#[test]
fn a_gap_is_counted_across_the_wrap() {
    let updates = updates(65530, &[state(504, 500, SESSION)]);
    assert!(matches!(updates[..], [Update::Gap { lost: 10, .. }]));
}

#[test]
fn a_board_of_another_version_is_named_as_such() {
    let updates = updates(0, &[frame(&[2, STATE, 0, 0])]);
    assert!(matches!(&updates[..], [Update::Down(why)] if why.to_string().contains("version 2")));
}

#[test]
fn the_manuals_worked_frames_are_those_of_the_circuit() {
    let manual = include_str!("../../../docs/board/link.md");
    let frames = |speaker: &'static str| {
        let lines = manual
            .lines()
            .filter_map(move |line| line.strip_prefix(speaker));
        let byte = |hex| u8::from_str_radix(hex, 16).unwrap();
        Vec::from_iter(lines.flat_map(str::split_whitespace).map(byte))
    };
    assert_eq!(frames("host:  "), Command::Start.frame(0xc0));

    let mut circuit = Circuit::with_timing(Timing::REAL);
    let mut said = circuit.exchange(&frames("host:  "));
    said.extend(circuit.exchange(&[]));
    assert_eq!(frames("board: "), said, "{said:02x?}");

    let mut deframer = Deframer::default();
    let messages = said.into_iter().filter_map(|byte| deframer.push(byte));
    let reports = Vec::from_iter(messages.filter_map(|message| Report::parse(&message)));
    let [Report::Event(event), Report::State(state)] = reports[..] else {
        panic!("{reports:?}");
    };
    assert_eq!((event.standing.phase, state.tag), (Phase::Open, 0xc0));
}

fn any_frame() -> impl Strategy<Value = Vec<u8>> {
    let near_wrap = || (0..12_u16).prop_map(|offset| offset.wrapping_sub(4));
    let report = (EVENT..=STATE, vec(any::<u8>(), 0..30));
    prop_oneof![
        vec(any::<u8>(), 0..400),
        vec(any::<u8>(), 0..30).prop_map(|message| frame(&message)),
        report.prop_map(|(kind, rest)| frame(&[vec![VERSION, kind], rest].concat())),
        near_wrap().prop_map(event),
        (near_wrap(), 0..6_u16, 0..=SESSION).prop_map(|(next, kept, id)| state(next, kept, id)),
        (near_wrap(), 0..6_u16).prop_map(|(next, kept)| state(next, kept, SESSION)),
    ]
}

proptest! {
    #![proptest_config(parlor_testing::seeded::cases(300))]

    #[test]
    fn any_message_comes_through_after_any_noise(
        noise in vec(any::<u8>(), 0..400),
        message in vec(any::<u8>(), 1..100),
    ) {
        let mut deframer = Deframer::default();
        let bytes = [noise, frame(&message)].concat();
        let heard = Vec::from_iter(bytes.into_iter().filter_map(|byte| deframer.push(byte)));
        prop_assert_eq!(heard.last(), Some(&message));
    }

    #[test]
    fn no_bytes_cause_a_panic_or_an_update_out_of_turn(frames in vec(any_frame(), 0..30)) {
        let mut next = 65533_u16;
        for update in updates(next, &frames) {
            match update {
                Update::Event { event, cursor } => {
                    prop_assert_eq!(event.number, next);
                    next = cursor.next_event;
                }
                Update::Gap { lost, .. } => next = next.wrapping_add(lost),
                Update::Restarted { cursor, .. } => next = cursor.next_event,
                Update::State(state) => prop_assert_eq!(state.next_event, next),
                Update::Down(_) => {}
            }
        }
    }
}
