//! What every form of record comes down to, and its replay.

use parlor_support::text::fold;

use super::error::{Flaw, Place, RecordError};
use super::model::{Players, Record};
use super::notice::Notice;
use super::result::{Cause, GameResult};
use crate::{Game, Point, Rule, Rules, Size};

pub struct Transcript {
    pub size: Size,
    pub rule: Option<Rule>,
    pub moves: Vec<Written>,
    pub players: Players,
    pub result: Option<GameResult>,
    pub notices: Vec<Notice>,
    pub number_in_file: usize,
    /// The game was played elsewhere, perhaps under a rule other than the reader's.
    pub is_foreign: bool,
    /// A referee wrote it, and keeps a forfeiting move.
    pub is_refereed: bool,
    /// Somebody lost: the player to move, unless the board tells otherwise.
    pub is_decided: bool,
    /// The lines that should close it are missing.
    pub breaks_off: bool,
    /// People played it, who go on after a foul or a five that nobody claims.
    pub may_play_on: bool,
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
            players: Players::default(),
            result: None,
            notices: Vec::new(),
            number_in_file: 1,
            is_foreign: true,
            is_refereed: false,
            is_decided: false,
            breaks_off: false,
            may_play_on: false,
        }
    }

    /// As one of a file's games.
    pub fn numbered(mut self, number: usize, games: usize) -> Self {
        self.number_in_file = number;
        (self.notices).extend((games > 1).then_some(Notice::GameOf { number, games }));
        self
    }

    /// From text such as `B+R`.
    pub fn state_result(&mut self, text: Option<&str>) {
        let is_none = |text: &&str| ["", "?", "void"].contains(&fold(text).trim());
        match text.filter(|text| !is_none(text)).map(str::parse) {
            Some(Ok(result)) => self.result = Some(result),
            Some(Err(_)) => self.notices.push(Notice::ResultUnread),
            None => {}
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
        if self.breaks_off && record.game.ending().is_none() {
            record.notices.push(Notice::CutShort(self.moves.len()));
        }
        if let Some(stated) = self.result {
            let shown = GameResult::on_board(&record.game);
            let differs = shown.is_some_and(|shown| shown.winner() != stated.winner());
            (record.notices).extend(differs.then_some(Notice::ResultDiffers));
            record.result = Some(stated);
        }
        record.notices.extend(&self.notices);
        Ok(record)
    }

    fn under(&self, rule: Rule) -> Result<Record, RecordError> {
        let size = self.size;
        let (mut game, mut notice) = (Game::new(Rules { size, rule }), None);
        for (number, written) in (1..).zip(&self.moves) {
            let Err(error) = play(&mut game, &written.point) else {
                continue;
            };
            notice = Some(match game.ending() {
                None if self.is_refereed && number == self.moves.len() => Notice::Forfeit(number),
                Some(_) if self.may_play_on && self.rule.is_some() => Notice::PlayedOn(number - 1),
                _ => return Err(error.at(written.place)),
            });
            break;
        }
        let is_forfeited = self.is_decided || matches!(notice, Some(Notice::Forfeit(_)));
        let forfeit = GameResult::Win(!game.to_move(), Some(Cause::Forfeit));
        let mut record = Record::new(game, self.players.clone());
        record.result = record.result.or(is_forfeited.then_some(forfeit));
        record.notices.extend(notice);
        Ok(record)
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
