//! What a game of self-play teaches about each of its positions.

use anyhow::{Result, bail};
use parlor_gomoku::engine::board::Board;
use parlor_gomoku::engine::cell::Cell;
use parlor_gomoku::engine::ordering;
use parlor_gomoku::{Colour, Game, Point, Rules};

/// The shapes before it have no second stone on any line. Leaving them out makes the sums the
/// same on boards of every size.
pub const FIRST_SHAPE_WITH_TRAITS: usize = 35;
/// How much of a position's value is taken from the next position, and so from the game's end.
const HINDSIGHT: f32 = 0.7;

/// Pairs are for the side to move, then the other side.
pub struct ValueSample {
    pub shapes: [Box<[u16]>; 2],
    pub chance: f32,
}

pub struct PolicySample {
    pub situation: usize,
    pub candidates: Box<[Candidate]>,
    pub best: usize,
}

pub struct Candidate {
    pub shapes: [u16; 2],
    pub bearings: [u8; 2],
}

#[derive(Default)]
pub struct Samples {
    pub value: Vec<ValueSample>,
    pub policy: Vec<PolicySample>,
}

struct Step {
    played: Point,
    /// The best move and the mover's chance. Opening moves have none.
    search: Option<(Point, f32)>,
}

impl Samples {
    pub fn learn_from(&mut self, line: &str) -> Result<()> {
        let steps = line.split(' ').map(step).collect::<Result<Vec<Step>>>()?;
        let moves: Vec<Point> = steps.iter().map(|step| step.played).collect();
        let mut board = Board::new(&Game::replay(Rules::default(), &moves)?);
        let mut chance_after = None;
        for step in steps.iter().rev() {
            board.undo();
            let Some((best, seen)) = step.search else {
                break;
            };
            let chance = match chance_after {
                Some(later) if best == step.played && 0.0 < seen && seen < 1.0 => {
                    seen + HINDSIGHT * (later - seen)
                }
                _ => seen,
            };
            chance_after = Some(1.0 - chance);
            // The search never asks the weights about a position that its threats settle.
            if board.forced_result(true).is_none() && board.forced_block().is_none() {
                self.value.push(value_sample(&board, chance));
                let policy = policy_sample(&board, best.into());
                self.policy.extend(policy.filter(|_| seen > 0.0));
            }
        }
        Ok(())
    }
}

fn step(word: &str) -> Result<Step> {
    let (played, search) = match word.split('/').collect::<Vec<_>>()[..] {
        [played] => (played, None),
        [played, best, chance] => (played, Some((best.parse()?, chance.parse()?))),
        _ => bail!("{word:?} is not a move"),
    };
    let played = played.parse()?;
    Ok(Step { played, search })
}

fn value_sample(board: &Board, chance: f32) -> ValueSample {
    let shapes = |colour: Colour| {
        let points = Rules::default().size.points();
        let numbers = points.map(|point| board.shape(colour, point.into()).number());
        let with_traits = numbers.filter(|&number| number >= FIRST_SHAPE_WITH_TRAITS);
        with_traits.map(|number| number as u16).collect()
    };
    let shapes = [board.to_move(), !board.to_move()].map(shapes);
    ValueSample { shapes, chance }
}

fn policy_sample(board: &Board, best: Cell) -> Option<PolicySample> {
    let (us, latest) = (board.to_move(), [board.played(2)?, board.played(1)?]);
    let candidate = |cell: Cell| Candidate {
        shapes: [us, !us].map(|colour| board.shape(colour, cell).number() as u16),
        bearings: latest.map(|stone| ordering::bearing(stone, cell) as u8),
    };
    let cells = board.sensible_moves();
    Some(PolicySample {
        situation: ordering::situation(board),
        best: cells.into_iter().position(|cell| cell == best)?,
        candidates: cells.into_iter().map(candidate).collect(),
    })
}
