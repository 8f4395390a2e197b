//! Who wins each of many positions, under one set of rules. Tables are kept from case to case.

use anyhow::Result;

use super::family::{Progress, Solver, State};
use super::grundy::{Grundy, Takes};
use super::position::first_wins;
use super::rules::Rules;

pub enum Judge {
    Takes {
        takes: Takes,
        grundy: Grundy,
        misere: bool,
    },
    Family(Box<Solver>),
}

impl Judge {
    pub fn new(rules: Rules, misere: bool) -> Result<Self> {
        Ok(match rules {
            Rules::Takes(takes) => Self::Takes {
                grundy: Grundy::new(&takes, 0)?,
                takes,
                misere,
            },
            Rules::Game(game) => Self::Family(Box::new(Solver::new(game, misere)?)),
        })
    }

    pub fn first_wins(&mut self, heaps: &[u64], progress: Progress) -> Result<bool> {
        match self {
            Self::Takes {
                takes,
                grundy,
                misere,
            } => {
                if let Some(&largest) = heaps.iter().max().filter(|&&heap| !grundy.reaches(heap)) {
                    *grundy = Grundy::with_room(takes, largest)?;
                }
                let values = heaps.iter().map(|&heap| grundy.value(heap));
                Ok(first_wins(values, *misere))
            }
            Self::Family(solver) => {
                solver.prepare(heaps, progress)?;
                Ok(solver.first_wins(&State::opening(heaps.to_vec())))
            }
        }
    }
}
