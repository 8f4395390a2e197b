//! The link to a real board, through a serial port.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, anyhow};
use parlor_hdl::spec::link::BAUD;
use serialport::{ClearBuffer, ErrorKind, SerialPort};

use super::{LONGEST_TRANSIT, Link, discovery};

const AUTO: &str = "auto";
/// A port can go dead with no error, so one that is silent for this long is opened again.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

pub struct SerialLink {
    /// A port's name, or `auto`, which is looked up each time since a replug can change the name.
    wanted: String,
    port: Option<Box<dyn SerialPort>>,
    silent_since: Instant,
}

impl SerialLink {
    /// Opens the named port, or with `auto` the board's. After a failure it opens it again.
    pub fn open(port: &str) -> Result<Self> {
        Ok(Self {
            port: Some(connect(port)?),
            wanted: port.to_owned(),
            silent_since: Instant::now(),
        })
    }

    /// Closes the port if `act` fails, which frees its name for the board's return.
    fn with_port<T>(
        &mut self,
        wait: Duration,
        act: impl FnOnce(&mut dyn SerialPort) -> io::Result<T>,
    ) -> Result<T> {
        let mut port = self.port.take().map_or_else(|| connect(&self.wanted), Ok)?;
        port.set_timeout(wait)?;
        let outcome = act(&mut *port).map_err(|error| {
            // Closing would otherwise wait to send what is queued, however stale.
            let _ = port.clear(ClearBuffer::Output);
            anyhow!("lost the board's serial port ({error}); check its USB cable")
        })?;
        self.port = Some(port);
        Ok(outcome)
    }
}

impl Link for SerialLink {
    fn send(&mut self, bytes: &[u8]) -> Result<()> {
        self.with_port(LONGEST_TRANSIT, |port| port.write_all(bytes))
    }

    fn receive(&mut self, wait: Duration) -> Result<Vec<u8>> {
        use io::ErrorKind::{Interrupted, TimedOut, UnexpectedEof};
        let bytes = self.with_port(wait, |port| {
            let mut bytes = [0; 4096];
            match port.read(&mut bytes) {
                Ok(0) => Err(UnexpectedEof.into()),
                Ok(count) => Ok(bytes[..count].to_vec()),
                Err(error) if matches!(error.kind(), TimedOut | Interrupted) => Ok(Vec::new()),
                Err(error) => Err(error),
            }
        })?;
        if !bytes.is_empty() {
            self.silent_since = Instant::now();
        } else if self.silent_since.elapsed() > LONGEST_SILENCE {
            self.silent_since = Instant::now();
            self.port = None;
        }
        Ok(bytes)
    }
}

fn connect(wanted: &str) -> Result<Box<dyn SerialPort>> {
    let name = if wanted.eq_ignore_ascii_case(AUTO) {
        // `serialport` panics without this folder, which some containers lack.
        let listed = !cfg!(target_os = "linux") || Path::new("/sys/class/tty").is_dir();
        let ports = listed.then(serialport::available_ports).transpose();
        let ports = ports.context("cannot list the serial ports; name one with --port")?;
        discovery::choose(&ports.unwrap_or_default())?.to_owned()
    } else {
        wanted.to_owned()
    };
    let port = serialport::new(&name, BAUD).open();
    let port = port.map_err(|error| explain(&name, &error))?;
    // What waited in the driver may be from before a power cut.
    let cleared = port.clear(ClearBuffer::All);
    cleared.map_err(|error| explain(&name, &error))?;
    Ok(port)
}

pub(super) fn explain(name: &str, error: &serialport::Error) -> Error {
    match error.kind() {
        ErrorKind::Io(io::ErrorKind::NotFound) => {
            anyhow!("there is no serial port {name}; plug the board in, or try --port auto")
        }
        ErrorKind::Io(io::ErrorKind::PermissionDenied) => anyhow!(
            "no permission to open {name}; join the group that owns it (often dialout or uucp), \
             and log in again"
        ),
        ErrorKind::NoDevice => {
            anyhow!("{name} is busy ({error}); close the program that has it open")
        }
        _ => anyhow!("cannot open {name} as a serial port ({error}); try --port auto"),
    }
}
