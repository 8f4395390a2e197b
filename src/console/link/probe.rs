//! Asks a port whether a parlor circuit is there, and changes nothing on the board.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use parlor_hdl::spec::link::{Command, Deframer, Report, VERSION};
use serde::Serialize;

use super::conversation::other_version;
use super::locator::Locator;
use super::{Link, SerialLink};

const PATIENCE: Duration = Duration::from_secs(1);
const RETRY: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Probe {
    /// The port that was named or found, even if it could not be opened.
    pub port: Option<String>,
    /// The version of the circuit that answered, which may not be ours.
    pub protocol: Option<u8>,
    /// The port opened, and no circuit answered on it.
    #[serde(skip)]
    pub is_silent: bool,
    /// Why parlor cannot use the board, and what to do about it.
    pub problem: Option<String>,
}

/// `port` is a name or `auto`. It waits a second at most, and sends only Ask, which is safe in
/// mid-match.
pub fn probe(port: &str) -> Probe {
    reach(port).0
}

/// Probes `port`, and keeps it open if a circuit of our version answers.
pub(crate) fn reach(port: &str) -> (Probe, Result<SerialLink>) {
    let mut probe = Probe::default();
    let link = Locator::new(port).locate().and_then(|name| {
        let name = probe.port.insert(name);
        let mut link = SerialLink::open(name)?;
        probe.protocol = ask_version(&mut link)?;
        probe.is_silent = probe.protocol.is_none();
        let version = probe.protocol.with_context(|| {
            format!(
                "no parlor circuit answers on {name}; run `parlor flash`, and check that this is \
                 the second of the board's two ports"
            )
        })?;
        ensure!(version == VERSION, other_version(version));
        Ok(link)
    });
    probe.problem = link.as_ref().err().map(|error| format!("{error:#}"));
    (probe, link)
}

fn ask_version(link: &mut dyn Link) -> Result<Option<u8>> {
    let began = Instant::now();
    let mut deframer = Deframer::default();
    let mut next_ask = Duration::ZERO;
    while began.elapsed() < PATIENCE {
        if began.elapsed() >= next_ask {
            link.send(&Command::Ask.frame(0))?;
            next_ask = began.elapsed() + RETRY;
        }
        for byte in link.receive(RETRY / 2)? {
            match deframer.push(byte).and_then(|bytes| Report::parse(&bytes)) {
                Some(Report::OtherVersion(version)) => return Ok(Some(version)),
                Some(_) => return Ok(Some(VERSION)),
                None => {}
            }
        }
    }
    Ok(None)
}
