//! What every form of record comes down to, and its replay.

use super::{Flaw, Notice, Place, Record, RecordError};
use crate::{Game, Point, Rule, Rules, Size};

pub struct Transcript {
    pub size: Size,
    pub rule: Option<Rule>,
    pub moves: Vec<Written>,
    /// The game was played elsewhere, perhaps under a rule other than the reader's.
    pub is_foreign: bool,
    /// A referee wrote it, and keeps a forfeiting move.
    pub is_refereed: bool,
    pub games_in_file: usize,
}

pub struct Written {
    pub place: Place,
    /// Or how it was written, if no board has it.
    pub point: Result<Point, String>,
}

impl Transcript {
    pub fn new(size: Size, moves: Vec<Written>) -> Self {
        Self {
            size,
            rule: None,
            moves,
            is_foreign: true,
            is_refereed: false,
            games_in_file: 1,
        }
    }

    pub fn replay(&self, usual_rule: Rule) -> Result<Record, RecordError> {
        let mut record = self.under(self.rule.unwrap_or(usual_rule));
        if self.rule.is_none() && self.is_foreign {
            // Play that goes on past a foul or six in a row shows which rule it was.
            for rule in [Rule::Freestyle, Rule::Standard] {
                record = record.or_else(|error| self.under(rule).map_err(|_| error));
            }
        }
        let mut record = record?;
        if self.rule.is_none() && !self.moves.is_empty() {
            record
                .notices
                .push(Notice::RuleAssumed(record.game.rules().rule));
        }
        if self.games_in_file > 1 {
            record.notices.push(Notice::FirstGameOf(self.games_in_file));
        }
        Ok(record)
    }

    fn under(&self, rule: Rule) -> Result<Record, RecordError> {
        let size = self.size;
        let (mut game, mut notices) = (Game::new(Rules { size, rule }), Vec::new());
        for (number, written) in (1..).zip(&self.moves) {
            let may_forfeit =
                self.is_refereed && number == self.moves.len() && game.ending().is_none();
            match play(&mut game, &written.point) {
                Ok(()) => {}
                Err(_) if may_forfeit => notices.push(Notice::Forfeit(number)),
                Err(error) => return Err(error.at(written.place)),
            }
        }
        Ok(Record { game, notices })
    }
}

fn play(game: &mut Game, point: &Result<Point, String>) -> Result<(), RecordError> {
    let size = game.rules().size;
    let off_board = |name: &str| Flaw::OffBoard.of(name, &format!("is off the {size} board"));
    let point = *point.as_ref().map_err(|name| off_board(name))?;
    game.play(point).map_err(|_| match game.ending() {
        Some(_) => Flaw::AfterEnd.of(point, "comes after the game's end"),
        None if size.contains(point) => Flaw::Taken.of(point, "is taken"),
        None => off_board(&point.to_string()),
    })
}

/// For the forms that count rows down from the top.
pub fn from_top_left(size: Size, column: i64, row: i64) -> Option<Point> {
    Point::new(column, i64::from(size.height()) - 1 - row)
}
