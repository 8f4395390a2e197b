//! Random legal cases, made to meet the rules that solutions get wrong.

use std::iter;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::case::{Case, LAST_MINUTE, MOST_CITIES, MOST_ELEMENTS};
use super::corner::{CORNERS, meets};
use super::kind::Kind;

/// A mistake in a corner does not always reach the output, so each gets several cases.
const CASES_A_CORNER: usize = 5;

/// The first cases are small, and each meets a corner. A seed gives the same on every machine.
pub fn random_cases(seed: u64) -> impl Iterator<Item = Case> {
    let mut random = Random::new(seed);
    let corners = iter::repeat_n(CORNERS, CASES_A_CORNER).flatten();
    let aimed = corners.map(move |corner| {
        loop {
            let case = random.small_case();
            if meets(case, corner) {
                return case;
            }
        }
    });
    aimed.chain(unaimed_cases(seed))
}

/// Of all sizes, up to the limits.
pub fn unaimed_cases(seed: u64) -> impl Iterator<Item = Case> {
    let mut random = Random::new(seed);
    iter::repeat_with(move || {
        let health = random.pick(&[8, 20, 20, 40, 40, 100, 300, MOST_ELEMENTS]);
        let stock = random.pick(&[1, 3, 10, 50]);
        let cities = random.pick(&[3, 8, MOST_CITIES]);
        random.case(health, stock, cities)
    })
}

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Warriors as cheap as a city's yield keep coming, and small stocks run out of rewards.
    fn small_case(&mut self) -> Case {
        let (health, cities) = (self.pick(&[12, 20, 40]), self.pick(&[3, 12]));
        let mut case = self.case(health, 3, cities);
        // A round price gives a round morale.
        case.healths[Kind::Dragon as usize] = self.pick(&[5, 8, 20, 25, 40]);
        case
    }

    /// Each argument is the most. `stock` is in warriors' prices.
    fn case(&mut self, health: i32, stock: i32, cities: i32) -> Case {
        let force = (health * self.pick(&[1, 2, 4, 8]) / 4).min(MOST_ELEMENTS);
        let elements = (health * stock).min(MOST_ELEMENTS);
        Case {
            elements: self.up_to(elements),
            cities: self.up_to(cities) as usize,
            arrow_damage: self.up_to(health),
            loyalty_loss: self.up_to(elements),
            last_minute: self.up_to(LAST_MINUTE) as u32,
            healths: std::array::from_fn(|_| self.up_to(health)),
            forces: std::array::from_fn(|_| self.up_to(force)),
        }
    }

    /// From 1.
    pub fn up_to(&mut self, most: i32) -> i32 {
        (self.0.next_u32() % most as u32) as i32 + 1
    }

    fn pick(&mut self, choices: &[i32]) -> i32 {
        choices[self.up_to(choices.len() as i32) as usize - 1]
    }
}
