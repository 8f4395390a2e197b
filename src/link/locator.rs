//! Turns what the user gave as `--port` into the port's present name, which a replug can change.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serialport::{SerialPortInfo, SerialPortType, UsbPortInfo};

use super::discovery;

const AUTO: &str = "auto";

type Lister = Box<dyn Fn() -> Result<Vec<SerialPortInfo>> + Send>;

pub struct Locator {
    wanted: String,
    list: Lister,
    /// What was behind a named port when it was last opened, if the system said.
    device: Option<Device>,
}

struct Device {
    usb: UsbPortInfo,
    /// The other ports that had the same description, as boards with no serial number do.
    lookalikes: Vec<String>,
}

impl Locator {
    pub fn new(wanted: &str) -> Self {
        Self::with_lister(wanted, Box::new(system_ports))
    }

    pub fn with_lister(wanted: &str, list: Lister) -> Self {
        Self {
            wanted: wanted.to_owned(),
            list,
            device: None,
        }
    }

    pub fn locate(&self) -> Result<String> {
        if self.wanted.eq_ignore_ascii_case(AUTO) {
            return Ok(discovery::choose(&(self.list)()?)?.to_owned());
        }
        let Some(device) = &self.device else {
            return Ok(self.wanted.clone());
        };
        let ports = (self.list)().unwrap_or_default();
        let mut returned = names_of(&device.usb, &ports);
        returned.retain(|name| !device.lookalikes.contains(name));
        if let [name] = &returned[..] {
            return Ok(name.clone());
        }
        // A spare board may take the old name. Any other device must not be written to.
        let kind = |usb: &UsbPortInfo| (usb.vid, usb.pid, usb.interface);
        ensure!(
            usb_of(&self.wanted, &ports).is_none_or(|usb| kind(usb) == kind(&device.usb)),
            "{} is now another device; plug the board in again",
            self.wanted
        );
        Ok(self.wanted.clone())
    }

    /// Notes which device the port that has just been opened belongs to.
    pub fn remember(&mut self, name: &str) {
        let ports = (self.list)().unwrap_or_default();
        self.device = usb_of(name, &ports).map(|usb| {
            let mut lookalikes = names_of(usb, &ports);
            lookalikes.retain(|other| !is_same_port(name, other));
            let usb = usb.clone();
            Device { usb, lookalikes }
        });
    }

    /// None if the system gives no list.
    pub fn is_listed(&self, name: &str) -> Option<bool> {
        let ports = (self.list)().ok()?;
        Some(ports.iter().any(|port| is_same_port(name, &port.port_name)))
    }
}

fn system_ports() -> Result<Vec<SerialPortInfo>> {
    // `serialport` panics without this folder, which some containers lack.
    if cfg!(target_os = "linux") && !Path::new("/sys/class/tty").is_dir() {
        return Ok(Vec::new());
    }
    serialport::available_ports().context("cannot list the serial ports; name one with --port")
}

fn usb_of<'a>(name: &str, ports: &'a [SerialPortInfo]) -> Option<&'a UsbPortInfo> {
    let port = ports.iter().find(|it| is_same_port(name, &it.port_name))?;
    match &port.port_type {
        SerialPortType::UsbPort(usb) => Some(usb),
        _ => None,
    }
}

/// The product is left out, since on Windows it holds the port's name.
fn names_of(wanted: &UsbPortInfo, ports: &[SerialPortInfo]) -> Vec<String> {
    let identity = |usb: &UsbPortInfo| (usb.vid, usb.pid, usb.interface, usb.serial_number.clone());
    discovery::usb_ports(ports)
        .filter(|(_, usb)| identity(usb) == identity(wanted))
        .map(|(name, _)| name.to_owned())
        .collect()
}

/// A port also goes by links such as those in `/dev/serial/by-id`, and on Windows by `\\.\com4`.
fn is_same_port(given: &str, listed: &str) -> bool {
    let bare = given.trim_start_matches(r"\\.\");
    bare.eq_ignore_ascii_case(listed)
        || cfg!(unix) && fs::canonicalize(given).is_ok_and(|path| path == Path::new(listed))
}
