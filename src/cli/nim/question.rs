//! What fits the circuit is put to it, and its answer is held against software's.

use anyhow::{Result, ensure};
use parlor_hdl::spec::link::SOLVER_HEAPS;
use parlor_link::nim::{Evaluation, NimCircuit};
use parlor_nim::family::Solver;
use parlor_nim::{Move, Position, Takes};

/// A position that fits the circuit.
pub struct Question {
    heaps: Vec<u8>,
    max_take: u8,
}

impl Question {
    pub fn fit(heaps: &[u64], takes: &Takes) -> Option<Self> {
        let bytes = heaps.iter().map(|&heap| u8::try_from(heap).ok());
        Some(Self {
            max_take: circuit_limit(takes)?,
            heaps: (heaps.len() <= SOLVER_HEAPS).then(|| bytes.collect::<Option<_>>())??,
        })
    }

    /// Fails unless the circuit's verdict, moves and nim-sum are all those of `position`, so that
    /// the working which software prints is the working of the circuit's answer.
    pub fn put(&self, circuit: &mut dyn NimCircuit, position: &Position) -> Result<()> {
        let evaluation = circuit.solve(&self.heaps, position.misere, self.max_take)?;
        let Evaluation {
            first_wins,
            gates: [.., nim_sum],
            ..
        } = evaluation;
        let moves = evaluation.winning_moves.iter().map(|found| Move {
            heap: found.heap,
            take: found.take.into(),
        });
        ensure!(
            first_wins == position.first_wins()
                && u64::from(nim_sum) == position.nim_sum
                && moves.eq(position.winning_moves()),
            "software disagrees with the circuit, which says {evaluation:?}"
        );
        Ok(())
    }
}

/// A position that comes down to a nim-sum which fits the circuit.
pub struct NimSum {
    values: Vec<u64>,
    question: Question,
}

impl NimSum {
    pub fn fit(solver: &Solver, heaps: &[u64]) -> Option<Self> {
        let values = solver.nim_heaps(heaps)?;
        Some(Self {
            question: Question::fit(&values, &Takes::Any)?,
            values,
        })
    }

    /// Fails unless the XOR tree's sum is the one that the working and the moves rest on.
    pub fn put(&self, circuit: &mut dyn NimCircuit) -> Result<()> {
        self.question
            .put(circuit, &Position::new(&self.values, &Takes::Any, false)?)
    }
}

/// The circuit's `max_take` for this rule, if it knows the rule.
pub fn circuit_limit(takes: &Takes) -> Option<u8> {
    match *takes {
        Takes::Any => Some(0),
        // A limit above the circuit's largest heap limits nothing.
        Takes::UpTo(most) => Some(u8::try_from(most).unwrap_or(0)),
        Takes::Set(_) | Takes::Squares | Takes::Fibonacci => None,
    }
}

#[cfg(test)]
mod tests {
    use parlor_link::nim::SimulatedCircuit;
    use parlor_nim::first_wins_stones;
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn circuit_and_software_agree_on_positions_and_stones() {
        let mut random = ChaCha8Rng::seed_from_u64(5);
        let mut circuit = SimulatedCircuit::default();
        // Enough queries for the link's tag to wrap round.
        for _ in 0..60 {
            let most = [1, 3, 20, 255][random.random_range(0..4)];
            let count = random.random_range(1..=SOLVER_HEAPS);
            let heaps = Vec::from_iter((0..count).map(|_| random.random_range(0..=most)));
            let takes = match [0, 1, 2, 5, 100, 255, 256][random.random_range(0..7)] {
                0 => Takes::Any,
                limit => Takes::UpTo(limit),
            };
            let position = Position::new(&heaps, &takes, random.random()).unwrap();
            let question = Question::fit(&heaps, &takes).unwrap();
            let outcome = question.put(&mut circuit, &position);
            assert!(outcome.is_ok(), "{heaps:?}, {takes:?}: {outcome:?}");

            let base = [0, u32::MAX.into(), u64::MAX - 3][random.random_range(0..3)];
            let counts = [(); 3].map(|()| base + random.random_range(0..=3));
            let answer = circuit.stones(counts).unwrap();
            assert_eq!(answer, first_wins_stones(counts), "{counts:?}");
        }
    }

    #[test]
    fn answer_to_another_position_is_not_passed_on() {
        let position = Position::new(&[3, 4, 5], &Takes::Any, false).unwrap();
        let other = Question::fit(&[4, 3, 5], &Takes::Any).unwrap();
        let outcome = other.put(&mut SimulatedCircuit::default(), &position);
        assert!(outcome.is_err());
    }
}
