//! A made-up wireless network.

use rand::Rng;

/// One phone's way to the console and back. Times are in milliseconds.
#[derive(Clone, Copy)]
pub struct Path {
    /// What each leg takes at the least.
    delay: f64,
    is_quick: bool,
}

impl Path {
    /// From 5 to 150 ms each way.
    pub fn any(random: &mut impl Rng) -> Self {
        Self {
            delay: random.random_range(5.0..=150.0),
            is_quick: false,
        }
    }

    /// From 1 to 3 ms each way, with little jitter and no stalls.
    pub fn quick(random: &mut impl Rng) -> Self {
        Self {
            delay: random.random_range(1.0..=3.0),
            is_quick: true,
        }
    }

    /// Contention adds 5 ms on average, and one packet in fifty is held up for 20 to 80 ms more.
    pub fn leg(self, random: &mut impl Rng) -> f64 {
        let mean_jitter = if self.is_quick { 1.0 } else { 5.0 };
        let jitter = -mean_jitter * (1.0 - random.random::<f64>()).ln();
        let is_stalled = !self.is_quick && random.random_ratio(1, 50);
        self.delay
            + jitter
            + if is_stalled {
                random.random_range(20.0..80.0)
            } else {
                0.0
            }
    }
}
