//! Where a game was won and lost. Positions are weighed from the last to the first, so that what
//! came of a move is known, and the engine need only find the best of the others.

use std::time::Duration;

use crate::record::{GameResult, Record};
use crate::{Analysis, Colour, Ending, Game, Limits, Point, Score};

/// The share of the points that a blunder throws away, at least.
const BLUNDER: f32 = 0.25;
/// A move that keeps more than this may be a win that the engine has not had time to prove.
const AS_GOOD_AS_WON: f32 = 0.95;
/// A player with this share of the points is still in the game.
const FIGHTING_CHANCE: f32 = 0.1;
/// Where every move is the best, a line would otherwise be the whole rest of the game.
const LONGEST_SEQUEL: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Blunder,
    MissedWin,
}

/// Both scores are the mover's, and count from the move itself.
#[derive(Clone, Debug)]
pub struct JudgedMove {
    /// From 1.
    pub number: usize,
    pub colour: Colour,
    pub played: Point,
    pub score: Score,
    /// It is the move played, unless another is better.
    pub best: Analysis,
}

impl JudgedMove {
    pub fn mark(&self) -> Option<Mark> {
        let (best, kept) = (self.best.score, self.score.chance());
        match best {
            Score::WinIn(_) if kept < AS_GOOD_AS_WON => Some(Mark::MissedWin),
            _ => (best.chance() - kept >= BLUNDER).then_some(Mark::Blunder),
        }
    }

    /// Before the move, and after it.
    pub fn chances_of(&self, colour: Colour) -> [f32; 2] {
        let chances = [self.best.score, self.score].map(Score::chance);
        chances.map(|chance| {
            if colour == self.colour {
                chance
            } else {
                1.0 - chance
            }
        })
    }
}

pub struct Review {
    /// The game, taken back to the position that is to be weighed next.
    position: Game,
    /// The move that was played from there, unless that is where an unfinished game stops.
    played: Option<Point>,
    /// What that move was worth, and the best play after it.
    outcome: (Score, Vec<Point>),
    result: Option<GameResult>,
    is_done: bool,
    /// The last move first.
    judged: Vec<JudgedMove>,
}

impl Review {
    pub fn new(Record { game, result, .. }: &Record) -> Self {
        let mut position = game.clone();
        let score = match game.ending() {
            Some(Ending::Won { .. }) => Score::WinIn(1),
            Some(Ending::Fouled(_)) => Score::LossIn(1),
            Some(Ending::OnlyFoulsLeft) => Score::WinIn(2),
            Some(Ending::Drawn) | None => Score::Estimate(0),
        };
        let mut review = Self {
            played: game.ending().and_then(|_| position.undo()),
            position,
            outcome: (score, Vec::new()),
            result: *result,
            is_done: game.moves().is_empty(),
            judged: Vec::new(),
        };
        // A foul where nothing else was left leaves nothing to search.
        if let (Some(best), Some(_)) = (review.played, review.position.ending()) {
            review.take(Analysis {
                best,
                score,
                line: vec![best],
                depth: 0,
                nodes: 0,
                elapsed: Duration::ZERO,
            });
        }
        review
    }

    /// `None` once every move is judged.
    pub fn next_search(&self, limits: &Limits) -> Option<(Game, Limits)> {
        let (mut position, mut excluded) = (self.position.clone(), self.played);
        // The engine opens in the centre without a search, so that move is weighed by its sequel.
        if position.moves().is_empty() {
            position.play(position.rules().size.centre()).ok()?;
            excluded = None;
        }
        (!self.is_done).then(|| {
            (
                position,
                Limits {
                    excluded,
                    ..limits.clone()
                },
            )
        })
    }

