//! Stand-ins for the three programmers, and for the USB devices that they can open.

use serde_json::json;

use super::machine::{Machine, USB_LIST};

pub const ALL: [&str; 3] = ["openFPGALoader", "iceprog", "alchitry"];

/// Each is `BUS:ADDRESS|SERIAL|PRODUCT`.
pub const V1: &str = "1:5|FT1AAA|Alchitry Cu";
pub const V2: &str = "3:10|FT2BBB|Alchitry Cu V2";
pub const PROBE: &str = "1:2|FT0PPP|Dual RS232-HS";

impl Machine {
    pub fn with(programmers: &[&str], devices: &[&str]) -> Self {
        let machine = Self::new();
        for &name in programmers {
            let script = match name {
                "openFPGALoader" => include_str!("programmers/openFPGALoader.sh"),
                "iceprog" => include_str!("programmers/iceprog.sh"),
                _ => include_str!("programmers/alchitry.sh"),
            };
            machine.mock(
                name,
                &[include_str!("programmers/boards.sh"), script].concat(),
            );
        }
        machine.write("usb", devices.join("\n"));
        machine.write("loader", "0.10.0");
        machine.list(devices, None);
        machine
    }

    /// Makes the USB list show `devices`, which the programmers need not agree with.
    pub fn list(&self, devices: &[&str], refusal: Option<&str>) {
        let entries = devices.iter().map(|device| {
            let [bus, address, serial, product] = Vec::from_iter(device.split([':', '|']))[..] else {
                panic!("{device}");
            };
            let [bus, address] = [bus, address].map(|number| number.parse::<u8>().ok());
            json!({"bus": bus, "address": address, "serial": serial, "product": product, "refusal": refusal})
        });
        self.write(USB_LIST, json!(Vec::from_iter(entries)).to_string());
    }

    /// One of `forbidden`, `corrupt` and `stalled`.
    pub fn plant(&self, fault: &str) {
        self.write("fault", fault);
    }

    #[track_caller]
    pub fn assert_flashed(&self, device: &str, board: &str) {
        assert_eq!(
            String::from_utf8(self.read("opened")).unwrap().trim(),
            device
        );
        assert!(self.read("flashed") == parlor_testing::committed_bitstream(board));
    }

    #[track_caller]
    pub fn assert_untouched(&self) {
        assert!(!self.path("opened").exists());
    }
}
