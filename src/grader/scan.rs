//! Watches the display, to learn how long a glance must be.

use std::ops::ControlFlow;

use anyhow::Result;
use parlor_netlist::Wave;

use crate::senses::OFF;
use crate::session::{SHORTEST_GLANCE, Session};

/// Nobody could follow the seconds on a slower scan.
const SLOWEST_SCAN: f64 = 0.35;

impl Session<'_> {
    pub fn watch_the_scan(&mut self) -> Result<()> {
        self.trial()?.start()?;
        let (until, mut parts) = (
            self.simulation.now() + self.ticks(3.0 * SLOWEST_SCAN),
            Vec::new(),
        );
        while let Some(wave) = self.advance(until)? {
            parts.push((wave.map(|it| self.panel.instant(it)), 1));
        }
        if let Some(wave) = Wave::of_parts(parts) {
            self.learn_the_scan(&wave);
        }
        self.ready = None;
        Ok(())
    }

    fn learn_the_scan(&mut self, cells: &Wave) {
        const CHANGES_LOOKED_AT: usize = 400;
        let digits = self.panel.digits();
        let (mut began, mut last) = (vec![None; digits], cells.first().to_vec());
        let (mut longest, mut changes) = (0, 0);
        let _ = cells
            .select(&Vec::from_iter(0..digits))
            .each_change(|at, now| {
                let is_lit =
                    |sample: &[u64]| sample[..digits].iter().any(|it| ![0, OFF].contains(it));
                for digit in (0..digits).filter(|&it| last[it] == OFF && now[it] != OFF) {
                    self.ghosts |= is_lit(&last) && is_lit(now);
                    longest = longest.max(at - began[digit].replace(at).unwrap_or(at));
                }
                (last, changes) = (now.to_vec(), changes + 1);
                if changes < CHANGES_LOOKED_AT {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
        self.scan = self.seconds(longest);
        self.ghosts &= longest > 0;
        if self.scan > 0.0 && self.scan <= SLOWEST_SCAN {
            // A scan that skips dark digits grows when the seat lights, so a short one is doubled.
            let fewest = if self.scan < 2.0 * SHORTEST_GLANCE {
                2.0
            } else {
                1.0
            };
            self.glance = self.scan * (SHORTEST_GLANCE / self.scan).ceil().max(fewest);
        }
    }
}
