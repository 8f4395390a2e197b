//! The whole network: the trunk, and the heads that give the winning chance and the moves' odds.

use std::array;

use parlor_gomoku::engine::weights::{POOLING, Weights};
use parlor_gomoku::{Colour, Rule};
use rand::Rng;

use crate::heads::Heads;
use crate::parameters::add;
use crate::sample::{Played, Sample};
use crate::taste::Taste;
use crate::trunk::{Trunk, seen_by};

/// How much the choice of move shapes the features, against the winning chance.
const POLICY_WEIGHT: f32 = 0.1;
/// Most moves are so unlikely that learning from them is not worth the time.
const LEAST_SHARE: f32 = 0.002;

pub struct Model {
    trunk: Trunk,
    taste: Taste,
    /// One for both colours, or black's and white's.
    heads: Vec<Heads>,
}

/// Cross-entropies.
pub struct Loss {
    pub value: f32,
    pub policy: Option<f32>,
}

impl Model {
    pub fn new(rule: Rule, random: &mut impl Rng) -> Self {
        let heads = if rule == Rule::Renju { 2 } else { 1 };
        Self {
            trunk: Trunk::new(random),
            taste: Taste::new(random),
            heads: (0..heads).map(|_| Heads::new(random)).collect(),
        }
    }

    pub fn start_from(&mut self, weights: &Weights) {
        self.trunk.start_from(weights);
        self.taste.start_from(weights.kernel);
        for (heads, mover) in self.heads.iter_mut().zip([Colour::Black, Colour::White]) {
            heads.start_from(weights.heads(mover));
        }
    }

    /// Reports each position's loss. With `learn`, its slopes are added to each parameter's.
    pub fn go_through(&mut self, game: &Played, learn: bool, mut report: impl FnMut(Loss)) {
        game.walk(|board, sample| {
            self.trunk.follow(board);
            if let Some(sample) = sample {
                report(self.loss(&sample, board.to_move(), learn));
            }
        });
        self.trunk.end_game();
    }

    fn loss(&mut self, sample: &Sample, mover: Colour, learn: bool) -> Loss {
        let which = mover as usize % self.heads.len();
        let heads = &mut self.heads[which];
        let sums = seen_by(mover, *self.trunk.sums()).map(|sum| sum * POOLING);
        let context = heads.to_context.outputs(&sums).map(rectify);
        let hidden = heads.to_hidden.outputs(&context).map(rectify);
        let [logit] = heads.to_score.outputs(&hidden);

        let (policy, liking) = (
            &mut heads.policies[sample.situation],
            self.taste.in_context(&heads.to_taste, &context, mover),
        );
        let places = || sample.candidates.iter().map(|it| usize::from(it.place));
        let by_tables = Vec::from_iter(sample.candidates.iter().map(|it| policy.priority(it)));
        let refined = places().zip(&by_tables);
        let shares = shares(
            refined.map(|(place, priority)| priority + liking.of(&self.trunk.features, place)),
        );
        if learn {
            // The tables are fitted by themselves, since some of the search uses nothing else.
            let table_shares = self::shares(by_tables.into_iter());
            for (candidate, error) in sample.candidates.iter().zip(errors(&table_shares)) {
                policy.learn(candidate, error);
            }
            let error = 1.0 / (1.0 + (-logit).exp()) - sample.chance;
            let slopes = through_rectifier(&hidden, heads.to_score.learn(&hidden, &[error]));
            let mut slopes = heads.to_hidden.learn(&context, &slopes);

            let moves = places()
                .zip(errors(&shares))
                .filter(|it| it.1.abs() > LEAST_SHARE);
            let mut moves =
                Vec::from_iter(moves.map(|(place, error)| (place, POLICY_WEIGHT * error)));
            // What was left out must not make all priorities drift one way.
            let drift: f32 = moves.iter().map(|it| it.1).sum();
            if let Some(first) = moves.first_mut() {
                first.1 -= drift;
            }
            let Trunk {
                features,
                slopes: of_features,
                ..
            } = &mut self.trunk;
            add(
                &mut slopes,
                &self.taste.learn(
                    (&mut heads.to_taste, &context, &liking),
                    &moves,
                    features,
                    of_features,
                ),
                1.0,
            );
            let of_sums = heads
                .to_context
                .learn(&sums, &through_rectifier(&context, slopes));
            self.trunk
                .learn(&seen_by(mover, of_sums.map(|slope| slope * POOLING)));
        }
        Loss {
            // In the form that cannot overflow.
            value: logit.max(0.0) - logit * sample.chance + (-logit.abs()).exp().ln_1p(),
            policy: shares.first().map(|best| -best.ln()),
        }
    }

    pub fn descend(&mut self, rate: f32) {
        self.trunk.descend(rate);
        self.taste.descend(rate);
        self.heads.iter_mut().for_each(|it| it.descend(rate));
    }

    /// The weights file.
    pub fn bytes(&self) -> Vec<u8> {
        let heads = self.heads.iter().flat_map(Heads::bytes).collect();
        [self.trunk.bytes(), self.taste.bytes(), heads].concat()
    }
}

/// Each move's chance of being the best, from the logarithms of their odds.
fn shares(priorities: impl Iterator<Item = f32>) -> Vec<f32> {
    let mut odds = Vec::from_iter(priorities);
    let highest = odds.iter().copied().fold(f32::MIN, f32::max);
    odds.iter_mut()
        .for_each(|it| *it = (*it - highest).max(-40.0).exp());
    let total: f32 = odds.iter().sum();
    odds.iter_mut().for_each(|it| *it /= total);
    odds
}

/// The first move is the best.
fn errors(shares: &[f32]) -> impl Iterator<Item = f32> {
    let ranked = shares.iter().enumerate();
    ranked.map(|(rank, share)| share - f32::from(rank == 0))
}

fn rectify(value: f32) -> f32 {
    value.max(0.0)
}

fn through_rectifier<const N: usize>(values: &[f32; N], slopes: [f32; N]) -> [f32; N] {
    array::from_fn(|at| if values[at] > 0.0 { slopes[at] } else { 0.0 })
}
