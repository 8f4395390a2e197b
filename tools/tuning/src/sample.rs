//! What a game of self-play teaches about each of its positions.

use anyhow::{Result, bail};
use parlor_gomoku::engine::board::Board;
use parlor_gomoku::engine::cell::Cell;
use parlor_gomoku::engine::ordering;
use parlor_gomoku::{Game, Point, Rules};

use crate::trunk;

pub struct Sample {
    pub chance: f32,
    pub situation: usize,
    /// The best is first. There are none if every move loses.
    pub candidates: Vec<Candidate>,
}

/// Pairs are for the side to move, then the other side. A place is one on the trunk's grid.
pub struct Candidate {
    pub place: u16,
    pub shapes: [u16; 2],
    pub bearings: [u8; 2],
}

/// A game as `self_play` wrote it.
pub struct Played {
    rules: Rules,
    steps: Vec<Step>,
    hindsight: f32,
}

struct Step {
    played: Point,
    /// The best move and the mover's chance. Opening moves have none.
    search: Option<(Point, f32)>,
}

impl Played {
    pub fn read(rules: Rules, hindsight: f32, line: &str) -> Result<Self> {
        let steps: Vec<Step> = line.split(' ').map(step).collect::<Result<_>>()?;
        let moves: Vec<Point> = steps.iter().map(|step| step.played).collect();
        Game::replay(rules, &moves)?;
        Ok(Self {
            rules,
            steps,
            hindsight,
        })
    }

    /// Shows `visit` each position in turn, from the empty board on.
    pub fn walk(&self, mut visit: impl FnMut(&Board, Option<Sample>)) {
        let mut board = Board::new(&Game::new(self.rules));
        for (step, chance) in self.steps.iter().zip(self.chances()) {
            // The search never asks the network about a position that its threats settle.
            let is_open = board.forced_result(true).is_none() && board.forced_block().is_none();
            let sample = step.search.filter(|_| is_open).map(|(best, seen)| Sample {
                chance,
                situation: ordering::situation(&board),
                candidates: (candidates(&board, best.into()).filter(|_| seen > 0.0))
                    .unwrap_or_default(),
            });
            visit(&board, sample);
            board.play(step.played.into());
        }
    }

    fn chances(&self) -> Vec<f32> {
        let (mut chances, mut chance_after) = (vec![0.0; self.steps.len()], None);
        for (step, chance) in self.steps.iter().zip(&mut chances).rev() {
            let Some((best, seen)) = step.search else {
                break;
            };
            *chance = match chance_after {
                Some(later) if best == step.played && 0.0 < seen && seen < 1.0 => {
                    seen + self.hindsight * (later - seen)
                }
                _ => seen,
            };
            chance_after = Some(1.0 - *chance);
        }
        chances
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

fn shapes(board: &Board, cell: Cell) -> [u16; 2] {
    [board.to_move(), !board.to_move()].map(|colour| board.shape(colour, cell).number() as u16)
}

fn candidates(board: &Board, best: Cell) -> Option<Vec<Candidate>> {
    let latest = [board.played(2)?, board.played(1)?];
    let candidate = |cell: Cell| Candidate {
        place: trunk::place(cell),
        shapes: shapes(board, cell),
        bearings: latest.map(|stone| ordering::bearing(stone, cell) as u8),
    };
    let cells = Some(board.sensible_moves()).filter(|cells| cells.contains(best))?;
    let others = cells.into_iter().filter(|&cell| cell != best);
    Some([best].into_iter().chain(others).map(candidate).collect())
}
