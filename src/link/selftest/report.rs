//! What the self-test found.

use std::env::consts::{ARCH, OS};
use std::fmt;

use parlor_hdl::spec::panel::SEATS;
use serde::{Serialize, Serializer};

use super::control::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Link,
    XorTree,
    Control(Control),
    Lamp(u8),
    Digits,
    Tones,
    Clock,
    Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    Failed,
    /// By the person, or because another fault hides it.
    Skipped,
    NotReached,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub verdict: Verdict,
    pub detail: String,
    /// What to check, after a failure.
    pub advice: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct Entry {
    pub check: Check,
    #[serde(flatten)]
    pub finding: Finding,
}

#[derive(Debug, Serialize)]
pub struct Report {
    pub version: &'static str,
    pub os: String,
    pub simulated: bool,
    pub port: Option<String>,
    pub protocol: Option<u8>,
    /// Every check passed.
    pub passed: bool,
    /// Why the test ended early.
    pub stopped: Option<String>,
    pub checks: Vec<Entry>,
}

impl Finding {
    pub(super) fn passed(detail: impl Into<String>) -> Self {
        Self::new(Verdict::Passed, detail)
    }

    pub(super) fn skipped(detail: impl Into<String>) -> Self {
        Self::new(Verdict::Skipped, detail)
    }

    pub(super) fn failed(detail: impl Into<String>, advice: impl Into<String>) -> Self {
        Self {
            advice: Some(advice.into()),
            ..Self::new(Verdict::Failed, detail)
        }
    }

    fn new(verdict: Verdict, detail: impl Into<String>) -> Self {
        Self {
            verdict,
            detail: detail.into(),
            advice: None,
        }
    }
}

impl Report {
    pub(super) fn new(port: Option<String>, protocol: Option<u8>, simulated: bool) -> Self {
        let checks = ([Check::Link, Check::XorTree].into_iter())
            .chain(Control::all().map(Check::Control))
            .chain((0..SEATS as u8).map(Check::Lamp))
            .chain([Check::Digits, Check::Tones, Check::Clock, Check::Rules]);
        let unreached = |check| Entry {
            check,
            finding: Finding::new(Verdict::NotReached, ""),
        };
        Self {
            version: env!("CARGO_PKG_VERSION"),
            os: format!("{OS} {ARCH}"),
            simulated,
            port,
            protocol,
            passed: false,
            stopped: None,
            checks: checks.map(unreached).collect(),
        }
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        let has_it = |entry: &&Entry| entry.finding.verdict == verdict;
        self.checks.iter().filter(has_it).count()
    }

    pub(super) fn enter(&mut self, check: Check, finding: Finding) {
        if let Some(entry) = self.checks.iter_mut().find(|entry| entry.check == check) {
            entry.finding = finding;
        }
        self.passed = self.count(Verdict::Passed) == self.checks.len();
    }

    pub(super) fn is(&self, check: Check, verdict: Verdict) -> bool {
        (self.checks.iter()).any(|entry| entry.check == check && entry.finding.verdict == verdict)
    }
}

impl fmt::Display for Check {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Control(control) => return control.fmt(out),
            Self::Lamp(seat) => return write!(out, "lamp {seat}"),
            Self::Link => "link",
            Self::XorTree => "xor tree",
            Self::Digits => "digits",
            Self::Tones => "tones",
            Self::Clock => "clock",
            Self::Rules => "rules",
        })
    }
}

impl Serialize for Check {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Passed => "passed",
            Self::Failed => "FAILED",
            Self::Skipped => "skipped",
            Self::NotReached => "not reached",
        })
    }
}
