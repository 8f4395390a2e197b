//! Finds the board among the serial ports by their USB descriptions, without opening any.

use anyhow::{Result, bail};
use serialport::{SerialPortInfo, SerialPortType, UsbPortInfo};

use super::refusal::System;

const FT2232: (u16, u16) = (0x0403, 0x6010);

/// The name of the port that is the board's UART.
pub fn choose(ports: &[SerialPortInfo]) -> Result<&str> {
    let mut found: Vec<(&str, &UsbPortInfo)> = usb_ports(ports)
        .filter(|(_, usb)| (usb.vid, usb.pid) == FT2232 && is_channel_b(usb))
        .collect();
    // Many other boards and debug probes have this chip. Windows gives the driver's name as the
    // product, so there they all stay in.
    if found.iter().any(|(_, usb)| is_alchitry(usb)) {
        found.retain(|(_, usb)| is_alchitry(usb));
    }
    let mut names: Vec<&str> = found.into_iter().map(|(name, _)| name).collect();
    names.sort_unstable();
    match names[..] {
        [name] => Ok(name),
        [] => bail!(
            "no board found: no serial port is channel B of USB device 0403:6010; plug the board \
             in with a data cable, or name its port with --port. {}",
            System::THIS.driver_advice()
        ),
        _ => bail!(
            "several boards found: {}; choose one with --port, or unplug the other FT2232 devices",
            names.join(", ")
        ),
    }
}

pub fn usb_ports(ports: &[SerialPortInfo]) -> impl Iterator<Item = (&str, &UsbPortInfo)> {
    let usb_ports = ports.iter().filter_map(|port| match &port.port_type {
        SerialPortType::UsbPort(usb) => Some((port.port_name.as_str(), usb)),
        _ => None,
    });
    // macOS lists each port twice, and its `tty.` name waits for a modem's carrier.
    usb_ports.filter(|(name, _)| !name.starts_with("/dev/tty."))
}

/// FTDI's Windows driver gives no interface, but adds the channel's letter to the serial number.
fn is_channel_b(usb: &UsbPortInfo) -> bool {
    match (usb.interface, &usb.serial_number) {
        (Some(interface), _) => interface == 1,
        (None, serial) => serial.as_ref().is_some_and(|serial| serial.ends_with('B')),
    }
}

fn is_alchitry(usb: &UsbPortInfo) -> bool {
    let product = usb.product.as_deref();
    product.is_some_and(|product| product.starts_with("Alchitry Cu"))
}
