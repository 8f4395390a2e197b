//! The boards that are plugged in, from the system's list of USB devices.

use std::{env, fmt, fs};

use anyhow::{Context, Result};
use serde::Deserialize;

use nusb::{DeviceInfo, MaybeFuture};

use crate::board::Board;

pub const VENDOR: u16 = 0x0403;
pub const PRODUCT: u16 = 0x6010;
/// Names a JSON file of [`Device`]s that takes the place of the system's list, for the tests.
const STAND_IN: &str = "PARLOR_USB_LIST";
const UDEV_RULE: &str = include_str!("70-alchitry-cu.rules");

/// How a programmer reaches the board. On Windows, each shuts the other out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    Libusb,
    /// FTDI's own.
    Ftdi,
}

/// An FT2232: the USB chip of our boards, and of many others and of debug probes.
#[derive(Clone, Debug, Deserialize)]
pub struct Device {
    pub product: Option<String>,
    pub serial: Option<String>,
    /// As libusb numbers it. Windows does not tell.
    pub bus: Option<u8>,
    pub address: u8,
    /// Why a stand-in cannot be opened.
    refusal: Option<String>,
    #[serde(skip)]
    listed: Option<DeviceInfo>,
}

/// Every FT2232, without opening any.
pub fn devices() -> Result<Vec<Device>> {
    let listed = || -> Result<Vec<Device>> {
        if let Some(file) = env::var_os(STAND_IN) {
            return Ok(serde_json::from_slice(&fs::read(file)?)?);
        }
        let all = nusb::list_devices().wait()?;
        let ours = all.filter(|usb| (usb.vendor_id(), usb.product_id()) == (VENDOR, PRODUCT));
        Ok(ours.map(Device::from).collect())
    };
    listed().context("cannot read the list of USB devices")
}

impl From<DeviceInfo> for Device {
    fn from(usb: DeviceInfo) -> Self {
        let radix = if cfg!(target_os = "macos") { 16 } else { 10 };
        Self {
            product: usb.product_string().map(str::to_owned),
            serial: usb.serial_number().map(str::to_owned),
            bus: u8::from_str_radix(usb.bus_id(), radix).ok(),
            address: usb.device_address(),
            refusal: None,
            listed: Some(usb),
        }
    }
}

impl Device {
    /// `None` unless its name is that of one built-in board alone.
    pub fn board(&self) -> Option<&'static Board> {
        let mut boards = Board::all().iter();
        boards.find(|board| self.could_be(board) && !board.programmer.usb_name_is_shared)
    }

    /// What the user has `said` settles a name that several boards have.
    pub fn board_given(&self, said: Option<&'static Board>) -> Option<&'static Board> {
        said.filter(|board| self.could_be(board))
            .or_else(|| self.board())
    }

    pub fn could_be(&self, board: &Board) -> bool {
        let product = self.product.as_deref();
        product.is_some_and(|product| board.programmer.is_called(product.trim()))
    }

    /// Its bus and address, as in `1:5`.
    pub fn place(&self) -> String {
        format!("{}:{}", self.bus.unwrap_or(0), self.address)
    }

    /// Whether `name` is its serial number or its place, which `lsusb` pads with zeros.
    pub fn is_named(&self, name: &str) -> bool {
        let numbers = name.split([':', '/']).map(|number| number.parse().ok());
        let serial = self.serial.as_deref();
        serial.is_some_and(|serial| serial.eq_ignore_ascii_case(name))
            || numbers.eq([Some(self.bus.unwrap_or(0)), Some(self.address)])
    }

    /// Why a programmer could not open it, if it could not. Nothing is sent to the board.
    pub fn refusal(&self, driver: Driver) -> Option<String> {
        let Some(usb) = &self.listed else {
            return self.refusal.clone();
        };
        // On Windows it is the claim that fails under any driver but libusb's. Elsewhere the serial
        // driver holds the channel until a programmer takes it away.
        let must_claim = cfg!(windows) && driver == Driver::Libusb;
        let opened = usb.open().wait().and_then(|device| match must_claim {
            true => device.claim_interface(0).wait().map(drop),
            false => Ok(()),
        });
        opened.err().map(|error| error.to_string())
    }
}

impl fmt::Display for Device {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let product = self.product.as_deref().unwrap_or("an unnamed FT2232");
        write!(
            formatter,
            "{} at USB {}",
            product.escape_debug(),
            self.place()
        )?;
        match &self.serial {
            Some(serial) => write!(formatter, ", serial number {}", serial.escape_debug()),
            None => Ok(()),
        }
    }
}

/// What to do when no board shows, on the system that [`env::consts::OS`] calls `system`.
pub fn cure_for_absence(system: &str) -> String {
    let check = match system {
        "windows" => "Device Manager should then show USB Serial Converter A and B",
        "macos" => "allow the accessory if asked; System Information should then list it under USB",
        _ => "`lsusb -d 0403:6010` should then list it",
    };
    format!("Plug the board in with a USB cable that carries data, as some only charge; {check}.")
}

/// What to do when it shows and cannot be opened.
pub fn cure_for_refusal(system: &str, driver: Driver) -> String {
    let cure = match system {
        "windows" if driver == Driver::Ftdi => {
            "Alchitry's loader needs FTDI's own driver. If the board's Interface 0 has another, \
             uninstall it with that driver in Device Manager, and plug the board in again."
                .to_owned()
        }
        "windows" => "With Zadig (https://zadig.akeo.ie), give the board's Interface 0 the WinUSB \
                      driver. Leave Interface 1 as it is: that is the serial port. Alchitry Labs \
                      then cannot flash; to keep it, say --programmer alchitry instead."
            .to_owned(),
        "macos" => {
            "If FTDI's own serial driver is installed, remove it: macOS needs none.".to_owned()
        }
        _ => format!(
            "To get permission, put this line in /etc/udev/rules.d/70-alchitry-cu.rules, and plug \
             the board in again:\n    {}",
            UDEV_RULE.lines().last().unwrap_or_default()
        ),
    };
    format!("Close any other program that is using the board. {cure}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_has_its_own_cures() {
        for (system, absent, refused) in [
            ("linux", "lsusb", r#"TAG+="uaccess""#),
            ("macos", "System Information", "serial driver"),
            ("windows", "Device Manager", "WinUSB"),
        ] {
            assert!(cure_for_absence(system).contains(absent));
            assert!(cure_for_refusal(system, Driver::Libusb).contains(refused));
        }
    }

    #[test]
    fn alchitrys_loader_is_not_sent_to_zadig() {
        let cure = cure_for_refusal("windows", crate::programmer::Programmer::Alchitry.driver());
        assert!(
            cure.contains("FTDI's own") && !cure.contains("Zadig"),
            "{cure}"
        );
    }
}
