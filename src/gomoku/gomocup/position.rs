//! The board as the protocol has it: stones have owners, not colours, and come in any order.

use anyhow::{Context, Result, ensure};

use crate::{Colour, Game, Point, Rule, Rules, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Brain,
    Opponent,
}

pub struct Position {
    size: Size,
    stones: Vec<(Point, Owner)>,
}

/// A point as the protocol writes it.
pub fn coordinates(point: Point) -> String {
    format!("{},{}", point.x(), point.y())
}

impl Position {
    pub fn new(size: Size, stones: impl IntoIterator<Item = (Point, Owner)>) -> Result<Self> {
        let mut position = Self {
            size,
            stones: Vec::new(),
        };
        for (point, owner) in stones {
            position.put(point, owner)?;
        }
        Ok(position)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn last_owner(&self) -> Option<Owner> {
        self.stones.last().map(|&(_, owner)| owner)
    }

    pub fn put(&mut self, point: Point, owner: Owner) -> Result<()> {
        let (name, size) = (coordinates(point), self.size);
        ensure!(size.contains(point), "{name} is off the {size} board");
        ensure!(self.find(point).is_none(), "{name} is taken");
        self.stones.push((point, owner));
        Ok(())
    }

    pub fn take_back(&mut self, point: Point) -> Result<()> {
        let index = self.find(point);
        let index = index.with_context(|| format!("{} has no stone", coordinates(point)))?;
        self.stones.remove(index);
        Ok(())
    }

    /// With the brain to move.
    pub fn game(&self, rule: Rule) -> Result<Game> {
        let brain = [Colour::Black, Colour::White][self.stones.len() % 2];
        self.game_for(Owner::Brain, brain, rule)
    }

    /// To whoever is to move. Under renju, stones come in the order of play.
    pub fn forbidden(&self, rule: Rule) -> Result<Vec<Point>> {
        let (Some(&(_, black)), 0) = (self.stones.first(), self.stones.len() % 2) else {
            return Ok(Vec::new());
        };
        let game = self.game_for(black, Colour::Black, rule)?;
        Ok(game.forbidden().map(|(point, _)| point).collect())
    }

    fn game_for(&self, mover: Owner, colour: Colour, rule: Rule) -> Result<Game> {
        let coloured = |&(point, owner)| (point, if owner == mover { colour } else { !colour });
        let stones: Vec<_> = self.stones.iter().map(coloured).collect();
        let size = self.size;
        Game::set_up(Rules { size, rule }, &stones, colour)
    }

    fn find(&self, point: Point) -> Option<usize> {
        self.stones.iter().position(|&(taken, _)| taken == point)
    }
}
