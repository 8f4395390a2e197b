//! Carries out a manager's commands.

use anyhow::{Context, Result, bail, ensure};

use super::command::Command;
use super::listener::Turn;
use super::position::{Owner, Position, coordinates};
use super::settings::Settings;
use crate::{Analysis, Ending, Engine, Game, Limits, Point, Rules, Size, swap};

const ABOUT: &str = concat!(
    r#"name="parlor", version=""#,
    env!("CARGO_PKG_VERSION"),
    '"'
);
const NOT_STARTED: &str = "there is no board yet; send START first";
/// Black's and white's first stones in a Swap2 opening: near a corner, where moving first is worth
/// little. The engine finds the third.
const SWAP2_STONES: [(i64, i64); 2] = [(2, 3), (4, 3)];

#[derive(Default)]
pub struct Brain {
    settings: Settings,
    position: Option<Position>,
    /// With the size of its table.
    engine: Option<(usize, Engine)>,
}

impl Brain {
    /// The lines to send, if the command is one that has an answer.
    pub fn answer(&mut self, command: Command, turn: &Turn) -> Option<String> {
        let answer = self.obey(command, turn);
        answer.unwrap_or_else(|error| Some(format!("ERROR {error:#}")))
    }

    fn obey(&mut self, command: Command, turn: &Turn) -> Result<Option<String>> {
        let answer = match command {
            Command::Start(size) => self.start(size)?,
            Command::YixinStart(size) => {
                self.settings.is_for_yixin_board = true;
                self.start(size)?
            }
            Command::ShowForbidden => {
                self.settings.is_for_yixin_board = true;
                let rule = self.settings.rule()?;
                let points = self.position()?.forbidden(rule)?;
                let digits = |point: &Point| format!("{:02}{:02}", point.x(), point.y());
                format!("FORBID {}.", String::from_iter(points.iter().map(digits)))
            }
            Command::Restart => {
                let size = self.position()?.size();
                self.start(size)?
            }
            Command::Begin => {
                let has_moved = self.position()?.last_owner() == Some(Owner::Brain);
                ensure!(!has_moved, "a game is under way; send RESTART first");
                self.make_move(turn)?
            }
            Command::Turn(point) => {
                self.put(point, Owner::Opponent)?;
                self.make_move(turn)?
            }
            Command::Play(point) => {
                self.put(point, Owner::Brain)?;
                coordinates(point)
            }
            Command::TakeBack(point) => {
                self.position()?.take_back(point)?;
                "OK".to_owned()
            }
            Command::Board(stones) => {
                self.set_up(stones)?;
                self.make_move(turn)?
            }
            Command::Swap2(points) => self.swap2(&points, turn)?,
            Command::SetUp(stones) => {
                self.settings.is_for_yixin_board = true;
                return self.set_up(stones).map(|()| None);
            }
            Command::Info { key, value } => {
                self.settings.set(&key, &value);
                return Ok(None);
            }
            Command::Stop | Command::End => return Ok(None),
            Command::About => ABOUT.to_owned(),
            Command::Malformed(error) => return Err(error),
            Command::Unknown(word) => format!("UNKNOWN there is no command {word}"),
        };
        Ok(Some(answer))
    }

    fn start(&mut self, size: Size) -> Result<String> {
        self.position = Some(Position::new(size, [])?);
        self.settings.clock.new_game();
        // This is off the turn's clock. Too little memory is reported when a move is asked for.
        let rules = self.settings.likely_rules();
        if let Ok(engine) = self.engine() {
            for rule in rules {
                warm_up(engine, Rules { size, rule })?;
            }
            engine.forget();
        }
        Ok("OK".to_owned())
    }

    fn position(&mut self) -> Result<&mut Position> {
        self.position.as_mut().context(NOT_STARTED)
    }

    fn engine(&mut self) -> Result<&mut Engine> {
        let table = self.settings.table()?;
        self.engine.take_if(|(size, _)| *size != table);
        let new = || (table, Engine::new(table));
        Ok(&mut self.engine.get_or_insert_with(new).1)
    }

