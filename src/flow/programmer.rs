//! Writing a bitstream to the board's flash memory.

mod verdict;

use std::fs;

use anyhow::{Context, Result, ensure};
use parlor_hdl::spec::pins::Board;

use super::bitstream::Bitstream;
use super::tool::{self, Tool};
use super::usb::{Device, PRODUCT, VENDOR};

pub use verdict::Start;

/// openFPGALoader tells the format by the extension.
const IMAGE: &str = "image.bin";
/// The first openFPGALoader that unlocks a Cu V2's flash.
const FIRST_TO_UNLOCK: [u32; 2] = [0, 10];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Programmer {
    OpenFpgaLoader,
    Iceprog,
    Alchitry,
}

/// Where a bitstream is to go.
pub struct Target {
    /// The pins that the bitstream is for.
    pub board: Board,
    /// `None` if the USB list shows no board, so that the programmer must look for itself.
    pub device: Option<Device>,
    /// The other FT2232s, which must be left alone.
    pub others: Vec<Device>,
}

impl Target {
    /// Which Cu it is, even if another's bitstream is forced on it.
    pub fn hardware(&self) -> Board {
        let listed = self.device.as_ref().and_then(Device::board);
        listed.unwrap_or(self.board)
    }
}

impl Programmer {
    pub const ALL: [Self; 3] = [Self::OpenFpgaLoader, Self::Iceprog, Self::Alchitry];

    pub fn tool(self) -> Tool {
        match self {
            Self::OpenFpgaLoader => Tool::OPEN_FPGA_LOADER,
            Self::Iceprog => Tool::ICEPROG,
            Self::Alchitry => Tool::ALCHITRY,
        }
    }

    /// Alchitry's loader checks nothing that it writes, so it goes last, unless iceprog would fail.
    pub fn best_installed(hardware: Board) -> Result<Self> {
        let order = match hardware {
            Board::CuV1 => Self::ALL,
            Board::CuV2 => [Self::OpenFpgaLoader, Self::Alchitry, Self::Iceprog],
        };
        let installed = order.into_iter().find(|each| each.tool().find().is_some());
        installed.with_context(|| {
            let [first, second, third] = order.map(Self::tool);
            let advice = tool::how_to_get(&[first]);
            format!("cannot find {first}, {second} or {third} on the PATH; {advice}")
        })
    }

    /// Why it is likely to fail on a Cu V2, whose flash powers up locked.
    pub fn lock_warning(self) -> Option<String> {
        let which = match self {
            Self::OpenFpgaLoader => {
                let version = self.tool().version()?;
                let numbers = version
                    .split('.')
                    .map_while(|part| part.parse::<u32>().ok());
                numbers
                    .lt(FIRST_TO_UNLOCK)
                    .then(|| format!("openFPGALoader {version} is too old to"))?
            }
            Self::Iceprog => "iceprog cannot".to_owned(),
            Self::Alchitry => return None,
        };
        Some(format!(
            "{which} unlock a Cu V2's flash; {}",
            how_to_unlock()
        ))
    }

    pub fn flash(self, bitstream: &Bitstream, target: &Target) -> Result<Start> {
        let arguments = self.arguments(target)?;
        let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
        // The tool gets a copy, so it writes the very bytes that were checked.
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        fs::write(folder.path().join(IMAGE), bitstream.bytes())
            .context("cannot write a temporary copy of the bitstream")?;
        verdict::of(self, &self.tool().run(folder.path(), &arguments)?, target)
    }

    fn arguments(self, target: &Target) -> Result<Vec<String>> {
        let words = match self {
            Self::OpenFpgaLoader => &["-b", "ice40_generic", "-f", "--verify", IMAGE][..],
            Self::Iceprog => &[IMAGE],
            Self::Alchitry => match target.hardware() {
                Board::CuV1 => &["load", "-b", "Cu", "--flash", "--bin", IMAGE],
                Board::CuV2 => &["load", "-b", "CuV2", "--flash", "--bin", IMAGE],
            },
        };
        let mut arguments = Vec::new();
        if let Some(device) = &target.device {
            match self.selection(device, &target.others) {
                Some((option, value)) => arguments = vec![option.to_owned(), value],
                None => self.require_no_rival(device, &target.others)?,
            }
        }
        arguments.extend(words.iter().map(|&word| word.to_owned()));
        Ok(arguments)
    }

    /// The option that makes it open `device` and no other, if it has one that works here.
    fn selection(self, device: &Device, others: &[Device]) -> Option<(&'static str, String)> {
        match (self, device.bus) {
            // It takes bus 0 for "any", and ignores a serial number when it writes to an iCE40.
            (Self::OpenFpgaLoader, Some(1..)) => Some(("--busdev-num", device.place())),
            (Self::Iceprog, Some(bus)) => Some(("-d", format!("d:{bus:03}/{:03}", device.address))),
            (Self::Iceprog, None) if others.iter().all(|other| other.serial != device.serial) => {
                let serial = device.serial.as_ref()?;
                Some(("-d", format!("s:{VENDOR:#06x}:{PRODUCT:#06x}:{serial}")))
            }
            _ => None,
        }
    }

    fn require_no_rival(self, device: &Device, others: &[Device]) -> Result<()> {
        for other in others {
            // Alchitry's loader goes by the product name, and the others open any FT2232.
            ensure!(
                self == Self::Alchitry && other.board() != device.board(),
                "{} cannot be told which device to open here, and might write to {other}; \
                 unplug that one while you flash",
                self.tool()
            );
        }
        Ok(())
    }
}

fn how_to_unlock() -> String {
    let [major, minor] = FIRST_TO_UNLOCK;
    let advice = tool::how_to_get(&[Tool::OPEN_FPGA_LOADER]);
    format!("install openFPGALoader {major}.{minor} or later: {advice}")
}
