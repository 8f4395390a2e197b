//! A person's game against the engine. Each method returns what to tell them.

use std::env;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use parlor_gomoku::arena::Player;
use parlor_gomoku::record::{self, Players, Record};
use parlor_gomoku::{
    Analysis, Colour, Ending, Engine, Game, Level, Limits, Rule, Rules, Score, listed,
};
use parlor_support::files;

use super::board;
use super::order::{HELP, Order};
use crate::cli::gomoku::loading;
use crate::cli::progress;

const HINTED_MOVES: usize = 9;

pub struct Session {
    game: Game,
    /// What the game began from.
    loaded: Record,
    /// For a record that states none, whatever the last one stated.
    usual_rules: Rules,
    human: Colour,
    engine: Engine,
    limits: Limits,
    /// What the board last showed, so that it is drawn once for each position.
    drawn: Option<Game>,
    /// Saving here again loses nothing that the player did not put there.
    last_saved: Option<PathBuf>,
}

impl Session {
    pub fn new(loaded: Record, usual_rules: Rules, human: Colour, limits: Limits) -> Self {
        Self {
            game: loaded.game.clone(),
            loaded,
            usual_rules,
            human,
            engine: Engine::new(Engine::DEFAULT_MEMORY),
            limits,
            drawn: None,
            last_saved: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn introduce(&self) -> String {
        let goal = match self.game.rules().rule {
            Rule::Freestyle => "Five or more in a row win.",
            Rule::Standard => "Exactly five in a row win.",
            Rule::Renju => "Renju: black needs exactly five, and may not play on a `!`.",
        };
        let (human, level) = (self.human, self.limits.level);
        let symbol = board::symbol(human);
        format!("You are {human} ({symbol}) against level {level}. {goal}\n")
    }

    pub fn is_machines_turn(&self) -> bool {
        self.game.ending().is_none() && self.game.to_move() != self.human
    }

    pub fn machine_move(&mut self) -> Result<String> {
        let best = self.think(self.limits.level)?.best;
        self.game.play(best)?;
        Ok(format!("The machine plays {best}.\n"))
    }

    /// With the board, if it has changed.
    pub fn prompt(&mut self) -> String {
        let mut text = String::new();
        if self.drawn.replace(self.game.clone()).as_ref() != Some(&self.game) {
            let is_plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
            let board = board::draw(&self.game, io::stdout().is_terminal() && !is_plain);
            text = format!("\n{board}\n{}", self.result());
        }
        text + &match self.game.ending() {
            Some(_) => "Type new, undo, save FILE or quit: ".to_owned(),
            None => format!("Your move ({}): ", board::symbol(self.human)),
        }
    }

    /// An order that fails changes nothing.
    pub fn obey(&mut self, order: Order) -> Result<String> {
        match order {
            Order::Play(point) => match self.game.foul_at(point) {
                Some(foul) => bail!(
                    "{point} is forbidden to black: it makes {} ({foul})",
                    foul.meaning()
                ),
                None => self.game.play(point)?,
            },
            Order::Undo => return self.undo(),
            Order::Hint => return self.hint(),
            Order::Help => return Ok(HELP.into()),
            Order::ShowMoves => return Ok(record::to_pos(&self.game) + "\n"),
            Order::Save { file, replace } => return self.save(file, replace),
            Order::Swap => {
                self.human = !self.human;
                return Ok(self.introduce());
            }
            Order::Level(level) => {
                self.limits.level = level;
                return Ok(self.introduce());
            }
            Order::Load(game) => {
                self.loaded = loading::load(game, self.usual_rules, NonZeroUsize::MIN)?;
                let notices = loading::notices(&self.loaded) + &loading::heading(&self.loaded);
                self.game = self.loaded.game.clone();
                // A game is saved on the player's turn, so this gives them their colour back.
                if self.game.ending().is_none() {
                    self.human = self.game.to_move();
                }
                return Ok(notices + &self.introduce());
            }
            Order::New => {
                self.game = Game::new(self.game.rules());
                self.loaded = Record::new(self.game.clone(), Players::default());
                self.limits.seed = self.limits.seed.wrapping_add(1);
            }
            Order::Quit | Order::Nothing => {}
        }
        Ok(String::new())
    }

    fn result(&self) -> String {
        match self.game.ending() {
            None => String::new(),
            Some(Ending::Drawn) => "The board is full: a draw.\n".into(),
            Some(Ending::OnlyFoulsLeft) => {
                "Every empty point is forbidden to black, so white wins.\n".into()
            }
            Some(Ending::Fouled(foul)) => {
                format!("Black has made {}, so white wins.\n", foul.meaning())
            }
            Some(Ending::Won { winner, line }) if self.game == self.loaded.game => {
                format!("The game was won by {winner}, with {}.\n", listed(line))
            }
            Some(Ending::Won { winner, line }) => match *winner == self.human {
                true => format!("You win with {}!\n", listed(line)),
                false => format!("The machine wins with {}.\n", listed(line)),
            },
        }
    }

    fn undo(&mut self) -> Result<String> {
        let has_moved = self.game.stones().any(|(_, colour)| colour == self.human);
        ensure!(has_moved, "you have no move to take back");
        let mut undone = Vec::from_iter(self.game.undo());
        if self.game.to_move() != self.human {
            undone.extend(self.game.undo());
        }
        undone.reverse();
        Ok(format!("Took back {}.\n", listed(&undone)))
    }

    fn hint(&mut self) -> Result<String> {
        let analysis = self.think(Level::Full)?;
        let outlook = match analysis.score {
            Score::WinIn(1) => "It wins at once".into(),
            Score::WinIn(moves) => format!("You can win in {} moves", moves.div_ceil(2)),
            Score::LossIn(_) => "The best play beats you all the same".into(),
            score => format!("Your chances are about {:.0} %", 100.0 * score.chance()),
        };
        let line = listed(&analysis.line[..analysis.line.len().min(HINTED_MOVES)]);
        Ok(format!("Try {}. {outlook}: {line}\n", analysis.best))
    }

    fn think(&mut self, level: Level) -> Result<Analysis> {
        let limits = Limits {
            level,
            ..self.limits.clone()
        };
        // What a hint found must not make a lower level stronger.
        if level != Level::Full {
            self.engine.forget();
        }
        let bar = progress::bar(limits.time.unwrap_or_default().as_millis() as u64);
        let analysis = self.engine.think(&self.game, &limits, |so_far| {
            bar.set_position(so_far.elapsed.as_millis() as u64);
            bar.set_message(format!("thinking, depth {}", so_far.depth));
        });
        analysis.context("the game is over")
    }

    /// A loaded game is its players' until it is played on, and keeps its result while it is whole.
    fn record(&self) -> Record {
        let (moves, loaded_moves) = (self.game.moves(), self.loaded.game.moves());
        let is_theirs = self.loaded.players.names().count() > 0 && loaded_moves.starts_with(moves);
        let machine = Player::Own(self.limits.level).to_string();
        let players = match is_theirs {
            true => self.loaded.players.clone(),
            false => Players::new(Colour::BOTH.map(|it| (it != self.human).then_some(&machine))),
        };
        let mut record = Record::new(self.game.clone(), players);
        if moves == loaded_moves {
            record.result = self.loaded.result;
        }
        record
    }

    fn save(&mut self, file: &str, replace: bool) -> Result<String> {
        let path = loading::path(file);
        ensure!(
            replace || !path.is_file() || self.last_saved.as_ref() == Some(&path),
            "{file} exists; choose another name, or replace it with `save! {file}`"
        );
        let text = match path
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("sgf"))
        {
            true => record::to_sgf(&self.record()),
            false => record::to_psq(&self.record(), &[]),
        };
        files::write_atomically(&path, text)?;
        self.last_saved = Some(path);
        Ok(format!("Saved {file}.\n"))
    }
}
