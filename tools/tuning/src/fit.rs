//! Passes over the games, a batch at a time.

use std::fmt;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::model::{Loss, Model};
use crate::sample::Played;

/// In games.
const BATCH: usize = 32;
/// The last games are kept back, to show whether the fit holds for games that it never saw.
const KEPT_BACK: usize = 3000;

/// The `rate` falls to nothing by the end.
pub fn fit(
    model: &mut Model,
    games: &mut [Played],
    passes: usize,
    rate: f32,
    random: &mut impl Rng,
) {
    let kept = KEPT_BACK.min(games.len() / 10);
    let (training, kept_back) = games.split_at_mut(games.len() - kept);
    let steps = (passes * training.len().div_ceil(BATCH)) as f32;
    let mut step = 0.0;
    for pass in 1..=passes {
        training.shuffle(random);
        let (mut seen, mut unseen) = (Tally::default(), Tally::default());
        for batch in training.chunks(BATCH) {
            for game in batch {
                model.go_through(game, true, |loss| seen.add(loss));
            }
            model.descend(rate * (1.0 - step / steps));
            step += 1.0;
        }
        for game in &*kept_back {
            model.go_through(game, false, |loss| unseen.add(loss));
        }
        eprintln!("pass {pass}: {seen}; kept back, {unseen}");
    }
}

/// The sum and the count of each kind of loss.
#[derive(Default)]
struct Tally([(f64, f64); 2]);

impl Tally {
    fn add(&mut self, loss: Loss) {
        for ((sum, count), loss) in self.0.iter_mut().zip([Some(loss.value), loss.policy]) {
            *sum += f64::from(loss.unwrap_or_default());
            *count += f64::from(loss.is_some());
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [value, policy] = self.0.map(|(sum, count)| sum / count);
        let positions = self.0[0].1;
        write!(
            formatter,
            "value {value:.4}, policy {policy:.4} on {positions} positions"
        )
    }
}
