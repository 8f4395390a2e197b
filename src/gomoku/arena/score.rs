//! A match's totals, and what they say of the players' strength.

use std::collections::HashSet;

use serde::Serialize;

use super::fault::FaultKind;
use super::referee::Played;
use crate::Point;

/// Standard deviations either side of a 95 % interval.
const Z: f64 = 1.96;

#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub sides: [Side; 2],
    pub draws: usize,
    /// Games played out exactly as an earlier one was. They are no fresh evidence.
    pub repeats: usize,
    seen: HashSet<(usize, Vec<Point>)>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Side {
    pub wins: usize,
    pub wins_as_black: usize,
    pub illegal_moves: usize,
    pub crashes: usize,
    pub losses_on_time: usize,
}

/// The first player's lead, with its 95 % interval. At 0 % and 100 %, two of them are infinite.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Elo {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

impl Totals {
    pub(super) fn add(&mut self, played: &Played) {
        match played.winner() {
            Some(winner) => {
                self.sides[winner].wins += 1;
                self.sides[winner].wins_as_black += usize::from(winner == played.black);
            }
            None => self.draws += 1,
        }
        let loser = &mut self.sides[played.player_to_move()];
        match played.forfeit.as_ref().map(|fault| fault.kind) {
            Some(FaultKind::IllegalMove) => loser.illegal_moves += 1,
            Some(FaultKind::Crash) => loser.crashes += 1,
            Some(FaultKind::Time) => loser.losses_on_time += 1,
            None => {
                let game = (played.black, played.game.moves().to_vec());
                self.repeats += usize::from(!self.seen.insert(game));
            }
        }
    }

    pub fn games(&self) -> usize {
        self.sides[0].wins + self.sides[1].wins + self.draws
    }

    /// Games lost by a fault of the program, not of its play.
    pub fn forfeits(&self) -> usize {
        let of_side = |side: &Side| side.illegal_moves + side.crashes + side.losses_on_time;
        self.sides.iter().map(of_side).sum()
    }

    /// The first player's share of the points, from 0 to 1. `None` before the first game.
    pub fn score(&self) -> Option<f64> {
        let points = self.sides[0].wins as f64 + self.draws as f64 / 2.0;
        (self.games() > 0).then(|| points / self.games() as f64)
    }

    /// By Wilson's interval, which keeps its width when one side wins every game.
    pub fn elo(&self) -> Option<Elo> {
        let (score, games) = (self.score()?, (self.games() - self.repeats) as f64);
        let lowest = |score: f64| {
            let spread = Z * (Z * Z + 4.0 * games * score * (1.0 - score)).sqrt();
            // This form of the bound is exactly 0 when the score is.
            2.0 * games * score * score / (2.0 * games * score + Z * Z + spread)
        };
        let elo = |score: f64| 400.0 * (score / (1.0 - score)).log10();
        Some(Elo {
            estimate: elo(score),
            low: elo(lowest(score)),
            high: -elo(lowest(1.0 - score)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn elo(wins: usize, losses: usize, draws: usize, repeats: usize) -> [f64; 3] {
        let sides = [wins, losses].map(|wins| Side {
            wins,
            ..Side::default()
        });
        let totals = Totals {
            sides,
            draws,
            repeats,
            ..Totals::default()
        };
        let elo = totals.elo().unwrap();
        [elo.low, elo.estimate, elo.high].map(f64::round)
    }

    #[test]
    fn interval_is_wilsons_and_open_on_one_side_after_a_whitewash() {
        // Wilson's interval for 75 of 100 is 0.6570 to 0.8245, and for 24 of 24 starts at 0.8620.
        assert_eq!(elo(70, 20, 10, 0), [113.0, 191.0, 269.0]);
        assert_eq!(elo(24, 0, 0, 0), [318.0, f64::INFINITY, f64::INFINITY]);
        assert_eq!(elo(0, 24, 0, 0), [-f64::INFINITY, -f64::INFINITY, -318.0]);
    }

    #[test]
    fn repeated_games_do_not_narrow_the_interval() {
        assert_eq!(elo(30, 10, 0, 36), elo(3, 1, 0, 0));
    }
}
