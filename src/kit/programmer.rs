//! Writing a bitstream to the board's flash memory.

mod verdict;

use std::env::consts::OS;

use anyhow::{Result, anyhow, bail, ensure};
use parlor_support::files::{Temporary, write_atomically};
use parlor_support::tool::{self, Run, Tool};

use super::bitstream::{self, Bitstream};
use super::board::{Board, Chip};
use super::usb::{self, Device, Driver, PRODUCT, VENDOR};

use verdict::Fault;
pub use verdict::Start;

/// The first openFPGALoader that can be told which device to open, and unlocks a Cu V2's flash.
const OLDEST_LOADER: [u32; 2] = [0, 10];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Programmer {
    OpenFpgaLoader,
    Iceprog,
    Alchitry,
}

/// Where a bitstream is to go.
pub struct Target {
    /// The pins that the bitstream is for.
    pub board: &'static Board,
    /// `None` if the USB list is empty or cannot be read, so that the programmer must look for itself.
    pub device: Option<Device>,
    /// The other FT2232s, which must be left alone.
    pub others: Vec<Device>,
}

impl Target {
    /// Which board it is, even if another's bitstream is forced on it.
    pub fn hardware(&self) -> &'static Board {
        let device = self.device.as_ref();
        let listed = device.and_then(|device| device.board_given(Some(self.board)));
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

    pub fn driver(self) -> Driver {
        match self {
            Self::OpenFpgaLoader | Self::Iceprog => Driver::Libusb,
            Self::Alchitry => Driver::Ftdi,
        }
    }

    /// The best first. Alchitry's loader checks nothing that it writes.
    pub fn installed() -> Vec<Self> {
        let all = Self::ALL.into_iter();
        all.filter(|each| each.tool().find().is_some()).collect()
    }

    /// The first of `candidates` that can flash `hardware`, or else why the first cannot.
    pub fn choose(candidates: &[Self], hardware: &Board) -> Result<Self> {
        let mut first_objection = None;
        for &candidate in candidates {
            match candidate.objection(hardware) {
                None => return Ok(candidate),
                objection => first_objection = first_objection.or(objection),
            }
        }
        if let Some(objection) = first_objection {
            bail!("{objection}; {}", how_to_get_a_loader());
        }
        let [first, second, third] = Self::ALL.map(Self::tool);
        let advice = tool::how_to_get(&[first]);
        bail!("cannot find {first}, {second} or {third} on the PATH; {advice}")
    }

    fn objection(self, hardware: &Board) -> Option<String> {
        match self {
            Self::OpenFpgaLoader => {
                let version = self.tool().version()?;
                let numbers = version.split(['.', '-', '+']);
                let numbers = numbers.map_while(|part| part.parse::<u32>().ok());
                (numbers.lt(OLDEST_LOADER)).then(|| format!("openFPGALoader {version} is too old"))
            }
            Self::Iceprog if hardware.programmer.flash_is_locked => Some(format!(
                "a {hardware}'s flash powers up locked, and iceprog cannot unlock it"
            )),
            Self::Iceprog if matches!(hardware.chip, Chip::Ice40 { .. }) => None,
            Self::Alchitry if hardware.programmer.alchitry.is_some() => None,
            _ => Some(format!("{} cannot flash a {hardware}", self.tool())),
        }
    }

    pub fn flash(self, bitstream: &Bitstream, target: &Target) -> Result<Start> {
        let image = format!("image.{}", bitstream::extension(&target.board.chip));
        let arguments = self.arguments(target, &image)?;
        let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
        // The tool gets a copy, so it writes the very bytes that were checked.
        let folder = Temporary::folder()?;
        write_atomically(&folder.path().join(image), bitstream.bytes())?;
        judge(self, &self.tool().run(folder.path(), &arguments)?, target)
    }

    fn arguments(self, target: &Target, image: &str) -> Result<Vec<String>> {
        let Board {
            programmer, chip, ..
        } = target.hardware();
        let alchitry = programmer.alchitry.as_deref().unwrap_or_default();
        let words = match (self, chip) {
            (Self::OpenFpgaLoader, Chip::Ice40 { .. }) => {
                &["-b", &programmer.loader, "-f", "--verify", image][..]
            }
            // It cannot read a Gowin's flash back, and compares the running design's checksum.
            (Self::OpenFpgaLoader, _) => &["-b", &programmer.loader, "-f", image],
            (Self::Iceprog, _) => &[image],
            (Self::Alchitry, _) => &["load", "-b", alchitry, "--flash", "--bin", image],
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

fn judge(programmer: Programmer, run: &Run, target: &Target) -> Result<Start> {
    let outcome = match programmer {
        Programmer::OpenFpgaLoader => verdict::read_open_fpga_loader(&run.output),
        Programmer::Iceprog => verdict::read_iceprog(&run.output),
        Programmer::Alchitry => verdict::read_alchitry(&run.output),
    };
    let fault = match outcome {
        Ok(start) if run.status.success() => return Ok(start),
        Ok(_) => Fault::Other,
        Err(fault) => fault,
    };
    let (advice, tool) = (advice(fault, programmer, target), programmer.tool());
    Err(anyhow!("{advice}\n{tool} said:{}", run.quote()))
}

fn advice(fault: Fault, programmer: Programmer, target: &Target) -> String {
    let cure_for_refusal = usb::cure_for_refusal(OS, programmer.driver());
    match (fault, &target.device) {
        (Fault::CannotOpen, Some(device)) => {
            format!("cannot open the {device}\n  {cure_for_refusal}")
        }
        (Fault::CannotOpen, None) => format!(
            "no board found\n  - {}\n  - {cure_for_refusal}",
            usb::cure_for_absence(OS)
        ),
        (Fault::Locked, _) => format!(
            "nothing was written: this is a Cu V2, whose flash powers up locked; {}",
            how_to_get_a_loader()
        ),
        (Fault::Mismatch, _) => "the flash does not hold what was written; \
            try a shorter cable with no hub, and flash again"
            .to_owned(),
        (Fault::OtherChip, _) => format!(
            "nothing was written: the board that is plugged in is not a {}",
            target.board
        ),
        (Fault::NotStarted, _) => {
            "the flash was written, but the design did not start (CDONE stayed low); \
            take off the shields and any wiring, plug the board in again, and flash again"
                .to_owned()
        }
        (Fault::Other, _) => "the programmer failed, and the flash may be half written; \
            check the cable and flash again"
            .to_owned(),
    }
}

fn how_to_get_a_loader() -> String {
    let [major, minor] = OLDEST_LOADER;
    let advice = tool::how_to_get(&[Tool::OPEN_FPGA_LOADER]);
    format!("install openFPGALoader {major}.{minor} or later: {advice}")
}
