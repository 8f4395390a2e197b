//! How far the grading has come, and how long the rest will take.

use std::cell::Cell;
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar};

use crate::cli::progress;

/// The pace is known after this long.
const SAMPLE: Duration = Duration::from_secs(3);
/// A wait that is worth a line of its own, which a log shows too.
const LONG_WAIT: Duration = Duration::from_secs(120);

/// Counts simulated cycles.
pub struct Pace {
    bar: ProgressBar,
    each_design: u64,
    total: u64,
    first_cycle: OnceLock<Instant>,
    warning: Once,
}

impl Pace {
    pub fn new(designs: usize, each_design: u64) -> Self {
        let total = designs as u64 * each_design;
        let bar = progress::bar(total).with_message("compiling");
        Self {
            bar,
            each_design,
            total,
            first_cycle: OnceLock::new(),
            warning: Once::new(),
        }
    }

    /// Runs `work` on one design. However many cycles it reports, they count as one design's.
    pub fn follow<T>(&self, work: impl FnOnce(&dyn Fn(u64)) -> T) -> T {
        let left = Cell::new(self.each_design);
        let outcome = work(&|cycles| {
            let counted = cycles.min(left.get());
            left.set(left.get() - counted);
            self.advance(counted);
        });
        self.bar.inc(left.get());
        outcome
    }

    fn advance(&self, cycles: u64) {
        self.bar.inc(cycles);
        let (elapsed, done) = (
            self.first_cycle.get_or_init(Instant::now).elapsed(),
            self.bar.position(),
        );
        if elapsed < SAMPLE || done == 0 {
            return;
        }
        let rest = elapsed.mul_f64((self.total - done) as f64 / done as f64);
        self.bar
            .set_message(format!("about {} to go", HumanDuration(rest)));
        if rest > LONG_WAIT {
            let note = format!(
                "note: this will take about {}; designs for a slower clock grade sooner",
                HumanDuration(rest)
            );
            self.warning
                .call_once(|| self.bar.suspend(|| eprintln!("{note}")));
        }
    }
}
