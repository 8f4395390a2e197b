//! What Botzone sends a bot, as JSON or in its simple form.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use parlor_support::text::{Lines, quote};
use serde_json::{Deserializer, Value, json};

use crate::Point;

/// In bytes. A full board's history takes 4,000, and the site may add stored data.
const LONGEST_LINE: usize = 2_000_000;
/// A game has at most 114.
const MOST_TURNS: i64 = 2000;

/// A move as the site writes it, which need not be on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub x: i64,
    pub y: i64,
}

#[derive(Clone, Copy)]
pub enum Form {
    Json,
    Simple,
}

pub enum Request {
    /// Both players' moves by turns, with the opponent's first and last.
    History(Vec<Move>),
    /// The opponent's reply to our last answer.
    Next(Move),
}

impl Move {
    /// "You start" as a game's first request, and a swap anywhere later.
    pub const PASS: Self = Self { x: -1, y: -1 };

    #[cfg(feature = "local-ai")]
    pub fn read(text: &str) -> Result<(Self, Form)> {
        match Form::of(text) {
            Form::Json => Ok((Self::from_json(&text.parse()?)?, Form::Json)),
            Form::Simple => Ok((Self::from_simple(text)?, Form::Simple)),
        }
    }

    pub fn write(self, form: Form) -> String {
        match form {
            Form::Json => self.to_json().to_string(),
            Form::Simple => format!("{} {}", self.x, self.y),
        }
    }

    pub fn to_json(self) -> Value {
        json!({"x": self.x, "y": self.y})
    }

    fn from_json(value: &Value) -> Result<Self> {
        let (Some(x), Some(y)) = (value["x"].as_i64(), value["y"].as_i64()) else {
            let found = quote(&value.to_string());
            bail!(r#"expected whole numbers, as in {{"x":7,"y":7}}, not {found}"#);
        };
        Ok(Self { x, y })
    }

    fn from_simple(text: &str) -> Result<Self> {
        match numbers(text).as_deref() {
            Some(&[x, y]) => Ok(Self { x, y }),
            _ => bail!("expected a move such as 7 7, not {}", quote(text)),
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        let (x, y) = (point.x().into(), point.y().into());
        Self { x, y }
    }
}

impl Form {
    fn of(text: &str) -> Self {
        match text.starts_with('{') {
            true => Self::Json,
            false => Self::Simple,
        }
    }
}

pub struct Requests<'a> {
    input: Lines<'a>,
    /// Lines of stored data may follow a simple history, and nothing marks their end.
    may_be_data: bool,
}

impl<'a> Requests<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self {
            input: Lines::new(input),
            may_be_data: false,
        }
    }

    /// Reads no further than the request, since the site may leave the input open.
    pub fn read(&mut self) -> Result<Option<(Request, Form)>> {
        while let Some(text) = self.line()? {
            if self.may_be_data && !text.starts_with(|first| matches!(first, '0'..='9' | '-')) {
                continue;
            }
            self.may_be_data = false;
            let form = Form::of(&text);
            let request = match form {
                Form::Json => json_request(&self.json(&text)?)?,
                Form::Simple => self.simple_request(&text)?,
            };
            return Ok(Some((request, form)));
        }
        Ok(None)
    }

    /// The site sends one line, but a request that someone has indented goes on after `first_line`.
    fn json(&mut self, first_line: &str) -> Result<Value> {
        let rest = self.input.rest().take(LONGEST_LINE as u64);
        let text = first_line.as_bytes().chain(&b"\n"[..]).chain(rest);
        let value = Deserializer::from_reader(text).into_iter().next();
        let fault = || format!("the request is not JSON of at most {LONGEST_LINE} bytes");
        value.with_context(fault)?.with_context(fault)
    }

    fn simple_request(&mut self, text: &str) -> Result<Request> {
        let turn = match numbers(text).as_deref() {
            Some(&[x, y]) => return Ok(Request::Next(Move { x, y })),
            Some(&[turn @ 1..=MOST_TURNS]) => turn,
            _ => bail!(
                "expected a JSON object, or a turn's number from 1 to {MOST_TURNS}, not {}",
                quote(text)
            ),
        };
        let count = 2 * turn - 1;
        let read_move = |number| {
            let place = || format!("move {number} of the {count} that turn {turn} needs");
            let text = self.line()?.context("the input ends here");
            text.and_then(|text| Move::from_simple(&text))
                .with_context(place)
        };
        let moves = (1..=count).map(read_move).collect::<Result<_>>()?;
        self.may_be_data = true;
        Ok(Request::History(moves))
    }

    fn line(&mut self) -> Result<Option<String>> {
        let line = self
            .input
            .filled_line(LONGEST_LINE)
            .context("cannot read the input")?;
        let is_cut = line.as_ref().is_some_and(|line| line.is_cut);
        ensure!(!is_cut, "a line is over {LONGEST_LINE} bytes long");
        Ok(line.map(|line| line.text))
    }
}

fn json_request(value: &Value) -> Result<Request> {
    if value.get("x").is_some() {
        return Ok(Request::Next(Move::from_json(value)?));
    }
    let list = |key: &str| {
        let list = value[key].as_array();
        list.with_context(|| format!("the input has no list of {key}"))
    };
    let (requests, responses) = (list("requests")?, list("responses")?);
    ensure!(
        requests.len() == responses.len() + 1,
        "there must be one more request than responses, not {} and {}",
        requests.len(),
        responses.len()
    );
    let read_move = |index: usize| {
        let value = &[requests, responses][index % 2][index / 2];
        Move::from_json(value).with_context(|| format!("move {}", index + 1))
    };
    let moves = (0..requests.len() + responses.len()).map(read_move);
    Ok(Request::History(moves.collect::<Result<_>>()?))
}

fn numbers(text: &str) -> Option<Vec<i64>> {
    let words = text.split_whitespace();
    words.map(|word| word.parse().ok()).collect()
}
