//! Makes an input as small as it can be while a program still fails on it.

use super::case::Case;
use super::generator::Random;

/// How many neighbours of a case are tried in one run of the program, and in how many runs.
const NEIGHBOURS: usize = 300;
const ROUNDS: usize = 40;
/// A case's numbers, in the order in which they are lowered.
const NUMBERS: usize = 15;

/// Where the failure showed, as far as that is known.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sighting {
    /// From 1.
    pub case: Option<usize>,
    pub minute: Option<u32>,
}

/// `trial` runs the program, and gives `None` unless it fails in the same way. `cases` fail at `seen`.
pub fn shrink(
    cases: Vec<Case>,
    seen: Sighting,
    trial: &mut dyn FnMut(&[Case]) -> Option<Sighting>,
) -> Vec<Case> {
    let mut shrinker = Shrinker { cases, trial };
    shrinker.cut_to(seen);
    shrinker.drop_cases();
    if seen.case.is_some() {
        shrinker.try_neighbours();
    }
    loop {
        let before = shrinker.cases.clone();
        for (case, number) in
            (0..before.len()).flat_map(|case| (0..NUMBERS).map(move |number| (case, number)))
        {
            shrinker.lower(case, number);
        }
        shrinker.drop_cases();
        if shrinker.cases == before {
            return before;
        }
    }
}

struct Shrinker<'a> {
    cases: Vec<Case>,
    trial: &'a mut dyn FnMut(&[Case]) -> Option<Sighting>,
}

impl Shrinker<'_> {
    /// Adopts the input if it fails.
    fn attempt(&mut self, cases: Vec<Case>) -> bool {
        let fails = (self.trial)(&cases).is_some();
        if fails {
            self.cases = cases;
        }
        fails
    }

    /// Drops what comes after the failure, and if possible what comes before.
    fn cut_to(&mut self, seen: Sighting) {
        if let Some(last) = seen
            .case
            .and_then(|number| self.cases.get(..number)?.split_last())
        {
            let (case, earlier) = (ended_at(*last.0, seen), last.1.to_vec());
            let _ = self.attempt(vec![case]) || self.attempt([earlier, vec![case]].concat());
        }
    }

    /// In runs of half of them, then a quarter, and so on.
    fn drop_cases(&mut self) {
        let mut run = self.cases.len() / 2;
        while run > 0 {
            let mut start = 0;
            while start < self.cases.len() && run < self.cases.len() {
                let mut fewer = self.cases.clone();
                fewer.drain(start..(start + run).min(fewer.len()));
                start += if self.attempt(fewer) { 0 } else { run };
            }
            run /= 2;
        }
    }

    /// Changing one number changes the whole war, so a failure in the thirtieth hour seldom survives
    /// it. But among many similar wars, one will fail sooner.
    fn try_neighbours(&mut self) {
        let random = &mut Random::new(0);
        for _ in 0..ROUNDS {
            let [case] = self.cases[..] else { return };
            let Some(last_minute) = case.last_minute.checked_sub(1) else {
                return;
            };
            let mut neighbours = Vec::from_iter((0..NEIGHBOURS).map(|_| {
                neighbour(
                    Case {
                        last_minute,
                        ..case
                    },
                    random,
                )
            }));
            // Only the first failure is seen.
            neighbours.sort_by_key(|case| case.cities);
            let seen = (self.trial)(&neighbours).unwrap_or_default();
            if let Some(&found) = seen
                .case
                .and_then(|number| neighbours.get(number.checked_sub(1)?))
            {
                self.attempt(vec![ended_at(found, seen)]);
            }
        }
    }

    /// To the least that the exercise allows, or else by ever smaller steps.
    fn lower(&mut self, case: usize, number: usize) {
        let least = i32::from(number != 0);
        let mut step = numbers(self.cases[case])[number] - least;
        while step > 0 {
            let (mut lowered, mut values) = (self.cases.clone(), numbers(self.cases[case]));
            values[number] -= step;
            lowered[case] = with_numbers(values);
            step = match self.attempt(lowered) {
                true => step.min(values[number] - least),
                false => step / 2,
            };
        }
    }
}

fn ended_at(case: Case, seen: Sighting) -> Case {
    Case {
        last_minute: case.last_minute.min(seen.minute.unwrap_or(u32::MAX)),
        ..case
    }
}

/// It has as many minutes, no more cities, and a few or many of its other numbers drawn afresh.
fn neighbour(case: Case, random: &mut Random) -> Case {
    let (mut values, odds) = (numbers(case), 1 + random.up_to(6));
    for (number, value) in values.iter_mut().enumerate().skip(1) {
        let most = match number {
            1 => *value,
            2 => (*value).clamp(60, 400),
            _ => (*value).clamp(15, 100),
        };
        if random.up_to(odds) == 1 {
            *value = random.up_to(most);
        }
    }
    with_numbers(values)
}

fn numbers(case: Case) -> [i32; NUMBERS] {
    let first = [
        case.last_minute as i32,
        case.cities as i32,
        case.elements,
        case.arrow_damage,
        case.loyalty_loss,
    ];
    std::array::from_fn(|at| [first, case.healths, case.forces][at / 5][at % 5])
}

fn with_numbers(values: [i32; NUMBERS]) -> Case {
    let [
        [last_minute, cities, elements, arrow_damage, loyalty_loss],
        healths,
        forces,
    ] = [0, 5, 10].map(|start| std::array::from_fn(|at| values[start + at]));
    Case {
        elements,
        cities: cities as usize,
        arrow_damage,
        loyalty_loss,
        last_minute: last_minute as u32,
        healths,
        forces,
    }
}
