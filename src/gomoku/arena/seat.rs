//! A player at the board, with its clock. Its engine lives from game to game.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::answer::Answer;
use super::brain::Brain;
use super::clock::{Clock, Control};
use super::fault::{Fault, FaultKind};
use super::player::Player;
use super::process::Process;
use crate::{Engine, Game, Level, Limits, Rules};

/// Our engine spends this fraction of its remaining time on a move.
const MOVES_TO_COME: u32 = 12;

pub struct Seat {
    player: Player,
    clock: Clock,
    stop: Arc<AtomicBool>,
    seed: u64,
    is_new_game: bool,
    engine: Option<Engine>,
    brain: Option<Brain>,
    /// So that an engine which ignores `RESTART` is waited for only once.
    can_restart: bool,
}

impl Seat {
    /// The engine starts when it is first asked for a move. Setting `stop` cuts its answers short.
    pub fn new(player: &Player, control: Control, stop: &Arc<AtomicBool>) -> Self {
        Self {
            player: player.clone(),
            clock: Clock::new(control),
            stop: stop.clone(),
            seed: 0,
            is_new_game: true,
            engine: None,
            brain: None,
            can_restart: true,
        }
    }

    /// Call it before any position that does not follow from the last. `seed` picks the slips of
    /// our lower levels.
    pub fn new_game(&mut self, seed: u64) {
        self.clock = Clock::new(self.clock.control);
        self.seed = seed;
        self.is_new_game = true;
    }

    /// After a fault, an outside engine is gone, and the next request starts it afresh.
    pub fn answer(&mut self, game: &Game) -> Result<Answer, Fault> {
        let answer = match self.player.clone() {
            Player::Own(level) => self.think(game, level),
            Player::Outside { program, arguments } => {
                let brain = self.ready_brain(&program, &arguments, game.rules())?;
                self.brain.insert(brain).answer(game, &self.clock)
            }
        };
        self.is_new_game = false;
        let answer = answer.and_then(|answer| self.judge(game, answer));
        answer.inspect_err(|_| self.brain = None)
    }

    fn judge(&mut self, game: &Game, answer: Answer) -> Result<Answer, Fault> {
        if answer.elapsed > self.clock.allowed() {
            return Err(Fault::late(self.clock.allowed()));
        }
        self.clock.charge(answer.elapsed);
        match game.clone().play(answer.point) {
            Ok(()) => Ok(answer),
            Err(error) => Err(FaultKind::IllegalMove.because(error.to_string())),
        }
    }

    fn ready_brain(
        &mut self,
        program: &str,
        arguments: &[String],
        rules: Rules,
    ) -> Result<Brain, Fault> {
        let control = &self.clock.control;
        if let Some(mut brain) = self.brain.take() {
            if !self.is_new_game || self.can_restart && brain.restart(rules, control) {
                return Ok(brain);
            }
            self.can_restart = false;
            brain.end();
        }
        let process = Process::spawn(program, arguments, &self.stop)?;
        Brain::start(process, rules, control)
    }

    fn think(&mut self, game: &Game, level: Level) -> Result<Answer, Fault> {
        let engine = (self.engine).get_or_insert_with(|| Engine::new(Engine::DEFAULT_MEMORY));
        if self.is_new_game {
            engine.forget();
        }
        let control = &self.clock.control;
        let share = (self.clock.left()).map_or(Duration::MAX, |left| left / MOVES_TO_COME);
        let limits = Limits {
            time: Some(share.min(control.move_time)),
            depth: control.depth,
            nodes: control.nodes,
            stop: Some(self.stop.clone()),
            level,
            seed: self.seed,
            threads: control.threads,
            excluded: None,
        };
        let asked = Instant::now();
        let analysis = engine.think(game, &limits, |_| {});
        let analysis =
            analysis.ok_or_else(|| FaultKind::IllegalMove.because("it found no move"))?;
        Ok(Answer {
            point: analysis.best,
            elapsed: asked.elapsed(),
            messages: Vec::new(),
        })
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        if let Some(brain) = self.brain.take() {
            brain.end();
        }
    }
}
