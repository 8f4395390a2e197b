//! The blocks of the link by themselves. `link_rules` tries the composer and the wiring.

use crc::{CRC_32_ISO_HDLC, Crc};
use parlor_hdl::common::memory::Memory;
use parlor_hdl::common::uart::{Byte, UartReceiver, UartTransmitter};
use parlor_hdl::link::change_detector::ChangeDetector;
use parlor_hdl::link::crc::Crc32;
use parlor_hdl::link::deframer::{BYTE_CYCLES, Deframer};
use parlor_hdl::link::dispatcher::Dispatcher;
use parlor_hdl::link::event_log::EventLog;
use parlor_hdl::link::framer::Framer;
use parlor_hdl::link::reporter::Reporter;
use parlor_hdl::on_bench;
use parlor_hdl::spec::link::wire::Wire;
use parlor_hdl::spec::link::{self, Command, END, ESCAPE, Kind, VERSION};
use rust_hdl::prelude::*;

fn byte(value: u8) -> Byte {
    Byte {
        value: value.to_bits(),
        valid: true,
    }
}

/// With the first byte lowest, and zeros after the last.
fn bits_of<const N: usize>(bytes: &[u8]) -> Bits<N> {
    Bits::from_bytes(&[bytes, &[0; N]].concat()).unwrap()
}

#[test]
fn uart_carries_every_byte_back_to_back() {
    let mut transmitter = on_bench!(UartTransmitter::of_cycles(6));
    let mut receiver = on_bench!(UartReceiver::of_cycles(6));
    let (mut to_send, mut received) = (0..=255, Vec::new());
    for _ in 0..257 * 61 {
        let next = transmitter.ready.val().then(|| to_send.next()).flatten();
        transmitter.byte_in.next = next.map(byte).unwrap_or_default();
        transmitter.step();
        receiver.space.next = transmitter.space.val();
        receiver.step();
        let out = receiver.byte_out.val();
        received.extend(out.valid.then_some(out.value.to_u8()));
    }
    assert_eq!(received, Vec::from_iter(0..=255));
}

#[test]
fn uart_takes_no_byte_from_a_spike_or_a_break() {
    for low in [1, 4, 100, 333] {
        let mut receiver = on_bench!(UartReceiver::of_cycles(10));
        for (space, cycles) in [(true, low), (false, 120)] {
            receiver.space.next = space;
            assert_eq!(
                receiver
                    .cycles_when(cycles, |uart| uart.byte_out.val().valid)
                    .len(),
                0
            );
        }
    }
}

#[test]
fn memory_gives_each_word_back_and_holds_it() {
    let mut memory = on_bench!(Memory::<Bits<8>, 3>::default());
    for address in 0..8 {
        memory.write_address.next = address.into();
        memory.write_data.next = (100 + address).into();
        memory.pulse(|memory| &mut memory.write);
    }
    for address in 0..8 {
        memory.read_address.next = address.into();
        memory.pulse(|memory| &mut memory.read);
        memory.read_address.next = 0.into();
        memory.run(2);
        assert_eq!(memory.read_data.val().to_u64(), 100 + address);
    }
}

#[test]
fn checksum_is_that_of_the_crc_crate() {
    let mut crc = on_bench!(Crc32::default());
    for message in [&b"123456789"[..], &[0; 4], &[0xff; 5]] {
        crc.pulse(|crc| &mut crc.restart);
        for &value in message {
            crc.byte_in.next = byte(value);
            crc.step();
            crc.byte_in.next.valid = false;
            crc.run(8);
        }
        let expected = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(message);
        assert_eq!(crc.checksum.val().to_u32(), expected);
    }
}

#[test]
fn deframer_takes_a_whole_frame_and_none_with_a_byte_changed_or_missing() {
    let mut deframer = on_bench!(Deframer::default());
    let mut frames_in = |bytes: &[u8]| -> usize {
        let frames = bytes.iter().map(|&value| {
            deframer.byte_in.next = byte(value);
            deframer.step();
            deframer.byte_in.next.valid = false;
            deframer
                .cycles_when(BYTE_CYCLES - 1, |block| block.received.val())
                .len()
        });
        frames.sum()
    };
    let session = u32::from_le_bytes([END, ESCAPE, 0xdc, 0xdd]);
    let frame = Command::Claim { session }.frame(1);
    for place in 1..frame.len() - 1 {
        let mut changed = frame.clone();
        changed[place] ^= 1 << (place % 8);
        let short = [&frame[..place], &frame[place + 1..]].concat();
        assert_eq!(
            [&changed, &short, &frame].map(|bytes| frames_in(bytes)),
            [0, 0, 1]
        );
    }
}