    /// Takes the result of [`Self::next_search`].
    pub fn take(&mut self, mut analysis: Analysis) {
        if self.position.moves().is_empty() {
            analysis.best = self.position.rules().size.centre();
            analysis.line.insert(0, analysis.best);
            analysis.score = for_last_mover(analysis.score);
        }
        let judged = self
            .played
            .map(|played| self.judge(played, analysis.clone()));
        let best = judged
            .as_ref()
            .map_or(analysis, |judged| judged.best.clone());
        self.outcome = (for_last_mover(best.score), best.line);
        self.played = self.position.undo();
        self.is_done = self.played.is_none();
        self.judged.extend(judged);
    }

    /// Those judged so far, in the order of play.
    pub fn moves(&self) -> impl Iterator<Item = &JudgedMove> {
        self.judged.iter().rev()
    }

    /// By the result. A game without one is lost only if the engine has found a forced win, since
    /// a poor estimate is no loss.
    pub fn loser(&self) -> Option<Colour> {
        if let Some(result) = self.result {
            return result.winner().map(|winner| !winner);
        }
        let last = self.judged.first()?;
        match last.score {
            Score::WinIn(_) => Some(!last.colour),
            Score::LossIn(_) => Some(last.colour),
            Score::Estimate(_) => None,
        }
    }

    /// Of the loser's moves after which they never had a fighting chance, the one that threw away
    /// most of what they had. `None` if nobody has lost, or the loss was not on the board.
    pub fn losing_move(&self) -> Option<&JudgedMove> {
        /// Keeps the loss of a last small chance from counting as the loss of all.
        const CUSHION: f32 = 0.1;
        let loser = self.loser()?;
        let harm = |judged: &JudgedMove| {
            let [before, after] = judged.chances_of(loser);
            (before - after) / (before + CUSHION)
        };
        let from_the_end = self.judged.iter();
        from_the_end
            .take_while(|judged| judged.chances_of(loser)[1] < FIGHTING_CHANCE)
            .filter(|judged| judged.colour == loser && harm(judged) > 0.0)
            .max_by(|one, other| harm(one).total_cmp(&harm(other)))
    }

    fn judge(&self, played: Point, mut best: Analysis) -> JudgedMove {
        let (score, ref sequel) = self.outcome;
        // With no other move allowed, the engine has only fouls to offer.
        let has_no_other = best.best == played || self.position.foul_at(best.best).is_some();
        if has_no_other || merit(score) >= merit(best.score) {
            (best.best, best.score) = (played, score);
            best.line = [&[played], &sequel[..sequel.len().min(LONGEST_SEQUEL)]].concat();
        }
        JudgedMove {
            number: self.position.moves().len() + 1,
            colour: self.position.to_move(),
            played,
            score,
            best,
        }
    }
}

fn for_last_mover(score: Score) -> Score {
    match score {
        Score::Estimate(score) => Score::Estimate(-score),
        Score::WinIn(moves) => Score::LossIn(moves + 1),
        Score::LossIn(moves) => Score::WinIn(moves + 1),
    }
}

