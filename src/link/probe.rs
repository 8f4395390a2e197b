//! Asks a port whether a parlor circuit is there, and changes nothing on the board.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use parlor_hdl::spec::link::{Command, Deframer, Report, VERSION};
use serde::Serialize;

use super::locator::Locator;
use super::{Link, Outage, SerialLink};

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
        let answer = ask(&mut link)?;
        probe.is_silent = answer.is_none();
        let answer = answer.with_context(|| {
            format!(
                "no parlor circuit answers on {name}; run `parlor flash`, and check that this is \
                 the second of the board's two ports"
            )
        })?;
        if let Report::OtherBitstream(version) = answer {
            probe.protocol = Some(version);
            bail!(Outage::OtherBitstream(version));
        }
        probe.protocol = Some(VERSION);
        Ok(link)
    });
    probe.problem = link.as_ref().err().map(|error| format!("{error:#}"));
    (probe, link)
}

/// Only a state tells whether the bitstream is ours.
fn ask(link: &mut dyn Link) -> Result<Option<Report>> {
    let began = Instant::now();
    let mut deframer = Deframer::default();
    let mut next_ask = Duration::ZERO;
    while began.elapsed() < PATIENCE {
        if began.elapsed() >= next_ask {
            link.send(&Command::Ask.frame(0))?;
            next_ask = began.elapsed() + RETRY;
        }
        for byte in link.receive(RETRY / 2)? {
            let report = deframer.push(byte).and_then(|bytes| Report::parse(&bytes));
            if matches!(report, Some(Report::State(_) | Report::OtherBitstream(_))) {
                return Ok(report);
            }
        }
    }
    Ok(None)
}
