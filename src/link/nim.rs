//! Questions for the circuit's Nim blocks, on a board or in simulation.

use anyhow::{Result, bail, ensure};
use parlor_hdl::spec::link::{Answer, Command, Deframer, Query, Report, SOLVER_HEAPS};
use parlor_hdl::spec::time::{Cycles, Timing};
use parlor_simulator::engine::{Engine, RustEngine};
use parlor_simulator::trace::Unrecorded;
use serde::Serialize;

use crate::Client;

/// How far the simulation runs between two looks at what the circuit has said.
const STRIDE: Cycles = 32;
/// Simulated time, so a slow computer cannot use it up.
const LONGEST_ANSWER: Cycles = 1_000_000;

/// Something that puts a query to a circuit. Its other methods are several queries each, which
/// share the circuit's two registers, so only one caller at a time may use a circuit.
pub trait NimCircuit {
    fn ask(&mut self, query: Query) -> Result<Answer>;

    /// Judges up to eight heaps. A `max_take` of 0 is no limit.
    fn solve(&mut self, heaps: &[u8], misere: bool, max_take: u8) -> Result<Evaluation> {
        ensure!(
            heaps.len() <= SOLVER_HEAPS,
            "the circuit takes at most {SOLVER_HEAPS} heaps"
        );
        let mut bytes = [0; SOLVER_HEAPS];
        bytes[..heaps.len()].copy_from_slice(heaps);
        self.ask(Query::LoadX(u64::from_le_bytes(bytes)))?;
        let answer = self.ask(Query::Solve { misere, max_take })?;
        let solution = answer.solution();
        let take_from = |heap: usize| Take {
            heap,
            take: solution.takes[heap].max(1),
        };
        let winning = (0..SOLVER_HEAPS).filter(|&heap| solution.takes[heap] > 0);
        let evaluation = Evaluation {
            first_wins: answer.first_wins,
            winning_moves: winning.map(take_from).collect(),
            gates: solution.gates,
            machine_move: solution.chosen.map(take_from),
        };
        let mut moves = evaluation
            .winning_moves
            .iter()
            .chain(&evaluation.machine_move);
        ensure!(
            moves.all(|found| found.take <= bytes[found.heap]),
            "the circuit took stones that are not there; is another program using the board?"
        );
        Ok(evaluation)
    }

    /// Whether the first player wins the stones game with these counts of zeros, ones and twos.
    fn stones(&mut self, [zeros, ones, twos]: [u64; 3]) -> Result<bool> {
        self.ask(Query::LoadX(ones))?;
        self.ask(Query::LoadY(twos))?;
        Ok(self.ask(Query::Stones { zeros })?.first_wins)
    }

    /// The repeated one among n + 1 values that hold each of 1 to n. That premise is not checked.
    fn duplicate(&mut self, values: &[u32]) -> Result<u32> {
        let mut found = 0;
        for (place, &value) in values.iter().enumerate() {
            let first = place == 0;
            found = self.ask(Query::Duplicate { first, value })?.duplicate();
        }
        Ok(found)
    }

    /// The two registers after each of the three XORs.
    fn swap(&mut self, x: u64, y: u64) -> Result<[(u64, u64); 3]> {
        self.ask(Query::LoadX(x))?;
        self.ask(Query::LoadY(y))?;
        let mut step = || self.ask(Query::SwapStep).map(Answer::registers);
        Ok([step()?, step()?, step()?])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Take {
    /// Counted from 0.
    pub heap: usize,
    pub take: u8,
}

/// What the circuit says of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    /// The player to move wins.
    pub first_wins: bool,
    /// Every one, in the order of the heaps.
    pub winning_moves: Vec<Take>,
    /// The XOR tree over the heaps' values: four gates of pairs, two of fours, and the nim-sum.
    pub gates: [u8; SOLVER_HEAPS - 1],
    /// A winning move, or else one stone from the largest heap. None when no stone is left.
    pub machine_move: Option<Take>,
}

impl NimCircuit for &Client {
    fn ask(&mut self, query: Query) -> Result<Answer> {
        self.query(query)
    }
}

impl NimCircuit for Client {
    fn ask(&mut self, query: Query) -> Result<Answer> {
        self.query(query)
    }
}

/// The whole core in the `rust` engine. It runs only while it is being asked.
pub struct SimulatedCircuit {
    engine: RustEngine,
    deframer: Deframer,
    tag: u8,
}

impl Default for SimulatedCircuit {
    fn default() -> Self {
        Self {
            engine: RustEngine::new(Timing::REAL),
            deframer: Deframer::default(),
            tag: 0,
        }
    }
}

impl NimCircuit for SimulatedCircuit {
    fn ask(&mut self, query: Query) -> Result<Answer> {
        // Never 0, which the circuit holds from power-up and would take for a repeat.
        self.tag = self.tag % u8::MAX + 1;
        let frame = Command::Nim(query).frame(self.tag);
        self.engine.byte_port().to_circuit.extend(frame);
        let mut answer = None;
        for _ in 0..LONGEST_ANSWER / STRIDE {
            let until = self.engine.now() + STRIDE;
            self.engine.run_until(until, &mut Unrecorded)?;
            for byte in std::mem::take(&mut self.engine.byte_port().from_circuit) {
                let message = self.deframer.push(byte);
                match (message.and_then(|bytes| Report::parse(&bytes)), answer) {
                    (Some(Report::Answer(heard)), _) if heard.tag == self.tag => {
                        answer = Some(heard);
                    }
                    // The state ends the reply, and the circuit is then ready for another query.
                    (Some(Report::State(_)), Some(answer)) => return Ok(answer),
                    _ => {}
                }
            }
        }
        bail!("the simulated circuit did not answer {query:?}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn circuit_shows_its_move_and_its_tree() {
        let mut circuit = SimulatedCircuit::default();
        let won = circuit.solve(&[3, 4, 5], false, 0).unwrap();
        assert!(won.first_wins);
        assert_eq!(won.winning_moves, [Take { heap: 0, take: 2 }]);
        assert_eq!(won.gates, [7, 5, 0, 0, 2, 0, 2]);
        let lost = circuit.solve(&[1, 3, 2], false, 0).unwrap();
        assert_eq!(lost.machine_move, Some(Take { heap: 1, take: 1 }));
        assert!(circuit.solve(&[1; 9], false, 0).is_err());
    }

    #[test]
    fn circuit_swaps_and_finds_a_duplicate() {
        let mut circuit = SimulatedCircuit::default();
        assert_eq!(circuit.swap(5, 9).unwrap(), [(12, 9), (12, 5), (9, 5)]);
        assert_eq!(circuit.duplicate(&[2, 3, 1, 3]).unwrap(), 3);
        assert_eq!(circuit.duplicate(&[1, 1]).unwrap(), 1);
    }
}