/// Higher is better: a quick win, and a slow loss.
fn merit(score: Score) -> (i8, i64) {
    match score {
        Score::WinIn(moves) => (1, -i64::from(moves)),
        Score::Estimate(score) => (0, score.into()),
        Score::LossIn(moves) => (-1, moves.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Engine, Rule, Rules, record};

    fn review(moves: &str, rule: Rule) -> Review {
        let rules = Rules {
            rule,
            ..Rules::default()
        };
        let mut review = Review::new(&record::parse(moves, rules).unwrap());
        let limits = Limits {
            nodes: Some(20_000),
            ..Limits::default()
        };
        let mut engine = Engine::new(1 << 20);
        while let Some((position, limits)) = review.next_search(&limits) {
            review.take(engine.think(&position, &limits, |_| ()).unwrap());
        }
        review
    }

    fn losing_number(moves: &str, rule: Rule) -> Option<usize> {
        review(moves, rule)
            .losing_move()
            .map(|judged| judged.number)
    }

    /// Near a corner, where moving first is worth little. White then has a three, which black ignores.
    const IGNORED_THREE: &str = "b2h8a5i8n14j8a14k8";

    #[test]
    fn every_move_is_judged_and_every_line_is_legal() {
        let moves = "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10";
        let review = review(moves, Rule::Freestyle);
        let mut game = Game::new(Rules::default());
        for (number, judged) in (1..).zip(review.moves()) {
            assert_eq!(
                (judged.number, judged.best.line[0]),
                (number, judged.best.best)
            );
            Game::replay(game.rules(), &[game.moves(), &judged.best.line].concat()).unwrap();
            assert!(judged.mark().is_none() || judged.best.best != judged.played);
            game.play(judged.played).unwrap();
        }
        assert_eq!(record::to_pos(&game), moves);
    }

    #[test]
    fn win_that_is_let_slip_is_marked_and_loses_the_game() {
        // Black has a four at move 9, and plays elsewhere.
        let review = review("h8h9i8i9j8j9k8k9a1l9", Rule::Freestyle);
        let losing = review.losing_move().unwrap();
        assert_eq!((losing.number, losing.mark()), (9, Some(Mark::MissedWin)));
        assert!(["g8", "l8"].contains(&losing.best.best.to_string().as_str()));
    }

    #[test]
    fn game_given_up_in_a_lost_position_has_a_losing_move_and_an_open_one_has_none() {
        let number = losing_number(IGNORED_THREE, Rule::Freestyle).unwrap();
        assert_eq!(number % 2, 1);
        assert_eq!(losing_number("c3d4", Rule::Freestyle), None);
        assert_eq!(losing_number("", Rule::Freestyle), None);
    }

    #[test]
    fn unfinished_game_is_not_lost_by_a_poor_estimate() {
        let review = review("h8f8", Rule::Freestyle);
        assert_eq!(review.loser(), None);
        assert!(review.losing_move().is_none());
    }

    #[test]
    fn loser_has_no_fighting_chance_after_the_losing_move() {
        for moves in ["h8g7i8g8j8g9k8a1l8", "h8h9i8i9j8j9k8k9a1l9"] {
            let review = review(moves, Rule::Freestyle);
            let losing = review.losing_move().unwrap();
            for judged in review.moves().skip(losing.number - 1) {
                assert!(judged.chances_of(losing.colour)[1] < 0.1, "{judged:?}");
            }
        }
    }

    #[test]
    fn stated_result_names_the_loser_but_blames_no_sound_move() {
        let on_time = review("(;RE[W+T];B[hh];W[hg])", Rule::Freestyle);
        assert_eq!(on_time.loser(), Some(Colour::Black));
        assert!(on_time.losing_move().is_none());
        let drawn = format!("{IGNORED_THREE} 1/2-1/2");
        assert_eq!(losing_number(&drawn, Rule::Freestyle), None);
    }

    #[test]
    fn game_with_only_fouls_left_is_judged_to_its_end() {
        let (game, foul) = crate::renju::tests::only_fouls_left();
        let sgf = record::to_sgf(&Record::new(game, Default::default()));
        let fouled = sgf.replace(")", &format!(";B[{foul}])"));
        for (text, moves) in [(sgf, 80), (fouled, 81)] {
            let review = review(&text, Rule::Renju);
            assert_eq!(review.moves().count(), moves);
            assert_eq!(review.loser(), Some(Colour::Black));
        }
    }

    #[test]
    fn opening_in_a_corner_gives_up_the_advantage_of_the_centre() {
        let review = review("a1", Rule::Freestyle);
        let opening = review.moves().next().unwrap();
        assert_eq!(opening.mark(), Some(Mark::Blunder));
        assert!(opening.best.score.chance() > 0.6, "{opening:?}");
    }

    #[test]
    fn foul_in_a_won_position_is_the_losing_move() {
        assert_eq!(losing_number("h8a1i8a15j10o1j9o15j8", Rule::Renju), Some(9));
    }
}
