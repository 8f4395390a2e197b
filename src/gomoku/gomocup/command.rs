//! What a manager can say.

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use parlor_support::text::quote;
use parlor_support::text::{self, Line};

use super::position::Owner;
use crate::{Point, Size};

const MOST_STONES: usize = (Size::LONGEST_SIDE as usize).pow(2);

pub enum Command {
    Start(Size),
    /// `START 15 15`, which only Yixin-Board sends.
    YixinStart(Size),
    Restart,
    Begin,
    Turn(Point),
    Play(Point),
    TakeBack(Point),
    Board(Vec<(Point, Owner)>),
    /// `YXBOARD`: a position, but no request to move.
    SetUp(Vec<(Point, Owner)>),
    Swap2(Vec<Point>),
    Info {
        key: String,
        value: String,
    },
    ShowForbidden,
    About,
    Stop,
    End,
    Malformed(Error),
    Unknown(String),
}

#[derive(Default)]
pub struct Parser {
    block: Option<Block>,
}

/// A command that goes on until `DONE`. After a fault its lines are dropped, to give one answer.
struct Block {
    command: Command,
    lines: usize,
}

impl Parser {
    /// In bytes. The longest in real use names a folder.
    pub const LONGEST_LINE: usize = 16_384;

    /// The command that this line completes, if any.
    pub fn take(&mut self, line: &Line) -> Option<Command> {
        let text = text::fold(&line.text);
        let (word, rest) = first_word(&text);
        if word == "end" {
            return Some(Command::End);
        }
        if let Some(block) = &mut self.block {
            if word == "done" {
                return self.block.take().map(|block| block.command);
            }
            block.lines += 1;
            if let Err(error) = block.add(&text, line.is_cut) {
                let place = format!("stone {}", block.lines);
                block.command = Command::Malformed(error.context(place));
            }
            return None;
        }
        let command = match word {
            "board" => Command::Board(Vec::new()),
            "yxboard" => Command::SetUp(Vec::new()),
            "swap2board" => Command::Swap2(Vec::new()),
            // No INFO is ever answered, not even a long one.
            _ if line.is_cut && word != "info" => return Some(Command::Malformed(too_long())),
            _ => return Some(one_line(word, rest).unwrap_or_else(Command::Malformed)),
        };
        self.block = Some(Block { command, lines: 0 });
        None
    }
}

impl Block {
    fn add(&mut self, text: &str, is_cut: bool) -> Result<()> {
        match &mut self.command {
            Command::Malformed(_) => {}
            _ if is_cut => return Err(too_long()),
            _ if self.lines > MOST_STONES => bail!("no board holds so many"),
            Command::Board(stones) | Command::SetUp(stones) => stones.push(stone(text)?),
            Command::Swap2(points) => points.push(point(text)?),
            _ => {}
        }
        Ok(())
    }
}

fn one_line(word: &str, rest: &str) -> Result<Command> {
    Ok(match word {
        "start" => match numbers(&rest.replacen(' ', ",", 1), "") {
            // It gives the width first, but the row first in a point. So we turn the board.
            Ok([width, height]) => Command::YixinStart(Size::new(height, width)?),
            Err(_) => {
                let [side] = numbers(rest, "a size, such as 15")?;
                Command::Start(Size::square(side)?)
            }
        },
        "rectstart" => {
            let [width, height] = numbers(rest, "width,height")?;
            Command::Start(Size::new(width, height)?)
        }
        "restart" => Command::Restart,
        "begin" => Command::Begin,
        "turn" => Command::Turn(point(rest)?),
        "play" => Command::Play(point(rest)?),
        "takeback" => Command::TakeBack(point(rest)?),
        "info" => {
            let (key, value) = first_word(rest);
            let (key, value) = (key.to_owned(), value.to_owned());
            Command::Info { key, value }
        }
        "about" => Command::About,
        "yxshowforbid" => Command::ShowForbidden,
        "yxstop" => Command::Stop,
        _ => Command::Unknown(quote(word)),
    })
}

fn too_long() -> Error {
    anyhow!("the line is over {} bytes long", Parser::LONGEST_LINE)
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn numbers<const N: usize>(text: &str, form: &str) -> Result<[i64; N]> {
    let numbers = text.split(',').map(|number| number.trim().parse().ok());
    let numbers: Option<Vec<i64>> = numbers.collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .with_context(|| format!("expected {form}, not {}", quote(text)))
}

fn point(text: &str) -> Result<Point> {
    let [x, y] = numbers(text, "x,y")?;
    point_at(x, y)
}

fn point_at(x: i64, y: i64) -> Result<Point> {
    Point::new(x, y).with_context(|| format!("{x},{y} is off the board"))
}

fn stone(text: &str) -> Result<(Point, Owner)> {
    let [x, y, field] = numbers(text, "x,y,owner or DONE")?;
    ensure!(field != 3, "parlor does not play continuous games");
    let owner = match field {
        1 => Owner::Brain,
        2 => Owner::Opponent,
        _ => bail!("the owner is 1 (the brain) or 2 (its opponent), not {field}"),
    };
    Ok((point_at(x, y)?, owner))
}
