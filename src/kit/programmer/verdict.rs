//! What a programmer's run came to. Each of them can exit with 0 after a failure, so its words count.

/// The maker and type of the Cu V2's flash, an SST26, as iceprog prints them.
const LOCKED_CHIP: &str = "flash ID: 0xBF 0x26";
/// What openFPGALoader says before DONE or FAIL, or from 1.0 on before Done or Fail.
const WAITING: &str = "Wait for CDONE";

/// Whether the FPGA was seen to load the design.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Confirmed,
    Unchecked,
}

pub enum Fault {
    CannotOpen,
    Locked,
    Mismatch,
    OtherChip,
    NotStarted,
    Other,
}

pub fn read_open_fpga_loader(output: &str) -> Result<Start, Fault> {
    let (writing, answer) = output.rsplit_once(WAITING).unwrap_or((output, ""));
    let said = |words: &str| writing.contains(words);
    match answer.to_lowercase() {
        _ if said("unable to open ftdi device") => Err(Fault::CannotOpen),
        _ if said("Verification failed") || said("CRC check : FAIL") => Err(Fault::Mismatch),
        _ if said("mismatch between target's idcode") => Err(Fault::OtherChip),
        _ if said("Fail") || said("FAIL") || said("aborting") => Err(Fault::Other),
        _ if said("CRC check: Success") => Ok(Start::Confirmed),
        answer if answer.contains("fail") => Err(Fault::NotStarted),
        answer if answer.contains("done") => Ok(Start::Confirmed),
        _ => Ok(Start::Unchecked),
    }
}

pub fn read_iceprog(output: &str) -> Result<Start, Fault> {
    let said = |words: &str| output.contains(words);
    let differs = said("Found difference between flash and file");
    // An earlier `cdone: low` is normal: the FPGA is held in reset while its flash is written.
    match output.rsplit_once("cdone: ") {
        _ if said("Can't find iCE FTDI USB device") => Err(Fault::CannotOpen),
        _ if differs && said(LOCKED_CHIP) => Err(Fault::Locked),
        _ if differs => Err(Fault::Mismatch),
        _ if said("ABORT.") => Err(Fault::Other),
        Some((_, level)) if level.starts_with("high") => Ok(Start::Confirmed),
        Some(_) => Err(Fault::NotStarted),
        None => Ok(Start::Unchecked),
    }
}

pub fn read_alchitry(output: &str) -> Result<Start, Fault> {
    if output.contains("No board of type") {
        Err(Fault::CannotOpen)
    } else if output.contains("Error:") {
        Err(Fault::Other)
    } else {
        Ok(Start::Unchecked)
    }
}
