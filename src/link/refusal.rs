//! Why a serial port would not open, and the cure on each operating system.

use std::io;

use anyhow::{Error, anyhow};
use serialport::ErrorKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Linux,
    MacOs,
    Windows,
}

impl System {
    pub const THIS: Self = match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => Self::Windows,
        (_, true) => Self::MacOs,
        _ => Self::Linux,
    };

    /// What to try when the board is plugged in and has no port.
    pub fn driver_advice(self) -> &'static str {
        match self {
            Self::Linux => "If it is plugged in, see that the ftdi_sio driver is loaded",
            Self::MacOs => "If it is plugged in, allow the accessory in System Settings",
            Self::Windows => {
                "If it is plugged in, its interface 1 needs FTDI's VCP driver; WinUSB is for \
                 interface 0 alone"
            }
        }
    }
}

/// `listed` is whether the system lists the port, if it gives a list.
pub fn explain(
    name: &str,
    error: &serialport::Error,
    system: System,
    listed: Option<bool>,
) -> Error {
    use io::ErrorKind::{NotFound, PermissionDenied};
    let missing =
        || anyhow!("there is no serial port {name}; plug the board in, or try --port auto");
    let busy = |hint: &str| {
        anyhow!("{name} is busy ({error}); close the program that has it open, {hint}")
    };
    match (error.kind(), system) {
        (ErrorKind::Io(NotFound), _) => missing(),
        (ErrorKind::Io(PermissionDenied), System::Linux) => anyhow!(
            "no permission to open {name}; join the group that owns it (often dialout or uucp), \
             and log in again"
        ),
        (ErrorKind::Io(PermissionDenied), _) => anyhow!(
            "no permission to open {name}; run parlor from an ordinary terminal, as a user who \
             may read and write that port"
        ),
        // There `serialport` gives this one kind for "not found" and for "access denied", and
        // the text is in the user's language.
        (ErrorKind::NoDevice, System::Windows) => match listed {
            Some(true) => busy("such as another parlor or Alchitry Labs"),
            Some(false) => missing(),
            None => anyhow!(
                "{name} is missing or busy ({error}); look for it under Ports in Device Manager, \
                 and close any program that has it open"
            ),
        },
        (ErrorKind::NoDevice, System::Linux) => busy(&format!("which `fuser -v {name}` names")),
        (ErrorKind::NoDevice, System::MacOs) => busy(&format!("which `lsof {name}` names")),
        _ => anyhow!("cannot open {name} as a serial port ({error}); try --port auto"),
    }
}
