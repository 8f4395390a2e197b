//! One game on Botzone. We always play the colour that is to move, so a swap moves no stone: it
//! only passes the turn to the other player.

use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};

use super::options::Options;
use super::request::Move;
use super::variant::Variant;
use crate::{Engine, Game, Limits, Point, Rules, swap};

const OVER: &str = "the game is over";

pub struct HostedGame {
    options: Options,
    game: Game,
    /// With the passes.
    moves: Vec<Move>,
}

pub struct Answer {
    pub reply: Move,
    /// For the match's log.
    pub remark: String,
}

impl HostedGame {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            game: Game::new(Rules::default()),
            moves: Vec::new(),
        }
    }

    #[cfg(feature = "local-ai")]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn play(&mut self, next: Move) -> Result<()> {
        let number = self.moves.len() + 1;
        self.put(next).with_context(|| format!("move {number}"))?;
        self.moves.push(next);
        Ok(())
    }

    /// Chooses our move, and plays it.
    pub fn answer(&mut self, engine: &mut Engine, asked: Instant) -> Result<Answer> {
        let limits = Limits {
            time: Some(self.options.time.saturating_sub(asked.elapsed())),
            ..Limits::default()
        };
        let answer = self.choose(engine, &limits).context(OVER)?;
        self.play(answer.reply)?;
        Ok(answer)
    }

    fn choose(&self, engine: &mut Engine, limits: &Limits) -> Option<Answer> {
        if self.options.variant.stones_at_swap() == Some(self.game.moves().len() + 1) {
            let reply = swap::evenest_move(engine, &self.game, limits)?.into();
            let remark = "an even position, since the opponent may swap".to_owned();
            return Some(Answer { reply, remark });
        }
        let analysis = engine.think(&self.game, limits, |_| ())?;
        let reply = match self.may_swap() && swap::is_wanted(&analysis) {
            true => Move::PASS,
            false => analysis.best.into(),
        };
        let (depth, score, nodes) = (analysis.depth, analysis.score, analysis.nodes);
        let remark = format!("depth {depth} score {score} nodes {nodes}");
        Some(Answer { reply, remark })
    }

    fn may_swap(&self) -> bool {
        self.options.variant.stones_at_swap() == Some(self.game.moves().len())
            && !self.has_swapped()
    }

    fn has_swapped(&self) -> bool {
        let opening_passes = usize::from(self.moves.first() == Some(&Move::PASS));
        self.moves.len() > self.game.moves().len() + opening_passes
    }

    fn put(&mut self, next: Move) -> Result<()> {
        ensure!(self.game.ending().is_none(), OVER);
        let (Move { x, y }, size) = (next, self.game.rules().size);
        let point = Point::new(x, y).filter(|&point| size.contains(point));
        if let Some(free) = point.filter(|&point| self.game.stone(point).is_none()) {
            return self.game.play(free);
        }
        // That game's judge takes any point that cannot be played for a swap.
        let is_renju_swap = self.options.variant == Variant::Renju && self.may_swap();
        if next == Move::PASS || is_renju_swap {
            let has_stones = !self.game.moves().is_empty();
            ensure!(has_stones || self.moves.is_empty(), "no stone to swap");
            return Ok(());
        }
        ensure!(point.is_some(), "{x} {y} is off the {size} board");
        bail!("{x} {y} is taken")
    }
}
