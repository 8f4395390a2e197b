//! A board that comes back under another name, in a list of ports that the test controls.

use std::sync::Arc;

use parking_lot::Mutex;
use serialport::SerialPortInfo;

use super::discovery::{cu, ftdi};
use crate::locator::Locator;

type Ports = Arc<Mutex<Vec<SerialPortInfo>>>;

fn listing(wanted: &str, ports: &[SerialPortInfo]) -> (Locator, Ports) {
    let ports = Arc::new(Mutex::new(ports.to_vec()));
    let list = ports.clone();
    let list = Box::new(move || Ok(list.lock().clone()));
    (Locator::with_lister(wanted, list), ports)
}

/// Where `wanted` leads once it has been opened among `before`, and the ports have become `after`.
fn replugged(wanted: &str, before: &[SerialPortInfo], after: &[SerialPortInfo]) -> String {
    let (mut locator, ports) = listing(wanted, before);
    locator.remember(&locator.locate().unwrap());
    *ports.lock() = after.to_vec();
    locator.locate().unwrap_or_else(|error| error.to_string())
}

#[test]
fn board_is_followed_to_its_new_name_even_if_its_other_channel_has_the_old_one() {
    let before = [cu("usb0", 0), cu("usb1", 1)];
    let after = [cu("usb1", 0), cu("usb2", 1)];
    assert_eq!(replugged("usb1", &before, &after), "usb2");
    assert_eq!(replugged("auto", &before, &after), "usb2");
}

#[test]
fn windows_port_is_followed_by_its_serial_number() {
    let port = |name, serial| ftdi(name, 0x6010, Err(serial), &format!("USB Serial ({name})"));
    let after = [port("COM4", "FT2B"), port("COM7", "FT1B")];
    let before = [port("COM4", "FT1B")];
    assert_eq!(replugged(r"\\.\com4", &before, &after), "COM7");
    assert_eq!(replugged("COM4", &before, &after[..1]), "COM4");
}

#[test]
fn second_board_that_was_there_all_along_is_not_taken_for_the_first() {
    let both = [cu("usb1", 1), cu("usb3", 1)];
    assert_eq!(replugged("usb1", &both, &both[1..]), "usb1");
    let back = [cu("usb3", 1), cu("usb5", 1)];
    assert_eq!(replugged("usb1", &both, &back), "usb5");
}

#[test]
fn another_device_under_the_old_name_is_left_alone() {
    let cable = ftdi("usb1", 0x6001, Ok(0), "FT232R");
    let outcome = replugged("usb1", &[cu("usb1", 1)], &[cable]);
    assert!(outcome.contains("usb1 is now another device"), "{outcome}");
}

#[cfg(unix)]
#[test]
fn link_reopens_on_the_new_terminal_whether_named_or_found() {
    use std::io::Read;
    use std::time::Duration;

    use serialport::{SerialPort, TTYPort};

    use crate::{Link, SerialLink};

    for named in [true, false] {
        let (old_board, old_port) = TTYPort::pair().unwrap();
        let (mut new_board, new_port) = TTYPort::pair().unwrap();
        let [old, new] = [&old_port, &new_port].map(|port| port.name().unwrap());
        let (locator, ports) = listing(if named { &old } else { "auto" }, &[cu(&old, 1)]);
        let mut link = SerialLink::through(locator).unwrap();

        drop(old_board);
        *ports.lock() = vec![cu(&new, 1)];
        assert!(link.receive(Duration::from_secs(30)).is_err());
        link.send(b"!").unwrap();
        let mut heard = [0];
        new_board.set_timeout(Duration::from_secs(30)).unwrap();
        new_board.read_exact(&mut heard).unwrap();
        assert_eq!(&heard, b"!");
    }
}
