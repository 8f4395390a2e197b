//! The clocks, as registers of the circuit. A step lasts until the next edge of any of them.

use anyhow::{Context, Result, ensure};

use super::builder::Builder;
use super::node::{Id, ONE, Op, ZERO};

/// A `u64` of such ticks lasts three weeks.
const MOST_TICKS_PER_SECOND: u128 = 10_000_000_000_000;
/// What times a design that has no clock.
const NO_CLOCK_HERTZ: u64 = 1_000_000;

/// An input that starts low, and rises after half a cycle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pub port: String,
    pub hertz: u64,
}

/// So many `cycles` in so many `seconds`.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    cycles: u64,
    seconds: u64,
}

impl Rate {
    pub fn hertz(cycles: u64) -> Self {
        Self { cycles, seconds: 1 }
    }

    pub fn scaled(self, multiply: u64, divide: u64) -> Option<Self> {
        let cycles = self.cycles.checked_mul(multiply)?;
        let seconds = self.seconds.checked_mul(divide).filter(|&it| it > 0)?;
        let common = gcd(cycles.into(), seconds.into()) as u64;
        let (cycles, seconds) = (cycles / common, seconds / common);
        Some(Self { cycles, seconds })
    }
}

#[derive(Debug)]
pub struct Timebase {
    pub ticks_per_second: u64,
    /// The ticks in half a cycle of the fastest clock.
    pub shortest_half: u64,
    /// The ticks until the next edge.
    pub wait: Id,
    /// Each clock and countdown, and its value after that edge.
    pub moves: Vec<(Id, Id)>,
    /// The ticks until each clock's next edge, unless that is always 1.
    pub countdowns: Vec<Id>,
}

impl Timebase {
    /// Each of `clocks` starts low, and rises after half a cycle.
    pub fn new(builder: &mut Builder, clocks: &[(Id, Rate)]) -> Result<Self> {
        let ticks_per_second = ticks_per_second(clocks)?;
        let mut halves = Vec::new();
        for (level, rate) in clocks {
            let half = u128::from(ticks_per_second) * u128::from(rate.seconds);
            let half = u64::try_from(half / (2 * u128::from(rate.cycles)));
            halves.push((half.context("a clock is too slow")?, *level));
        }
        halves.sort_unstable();
        let countdown = |&(half, _): &(u64, Id)| match half {
            1 => ONE,
            _ => builder.stored(half.ilog2() as u8 + 1, half),
        };
        let mut countdowns = Vec::from_iter(halves.iter().map(countdown));
        let wait = countdowns.iter().fold(None, |soonest, &countdown| {
            let own = builder.node(Op::Pinned, builder.width(countdown), [countdown, ZERO, 0]);
            Some(soonest.map_or(own, |soonest| {
                let is_sooner = builder.less(countdown, soonest);
                builder.select(is_sooner, own, soonest)
            }))
        });
        let wait = wait.unwrap_or(ONE);
        let mut moves = Vec::new();
        for (&(half, level), &countdown) in halves.iter().zip(&countdowns) {
            let is_later = builder.less(wait, countdown);
            let toggled = builder.not(level);
            moves.push((level, builder.select(is_later, level, toggled)));
            if countdown != ONE {
                let left = builder.binary(Op::Sub, builder.width(countdown), countdown, wait);
                let half = builder.constant(half);
                moves.push((countdown, builder.select(is_later, left, half)));
            }
        }
        countdowns.retain(|&countdown| countdown != ONE);
        Ok(Self {
            ticks_per_second,
            shortest_half: halves.first().map_or(1, |&(half, _)| half),
            wait,
            moves,
            countdowns,
        })
    }
}

/// The fewest with which every edge falls on a tick.
fn ticks_per_second(clocks: &[(Id, Rate)]) -> Result<u64> {
    let mut ticks = 1;
    for (_, rate) in clocks {
        ensure!(rate.cycles > 0, "a clock cannot run at 0 Hz");
        let edges = 2 * u128::from(rate.cycles);
        let edges = edges / gcd(edges, rate.seconds.into());
        ticks = ticks / gcd(ticks, edges) * edges;
        ensure!(
            ticks <= MOST_TICKS_PER_SECOND,
            "the clocks' edges share no grid of 0.1 ps or more; give rounder rates"
        );
    }
    Ok(if clocks.is_empty() {
        2 * NO_CLOCK_HERTZ
    } else {
        ticks as u64
    })
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