    /// Fails unless it can go on.
    fn game(&mut self) -> Result<Game> {
        let rule = self.settings.rule()?;
        let game = self.position()?.game(rule)?;
        match game.ending() {
            None => Ok(game),
            Some(Ending::Fouled(foul)) => bail!("the game is over: black made a {foul}"),
            Some(Ending::OnlyFoulsLeft) => bail!("the game is over: black has only fouls left"),
            Some(Ending::Drawn) => bail!("the game is over: the board is full"),
            Some(Ending::Won { line, .. }) => {
                bail!("the game is over: {} make a row", listed(line))
            }
        }
    }

    fn put(&mut self, point: Point, owner: Owner) -> Result<()> {
        self.game()?;
        self.position()?.put(point, owner)
    }

    fn set_up(&mut self, stones: impl IntoIterator<Item = (Point, Owner)>) -> Result<()> {
        let position = self.position()?;
        *position = Position::new(position.size(), stones)?;
        Ok(())
    }

    fn make_move(&mut self, turn: &Turn) -> Result<String> {
        let analysis = self.think(turn)?;
        self.position()?.put(analysis.best, Owner::Brain)?;
        Ok(self.messages(&analysis) + &coordinates(analysis.best))
    }

    fn think(&mut self, turn: &Turn) -> Result<Analysis> {
        self.search(turn, |engine, game, limits| {
            engine.think(game, limits, |_| ())
        })
    }

    fn search<T>(
        &mut self,
        turn: &Turn,
        search: impl FnOnce(&mut Engine, &Game, &Limits) -> Option<T>,
    ) -> Result<T> {
        let game = self.game()?;
        // Making an engine takes time, so the limits are worked out after it.
        self.engine()?;
        let limits = self.settings.limits(&game, turn);
        let found = search(self.engine()?, &game, &limits);
        self.settings.clock.spend(turn.began.elapsed());
        found.context("the engine found no move")
    }

    fn messages(&mut self, analysis: &Analysis) -> String {
        let complaint = self.settings.complaint.take();
        let complaint = complaint.map_or_else(String::new, |text| format!("MESSAGE {text}\n"));
        let Analysis {
            depth,
            score,
            nodes,
            elapsed,
            line,
            ..
        } = analysis;
        let speed = u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1);
        format!(
            "{complaint}MESSAGE depth {depth} score {score} nodes {nodes} speed {speed} line {}\n",
            listed(line)
        )
    }

    /// The brain never adds two stones and hands the choice back: choosing is worth more.
    fn swap2(&mut self, points: &[Point], turn: &Turn) -> Result<String> {
        let count = points.len();
        ensure!(
            matches!(count, 0 | 3 | 5),
            "SWAP2BOARD takes 0, 3 or 5 stones, not {count}"
        );
        if points.is_empty() {
            return self.open_swap2(turn);
        }
        self.set_up(by_turns(points, [Owner::Opponent, Owner::Brain]))?;
        let analysis = self.think(turn)?;
        let choice = if swap::is_wanted(&analysis) {
            self.set_up(by_turns(points, [Owner::Brain, Owner::Opponent]))?;
            "SWAP".to_owned()
        } else {
            self.position()?.put(analysis.best, Owner::Brain)?;
            coordinates(analysis.best)
        };
        Ok(self.messages(&analysis) + &choice)
    }

    fn open_swap2(&mut self, turn: &Turn) -> Result<String> {
        let stones = SWAP2_STONES.into_iter();
        let mut points: Vec<_> = stones.filter_map(|(x, y)| Point::new(x, y)).collect();
        self.set_up(by_turns(&points, [Owner::Brain, Owner::Opponent]))?;
        let third = self.search(turn, swap::evenest_move)?;
        self.position()?.put(third, Owner::Brain)?;
        points.push(third);
        Ok(listed(&points))
    }
}

/// The engine builds a rule's look-up tables in its first search, which would overrun a short turn.
fn warm_up(engine: &mut Engine, rules: Rules) -> Result<()> {
    let game = Game::replay(rules, &[rules.size.centre()])?;
    let limits = Limits {
        nodes: Some(1),
        ..Limits::default()
    };
    engine.think(&game, &limits, |_| ());
    Ok(())
}

fn by_turns(points: &[Point], owners: [Owner; 2]) -> impl Iterator<Item = (Point, Owner)> {
    points.iter().copied().zip(owners.into_iter().cycle())
}

fn listed(points: &[Point]) -> String {
    let names: Vec<_> = points.iter().copied().map(coordinates).collect();
    names.join(" ")
}
