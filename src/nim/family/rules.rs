//! Which moves each game allows, and what they leave.

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::game::{Code, Game};
use crate::position::Move;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub heaps: Vec<u64>,
    /// In Fibonacci Nim, once a move has been made.
    pub last_take: Option<u64>,
}

/// One player's move. On a staircase, what is taken goes to the step below.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Turn {
    #[serde(flatten)]
    pub first: Move,
    /// The two heaps that the rest is left in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub split: Option<[u64; 2]>,
    /// Takes from other heaps.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<Move>,
}

impl Turn {
    pub fn take(heap: usize, take: u64) -> Self {
        Self {
            first: Move { heap, take },
            split: None,
            also: Vec::new(),
        }
    }

    /// `None` if there are no takes.
    pub fn of(takes: impl IntoIterator<Item = Move>) -> Option<Self> {
        let mut takes = takes.into_iter();
        Some(Self {
            first: takes.next()?,
            split: None,
            also: takes.collect(),
        })
    }

    pub fn takes(&self) -> impl Iterator<Item = Move> {
        [self.first].into_iter().chain(self.also.iter().copied())
    }
}

impl State {
    pub fn opening(heaps: Vec<u64>) -> Self {
        Self {
            heaps,
            last_take: None,
        }
    }

    /// In Fibonacci Nim.
    pub fn largest_take(&self) -> u64 {
        let stones = self.heaps[0];
        self.last_take.map_or(stones.saturating_sub(1), |take| {
            take.saturating_mul(2).min(stones)
        })
    }
}

impl Code {
    /// The moves from one heap. The smaller part of a split is at most `widest`.
    pub(super) fn turns(
        &self,
        heap: usize,
        stones: u64,
        widest: u64,
    ) -> impl Iterator<Item = Turn> {
        (0..=self.largest_take().min(stones)).flat_map(move |take| {
            let rest = stones - take;
            let whole = self.allows(take, (rest > 0).into()).then_some(None);
            let smaller = 1..=if self.allows(take, 2) {
                widest.min(rest / 2)
            } else {
                0
            };
            let splits = whole
                .into_iter()
                .chain(smaller.map(move |part| Some([part, rest - part])));
            splits.map(move |split| Turn {
                split,
                ..Turn::take(heap, take)
            })
        })
    }
}

impl Game {
    pub fn check_heaps(&self, count: usize) -> Result<()> {
        match self {
            Self::Wythoff => ensure!(count == 2, "Wythoff's game has two heaps, not {count}"),
            Self::Fibonacci => ensure!(count == 1, "Fibonacci Nim has one heap, not {count}"),
            Self::Staircase | Self::Moore(_) | Self::Octal(_) => {}
        }
        Ok(())
    }

    /// A small move, or `None` if the game is over.
    pub fn any_turn(&self, state: &State) -> Option<Turn> {
        let mut heaps = state.heaps.iter().enumerate();
        match self {
            Self::Fibonacci => (state.largest_take() > 0).then(|| Turn::take(0, 1)),
            Self::Octal(code) => {
                heaps.find_map(|(heap, &stones)| code.turns(heap, stones, 1).next())
            }
            _ => heaps
                .rfind(|(_, stones)| **stones > 0)
                .map(|(heap, _)| Turn::take(heap, 1)),
        }
    }

    /// An error is a sentence for the player.
    pub fn after(&self, state: &State, turn: &Turn) -> Result<State> {
        let (mut heaps, Move { heap, take }) = (state.heaps.clone(), turn.first);
        for (earlier, Move { heap, take }) in turn.takes().enumerate() {
            let (place, count) = (heap.wrapping_add(1), heaps.len());
            let stones = heaps.get_mut(heap);
            let stones = stones.with_context(|| {
                format!("There is no heap {place}: they are numbered 1 to {count}.")
            })?;
            ensure!(
                turn.takes().take(earlier).all(|it| it.heap != heap),
                "Name heap {place} once."
            );
            ensure!(take <= *stones, "Heap {place} has only {stones}.");
            ensure!(take > 0 || turn.split.is_some(), "Take at least 1.");
            *stones -= take;
        }
        let most_heaps = match *self {
            Self::Wythoff => 2,
            Self::Moore(most) => most,
            _ => 1,
        };
        ensure!(
            (turn.also.len() as u64) < most_heaps,
            "That is too many heaps: the most is {most_heaps}."
        );
        ensure!(
            turn.split.is_none() || matches!(self, Self::Octal(_)),
            "No heap is split in this game."
        );
        let mut last_take = None;
        match self {
            Self::Wythoff => ensure!(
                turn.takes().all(|it| it.take == take),
                "Take the same from both."
            ),
            Self::Fibonacci => {
                ensure!(
                    take <= state.largest_take(),
                    "Take at most {}.",
                    state.largest_take()
                );
                last_take = Some(take);
            }
            Self::Staircase if heap > 0 => {
                heaps[heap - 1] = heaps[heap - 1]
                    .checked_add(take)
                    .context("The step below is full.")?;
            }
            Self::Staircase | Self::Moore(_) => {}
            Self::Octal(code) => {
                let left = turn.split.map_or((heaps[heap] > 0).into(), |_| 2);
                let what = ["nothing", "one heap", "two heaps"][left as usize];
                ensure!(
                    code.allows(take, left),
                    "A take of {take} may not leave {what}."
                );
                if let Some(parts @ [one, other]) = turn.split {
                    let fits = one > 0 && other > 0 && one.checked_add(other) == Some(heaps[heap]);
                    ensure!(
                        fits,
                        "The {} that are left cannot be split that way.",
                        heaps[heap]
                    );
                    heaps.splice(heap..=heap, parts);
                }
            }
        }
        Ok(State { heaps, last_take })
    }
}
