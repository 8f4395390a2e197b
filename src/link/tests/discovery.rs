use serialport::{SerialPortInfo, SerialPortType, UsbPortInfo};

use crate::discovery::choose;

pub fn ftdi(name: &str, pid: u16, channel: Result<u8, &str>, product: &str) -> SerialPortInfo {
    SerialPortInfo {
        port_name: name.to_owned(),
        port_type: SerialPortType::UsbPort(UsbPortInfo {
            vid: 0x0403,
            pid,
            serial_number: channel.err().map(str::to_owned),
            manufacturer: None,
            product: Some(product.to_owned()),
            interface: channel.ok(),
        }),
    }
}

pub fn cu(name: &str, interface: u8) -> SerialPortInfo {
    ftdi(name, 0x6010, Ok(interface), "Alchitry Cu")
}

#[test]
fn channel_b_is_chosen_on_each_system() {
    let linux = [cu("/dev/ttyUSB0", 1), cu("/dev/ttyUSB1", 0)];
    assert_eq!(choose(&linux).unwrap(), "/dev/ttyUSB0");
    let mac = [cu("/dev/tty.usbserial-1", 1), cu("/dev/cu.usbserial-1", 1)];
    assert_eq!(choose(&mac).unwrap(), "/dev/cu.usbserial-1");
    let windows = [("COM3", "FT1234A"), ("COM4", "FT1234B")]
        .map(|(name, serial)| ftdi(name, 0x6010, Err(serial), "USB Serial Port"));
    assert_eq!(choose(&windows).unwrap(), "COM4");
}

#[test]
fn an_alchitry_is_preferred_to_another_device_with_its_chip() {
    let probe = ftdi("/dev/ttyUSB1", 0x6010, Ok(1), "Dual RS232-HS");
    let ports = [probe, cu("/dev/ttyUSB3", 1)];
    assert_eq!(choose(&ports).unwrap(), "/dev/ttyUSB3");
}

#[test]
fn no_other_port_is_ever_chosen() {
    let built_in = SerialPortInfo {
        port_name: "/dev/ttyS0".to_owned(),
        port_type: SerialPortType::PciPort,
    };
    let other_chip = ftdi("/dev/ttyUSB2", 0x6011, Ok(1), "Quad RS232-HS");
    let error = choose(&[built_in, other_chip, cu("/dev/ttyUSB0", 0)]).unwrap_err();
    assert!(error.to_string().starts_with("no board found"), "{error}");
}

#[test]
fn several_boards_are_listed_for_the_host_to_choose() {
    let error = choose(&[cu("/dev/ttyUSB3", 1), cu("/dev/ttyUSB1", 1)]).unwrap_err();
    assert!(error.to_string().contains("/dev/ttyUSB1, /dev/ttyUSB3"));
}
