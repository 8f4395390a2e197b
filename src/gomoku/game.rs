//! A game, and the judge of its moves. It counts stones plainly, so it is a check on the engine.

use anyhow::{Result, ensure};

use super::point::DIRECTIONS;
use super::renju::{self, Content};
use super::{Colour, Foul, Point, Rule, Rules, Size};

const SIDE: usize = Size::LONGEST_SIDE as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// `line` is the winning stones, from one end to the other.
    Won { winner: Colour, line: Vec<Point> },
    /// Black's last move was one that renju forbids.
    Fouled(Foul),
    /// Black is to move, may not pass, and renju forbids every empty point.
    OnlyFoulsLeft,
    /// The board is full.
    Drawn,
}

impl Ending {
    pub fn foul(&self) -> Option<Foul> {
        match self {
            Self::Fouled(foul) => Some(*foul),
            Self::Won { .. } | Self::OnlyFoulsLeft | Self::Drawn => None,
        }
    }

    pub fn winner(&self) -> Option<Colour> {
        match self {
            Self::Won { winner, .. } => Some(*winner),
            Self::Fouled(_) | Self::OnlyFoulsLeft => Some(Colour::White),
            Self::Drawn => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    grid: [[Option<Colour>; SIDE]; SIDE],
    moves: Vec<Point>,
    to_move: Colour,
    ending: Option<Ending>,
}

impl Game {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            grid: Default::default(),
            moves: Vec::new(),
            to_move: Colour::Black,
            ending: None,
        }
    }

    /// Black first, then by turns. An error names the move at fault.
    pub fn replay(rules: Rules, moves: &[Point]) -> Result<Self> {
        let mut game = Self::new(rules);
        for (number, &point) in (1..).zip(moves) {
            game.play(point)
                .map_err(|error| error.context(format!("move {number}")))?;
        }
        Ok(game)
    }

    /// A position whose stones come in any order and number. It may be over already.
    pub fn set_up(rules: Rules, stones: &[(Point, Colour)], to_move: Colour) -> Result<Self> {
        let mut game = Self::new(rules);
        for &(point, colour) in stones {
            game.put(point, colour)?;
        }
        game.to_move = to_move;
        // Judged only now, since a later stone can turn a five into an overline.
        game.ending = game.ending_through(&game.moves);
        Ok(game)
    }

    /// A refused move changes nothing. A foul is not refused: it loses. That holds too when only
    /// fouls are left, since other referees make black play one.
    pub fn play(&mut self, point: Point) -> Result<()> {
        let foul = self.foul_at(point).map(Ending::Fouled);
        let is_open = self.ending.is_none() || foul.is_some();
        ensure!(is_open, "{point} comes after the game's end");
        self.put(point, self.to_move)?;
        self.to_move = !self.to_move;
        self.ending = foul.or_else(|| self.ending_through(&[point]));
        Ok(())
    }

    /// What the player to move would be guilty of there.
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        matches!(self.ending, None | Some(Ending::OnlyFoulsLeft)).then(|| self.foul(point))?
    }

    fn foul(&self, point: Point) -> Option<Foul> {
        let content = |(x, y): (i64, i64)| {
            let point = Point::new(x, y).filter(|&point| self.rules.size.contains(point));
            match point.map(|point| self.stone(point)) {
                Some(None) => Content::Empty,
                Some(Some(Colour::Black)) => Content::Black,
                _ => Content::Blocked,
            }
        };
        let place = (point.x().into(), point.y().into());
        let is_bound = self.rules.rule == Rule::Renju && self.to_move == Colour::Black;
        let may_foul = is_bound && content(place) == Content::Empty;
        may_foul.then(|| renju::foul(&content, place))?
    }

    /// Row by row.
    pub fn forbidden(&self) -> impl Iterator<Item = (Point, Foul)> {
        let points = self.rules.size.points();
        points.filter_map(|point| Some((point, self.foul_at(point)?)))
    }

    /// Takes back the last stone, whose owner is then to move.
    pub fn undo(&mut self) -> Option<Point> {
        let point = self.moves.pop()?;
        self.to_move = self.crossing(point).take()?;
        self.ending = self.ending_through(&self.moves);
        Some(point)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    pub fn to_move(&self) -> Colour {
        self.to_move
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn stone(&self, point: Point) -> Option<Colour> {
        self.grid[usize::from(point.y())][usize::from(point.x())]
    }

    /// In the order in which they were put down.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        let moves = self.moves.iter();
        moves.filter_map(|&point| Some((point, self.stone(point)?)))
    }

    fn crossing(&mut self, point: Point) -> &mut Option<Colour> {
        &mut self.grid[usize::from(point.y())][usize::from(point.x())]
    }

    fn put(&mut self, point: Point, colour: Colour) -> Result<()> {
        let size = self.rules.size;
        ensure!(size.contains(point), "{point} is off the {size} board");
        ensure!(self.stone(point).is_none(), "{point} is taken");
        *self.crossing(point) = Some(colour);
        self.moves.push(point);
        Ok(())
    }

    fn ending_through(&self, points: &[Point]) -> Option<Ending> {
        if let Some(win) = points.iter().find_map(|&point| self.win_through(point)) {
            return Some(win);
        }
        if self.moves.len() == self.rules.size.area() {
            return Some(Ending::Drawn);
        }
        let mut empty = (self.rules.size.points()).filter(|&point| self.stone(point).is_none());
        (empty.all(|point| self.foul(point).is_some())).then_some(Ending::OnlyFoulsLeft)
    }

    fn win_through(&self, point: Point) -> Option<Ending> {
        let winner = self.stone(point)?;
        let run = |dx: i64, dy: i64| {
            (1..).map_while(move |step| {
                let next = point.shifted(dx * step, dy * step)?;
                (self.stone(next) == Some(winner)).then_some(next)
            })
        };
        let directions = DIRECTIONS.into_iter();
        let mut lines = directions.map(|(dx, dy)| run(-dx, -dy).chain([point]).chain(run(dx, dy)));
        let winning = lines.find(|line| self.rules.rule.wins_with(winner, line.clone().count()))?;
        let mut line: Vec<Point> = winning.collect();
        line.sort_unstable();
        Some(Ending::Won { winner, line })
    }
}