#[test]
fn framer_escapes_and_checksums_as_the_host_expects() {
    let mut framer = on_bench!(Framer::default());
    let message = [END, 7, ESCAPE, 0xdc];
    framer.message.next = bits_of(&message);
    framer.line_ready.next = true;
    for length in 1..=4 {
        framer.length.next = length.to_bits();
        framer.pulse(|framer| &mut framer.send);
        let mut host = link::Deframer::default();
        let heard = (0..120).filter_map(|_| {
            framer.step();
            let out = framer.byte_out.val();
            out.valid.then(|| host.push(out.value.to_u8()))?
        });
        assert_eq!(heard.collect::<Vec<_>>(), [&message[..length]]);
    }
}

#[test]
fn dispatcher_acts_once_a_tag_refuses_unknown_kinds_and_ignores_other_versions() {
    let mut dispatcher = on_bench!(Dispatcher::default());
    let start = Kind::Start as u8;
    for (head, expected) in [
        ([VERSION, start, 1], (1, 1, false)),
        ([VERSION, start, 1], (0, 1, false)),
        ([VERSION + 1, start, 2], (0, 1, false)),
        ([VERSION, Kind::Ask as u8, 3], (0, 1, false)),
        ([VERSION, start + 16, 4], (0, 4, true)),
        ([VERSION, 0, 5], (0, 5, true)),
        ([VERSION, start, 0], (1, 0, false)),
    ] {
        dispatcher.message.next = bits_of(&head);
        dispatcher.run(4);
        dispatcher.pulse(|dispatcher| &mut dispatcher.received);
        let starts = dispatcher.cycles_when(5, |block| block.remote.val().orders.start);
        let receipt = dispatcher.receipt.val();
        assert_eq!(
            (starts.len(), receipt.tag.to_u8(), receipt.refused),
            expected
        );
    }
}

#[test]
fn dispatcher_refuses_rules_with_any_one_field_out_of_range() {
    let sound = [0x1b, 0x99, 0x00, 0x01, 0x90, 0x09];
    let faults = [(0, 0x0c), (1, 0x00), (3, 0x00)].into_iter();
    let faults = faults.chain((1..6).flat_map(|time| [(time, 0x1a), (time, 0xa1)]));
    for fault in faults.map(Some).chain([None]) {
        let mut rules = sound;
        if let Some((place, byte)) = fault {
            rules[place] = byte;
        }
        let mut dispatcher = on_bench!(Dispatcher::default());
        let head = [VERSION, Kind::SetRules as u8, 1];
        dispatcher.message.next = bits_of(&[&head[..], &rules].concat());
        dispatcher.run(2);
        dispatcher.pulse(|dispatcher| &mut dispatcher.received);
        let taken = dispatcher.cycles_when(5, |block| block.remote.val().set_rules);
        let outcome = (taken.len(), dispatcher.receipt.val().refused);
        let refused = fault.is_some();
        assert_eq!(outcome, (usize::from(!refused), refused), "{rules:02x?}");
    }
}

#[test]
fn detector_pulses_once_for_each_watched_change() {
    let mut detector = on_bench!(ChangeDetector::default());
    let changes: [fn(&mut ChangeDetector); 5] = [
        |it| it.quiz.next.time_left.ones = 1.into(),
        |it| it.quiz.next.rules.buzz.tens = 1.into(),
        |it| it.quiz.next.rules_from_host = true,
        |it| it.options.next.mute = true,
        |it| it.seats_down.next = 0x80.into(),
    ];
    for change in changes {
        change(&mut detector);
        assert_eq!(detector.cycles_when(4, |it| it.changed.val()), [1]);
    }
}

#[test]
fn log_takes_an_event_in_every_cycle_and_keeps_the_last_500() {
    let mut log = on_bench!(EventLog::default());
    let presses = |number: u64| number % 255 + 1;
    for number in 0..600 {
        log.moment.next.presses = presses(number).into();
        log.step();
    }
    log.moment.next.presses = 0.into();
    log.run(5);
    assert_eq!(
        (log.next_event.val().to_u64(), log.kept.val().to_u64()),
        (600, 500)
    );
    for number in 100..600 {
        log.number.next = number.into();
        log.pulse(|log| &mut log.read);
        assert_eq!(log.entry.val().moment.presses.to_u64(), presses(number));
    }
}

#[test]
fn reporter_waits_for_a_host_and_then_follows_the_numbers_as_they_wrap() {
    let mut reporter = on_bench!(Reporter::default());
    reporter.framer_ready.next = true;
    reporter.kept.next = 500.into();
    reporter.next_event.next = 0xfffe.into();
    reporter.pulse(|reporter| &mut reporter.news);
    assert_eq!(reporter.cycles_when(50, |block| block.send.val()).len(), 0);
    reporter.pulse(|reporter| &mut reporter.heard);
    reporter.next_event.next = 1.into();
    let sent = (0..100).filter_map(|_| {
        reporter.step();
        let event = reporter
            .sending_event
            .val()
            .then(|| reporter.number.val().to_u16());
        reporter.send.val().then_some(event)
    });
    assert_eq!(
        sent.collect::<Vec<_>>(),
        [Some(0xfffe), Some(0xffff), Some(0), None]
    );
}
