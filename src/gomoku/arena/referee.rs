//! One game of a match.

use std::sync::atomic::{AtomicBool, Ordering};

use super::fault::{Fault, FaultKind};
use super::seat::Seat;
use crate::record::{Cause, GameResult, Players, Record};
use crate::{Colour, Game};

/// A player is 0 if it is the match's first, and 1 if it is the second.
#[derive(Clone, Debug)]
pub struct Played {
    /// From 1.
    pub number: usize,
    pub game: Game,
    pub black: usize,
    /// For each move. The opening's took none.
    pub milliseconds: Vec<u64>,
    /// Why the player to move lost.
    pub forfeit: Option<Fault>,
}

impl Played {
    pub fn player(&self, colour: Colour) -> usize {
        self.black ^ usize::from(colour == Colour::White)
    }

    pub fn player_to_move(&self) -> usize {
        self.player(self.game.to_move())
    }

    /// `names` are the first player's and the second's.
    pub fn record(&self, names: &[String; 2]) -> Record {
        let players = Players::new(Colour::BOTH.map(|it| Some(&names[self.player(it)])));
        let mut record = Record::new(self.game.clone(), players);
        if let Some(fault) = &self.forfeit {
            let cause = match fault.kind {
                FaultKind::Time => Cause::Time,
                FaultKind::IllegalMove | FaultKind::Crash => Cause::Forfeit,
            };
            record.result = Some(GameResult::Win(!self.game.to_move(), Some(cause)));
        }
        record
    }

    pub fn winner(&self) -> Option<usize> {
        match self.game.ending() {
            Some(ending) => ending.winner().map(|winner| self.player(winner)),
            None => Some(1 - self.player_to_move()),
        }
    }
}

/// `None` if it was stopped.
pub fn play(
    index: usize,
    opening: Game,
    seats: &mut [Seat; 2],
    stop: &AtomicBool,
) -> Option<Played> {
    let mut played = Played {
        number: index + 1,
        milliseconds: vec![0; opening.moves().len()],
        game: opening,
        black: index % 2,
        forfeit: None,
    };
    for seat in seats.iter_mut() {
        seat.new_game(index as u64);
    }
    while played.game.ending().is_none() && played.forfeit.is_none() {
        let answer = seats[played.player_to_move()].answer(&played.game);
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        match answer {
            Ok(answer) => {
                (played.game.play(answer.point)).expect("an answer is legal");
                (played.milliseconds).push(answer.elapsed.as_millis() as u64);
            }
            Err(fault) => played.forfeit = Some(fault),
        }
    }
    Some(played)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;
    use crate::record::{parse, to_psq, to_sgf};

    #[test]
    fn forfeited_game_is_saved_with_its_players_and_its_winner() {
        let played = Played {
            number: 2,
            game: parse("h8", Rules::default()).unwrap().game,
            black: 1,
            milliseconds: vec![0],
            forfeit: Some(FaultKind::Time.because("late")),
        };
        let saved = to_psq(&played.record(&["slow one".into(), "quick".into()]), &[]);
        let sgf = to_sgf(&parse(&saved, Rules::default()).unwrap());
        assert!(sgf.contains("PB[quick]PW[slow one]RE[B+T]"), "{sgf}");
    }
}
