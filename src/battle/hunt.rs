//! Looks for an input on which a student's program fails, and shrinks it.

use std::mem::discriminant;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::case::Case;
use super::finding::Finding;
use super::printer::Ties;
use super::program::{Fault, Program};
use super::shrink::{Sighting, shrink};

/// Each run gets this many cases, as the judge's does.
const BATCH: usize = 25;
/// After this, the smallest input so far will do.
const SHRINKING_TIME: Duration = Duration::from_secs(60);
/// While a hang is shrunk, a run counts as one after this, and the time of some trivial runs.
const HASTY_LIMIT: Duration = Duration::from_millis(100);
const TRIVIAL_RUNS: u32 = 5;

pub enum HuntProgress {
    /// So many more cases.
    Tried(usize),
    Shrinking,
}

pub struct Hunt<'a> {
    pub program: &'a Program,
    /// Follows the program, once a right output has shown how it rounds.
    pub ties: Ties,
    /// For one run.
    pub limit: Duration,
    pub stop: &'a AtomicBool,
    pub progress: &'a dyn Fn(HuntProgress),
    pub runs: u32,
}

impl Hunt<'_> {
    /// A rounding is the finding only if nothing else is wrong.
    pub fn find(&mut self, cases: &[Case]) -> Result<Option<Finding>> {
        let mut rounding = None;
        for batch in cases.chunks(BATCH) {
            if let Some(fault) = self.judge(batch, self.limit)? {
                let finding = Finding {
                    cases: batch.to_vec(),
                    fault,
                };
                if !is_rounding(&finding.fault) {
                    return self.shrink(finding).map(Some);
                }
                rounding.get_or_insert(finding);
            }
            (self.progress)(HuntProgress::Tried(batch.len()));
        }
        rounding.map(|finding| self.shrink(finding)).transpose()
    }

    fn shrink(&mut self, finding: Finding) -> Result<Finding> {
        (self.progress)(HuntProgress::Shrinking);
        let mut limits = vec![self.limit];
        if matches!(finding.fault, Fault::Hang(_)) {
            let (trivial, began) = (
                Case {
                    last_minute: 0,
                    ..finding.cases[0]
                },
                Instant::now(),
            );
            let hangs = matches!(self.judge(&[trivial], self.limit)?, Some(Fault::Hang(_)));
            let start_up = if hangs {
                Duration::ZERO
            } else {
                began.elapsed()
            };
            limits.insert(0, self.limit.min(HASTY_LIMIT + start_up * TRIVIAL_RUNS));
        }
        // A program that is merely slow, or fails only at times, may pass the last trial.
        for limit in limits {
            let cases = self.shrink_within(&finding, limit)?;
            if let Some(fault) = self
                .judge(&cases, self.limit)?
                .filter(|fault| is_alike(fault, &finding.fault))
            {
                return Ok(Finding { cases, fault });
            }
        }
        Ok(finding)
    }

    fn shrink_within(&mut self, finding: &Finding, limit: Duration) -> Result<Vec<Case>> {
        let (began, mut error) = (Instant::now(), None);
        let mut trial = |cases: &[Case]| {
            if error.is_some() || began.elapsed() > SHRINKING_TIME {
                return None;
            }
            let fault = self
                .judge(cases, limit)
                .map_err(|found| error = Some(found))
                .ok()??;
            is_alike(&fault, &finding.fault).then(|| sighting(&fault))
        };
        let cases = shrink(finding.cases.clone(), sighting(&finding.fault), &mut trial);
        error.map_or(Ok(cases), Err)
    }

    fn judge(&mut self, cases: &[Case], limit: Duration) -> Result<Option<Fault>> {
        self.runs += 1;
        self.program.judge(cases, &mut self.ties, limit, self.stop)
    }
}

fn is_rounding(fault: &Fault) -> bool {
    matches!(fault, Fault::Wrong(difference) if difference.is_only_rounding())
}

fn is_alike(one: &Fault, other: &Fault) -> bool {
    discriminant(one) == discriminant(other) && is_rounding(one) == is_rounding(other)
}

/// A program that dies may lose what it had printed, so only a wrong line tells where.
fn sighting(fault: &Fault) -> Sighting {
    match fault {
        Fault::Wrong(difference) => Sighting {
            case: Some(difference.case),
            minute: difference.minute,
        },
        _ => Sighting::default(),
    }
}
