//! The layers after the trunk. In renju the colours play by different rules, so each has its own.

use std::array;

use parlor_gomoku::engine::weights::{self, CONTEXT, HIDDEN, LANES, SITUATIONS};
use rand::Rng;

use crate::parameters::Layer;
use crate::policy::Policy;
use crate::taste;

pub struct Heads {
    pub to_context: Layer<LANES, CONTEXT>,
    pub to_hidden: Layer<CONTEXT, HIDDEN>,
    pub to_score: Layer<HIDDEN, 1>,
    pub to_taste: taste::Layers,
    pub policies: [Policy; SITUATIONS],
}

impl Heads {
    pub fn new(random: &mut impl Rng) -> Self {
        let mut noise = |size: f32| random.random_range(-size..size);
        Self {
            to_context: Layer::new(|| noise(0.2), 0.3),
            to_hidden: Layer::new(|| noise(0.3), 0.2),
            to_score: Layer::new(|| noise(0.3), 0.0),
            to_taste: array::from_fn(|_| array::from_fn(|_| Layer::new(|| noise(0.05), 0.0))),
            policies: array::from_fn(|_| Policy::new()),
        }
    }

    pub fn start_from(&mut self, heads: &weights::Heads) {
        self.to_context.start_from(&heads.to_context);
        self.to_hidden.start_from(&heads.to_hidden);
        self.to_score.start_from(&heads.to_score);
        let layers = self.to_taste.as_flattened_mut().iter_mut();
        for (layer, start) in layers.zip(heads.to_taste.as_flattened()) {
            layer.start_from(start);
        }
        for (policy, start) in self.policies.iter_mut().zip(&heads.policy) {
            policy.start_from(start);
        }
    }

    pub fn descend(&mut self, rate: f32) {
        self.to_context.descend(rate);
        self.to_hidden.descend(rate);
        self.to_score.descend(rate);
        for layer in self.to_taste.as_flattened_mut() {
            layer.descend(rate);
        }
        self.policies.iter_mut().for_each(|it| it.descend(rate));
    }

    pub fn bytes(&self) -> Vec<u8> {
        let to_taste = self.to_taste.as_flattened().iter();
        let parts = [
            self.to_context.bytes(),
            self.to_hidden.bytes(),
            self.to_score.bytes(),
            to_taste.flat_map(Layer::bytes).collect(),
            self.policies.iter().flat_map(Policy::bytes).collect(),
        ];
        parts.concat()
    }
}
