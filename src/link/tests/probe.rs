use std::io::{Read, Write};
use std::thread;

use parlor_hdl::spec::link::{Command, END, VERSION};
use serialport::{SerialPort, TTYPort};

use super::circuit::Circuit;
use crate::{Probe, probe};

/// Probes a terminal at whose other end `answer` replies. Also gives all that the probe sent.
fn probed(mut answer: impl FnMut(&[u8]) -> Vec<u8>) -> (Probe, Vec<u8>) {
    let (mut board, port) = TTYPort::pair().unwrap();
    let name = port.name().unwrap();
    let prober = thread::spawn(move || probe(&name));
    let mut sent = Vec::new();
    while !prober.is_finished() {
        let mut bytes = [0; 256];
        if let Ok(count) = board.read(&mut bytes) {
            sent.extend(&bytes[..count]);
            board.write_all(&answer(&bytes[..count])).unwrap();
        }
    }
    let found = prober.join().unwrap();
    assert_eq!(found.port, port.name());
    (found, sent)
}

#[test]
fn circuit_gives_its_version_and_is_only_ever_asked() {
    let mut circuit = Circuit::at_byte_ports();
    let (found, sent) = probed(|heard| circuit.exchange(heard));
    assert_eq!((found.protocol, found.problem), (Some(VERSION), None));
    let ask = Command::Ask.frame(0);
    assert!(!sent.is_empty() && sent.chunks(ask.len()).all(|frame| frame == ask));
}

#[test]
fn foreign_version_is_given_with_the_cure() {
    let message = [7, 0x82];
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&message);
    let frame = [&[END][..], &message, &checksum.to_le_bytes(), &[END]].concat();
    let (found, _) = probed(|_| frame.clone());
    assert_eq!(found.protocol, Some(7));
    assert!(found.problem.unwrap().contains("parlor flash"));
}

#[test]
fn design_that_only_echoes_is_no_parlor_circuit() {
    let (found, _) = probed(<[u8]>::to_vec);
    assert_eq!((found.protocol, found.is_silent), (None, true));
    assert!(found.problem.unwrap().contains("no parlor circuit answers"));
}
