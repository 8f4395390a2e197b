//! The words for a Nim query, and for what its answer must hold.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, anyhow, bail, ensure};
use parlor_hdl::spec::link::{Answer, Query, SOLVER_HEAPS};

use super::words::Words;

type Reader<T> = fn(&mut Words<'_>) -> Result<T>;

const QUERIES: [(&str, Reader<Query>); 7] = [
    ("x", |words| Ok(Query::LoadX(whole(words, u64::MAX)?))),
    ("y", |words| Ok(Query::LoadY(whole(words, u64::MAX)?))),
    ("heaps", |words| {
        Ok(Query::LoadX(u64::from_le_bytes(one_a_heap(words)?)))
    }),
    ("solve", solve),
    ("stones", |words| {
        whole(words, u64::MAX).map(|zeros| Query::Stones { zeros })
    }),
    ("swap", |_| Ok(Query::SwapStep)),
    ("duplicate", |words| {
        let first = takes_word(words, "first");
        whole(words, u32::MAX).map(|value| Query::Duplicate { first, value })
    }),
];

const FINDINGS: [(&str, Reader<Finding>); 5] = [
    ("won", |_| Ok(Finding::Won(true))),
    ("lost", |_| Ok(Finding::Won(false))),
    ("takes", |words| one_a_heap(words).map(Finding::Takes)),
    ("registers", |words| {
        let pair = (whole(words, u64::MAX)?, whole(words, u64::MAX)?);
        Ok(Finding::Registers(pair))
    }),
    ("duplicate", |words| {
        whole(words, u32::MAX).map(Finding::Duplicate)
    }),
];

pub fn parse(words: &mut Words<'_>) -> Result<Query> {
    words.choose("query", &QUERIES)?(words)
}

fn solve(words: &mut Words<'_>) -> Result<Query> {
    let misere = takes_word(words, "misere") || takes_word(words, "misère");
    let mut max_take = 0;
    if takes_word(words, "max-take") {
        max_take = whole(words, u8::MAX)?;
        ensure!(max_take > 0, "`max-take` must be more than 0");
    }
    Ok(Query::Solve { misere, max_take })
}

pub fn takes_word(words: &mut Words<'_>, wanted: &str) -> bool {
    let found = words.next_as(|word| (word == wanted).then_some(()));
    found.is_some()
}

fn whole<T: FromStr + fmt::Display>(words: &mut Words<'_>, most: T) -> Result<T> {
    words
        .next_as(|word| word.parse().ok())
        .ok_or_else(|| anyhow!("give a whole number from 0 to {most}"))
}

/// Heaps that are left out are 0.
fn one_a_heap(words: &mut Words<'_>) -> Result<[u8; SOLVER_HEAPS]> {
    let mut numbers = [0; SOLVER_HEAPS];
    for number in &mut numbers {
        *number = whole(words, u8::MAX)?;
        if words.peek().is_none() {
            return Ok(numbers);
        }
    }
    bail!("there are at most {SOLVER_HEAPS} heaps")
}

/// One part of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Won(bool),
    Takes([u8; SOLVER_HEAPS]),
    Registers((u64, u64)),
    Duplicate(u32),
}

impl Finding {
    pub fn parse(words: &mut Words<'_>) -> Result<Self> {
        words.choose("answer", &FINDINGS)?(words)
    }

    /// What was heard instead, if this does not hold.
    pub fn contradiction(self, answer: Option<Answer>) -> Option<String> {
        let Some(answer) = answer else {
            return Some("no answer".to_owned());
        };
        let found = match self {
            Self::Won(_) => Self::Won(answer.first_wins),
            Self::Takes(_) => Self::Takes(answer.solution().takes),
            Self::Registers(_) => Self::Registers(answer.registers()),
            Self::Duplicate(_) => Self::Duplicate(answer.duplicate()),
        };
        (found != self).then(|| found.to_string())
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "answer ")?;
        match self {
            Self::Won(true) => write!(out, "won"),
            Self::Won(false) => write!(out, "lost"),
            Self::Takes(takes) => write!(out, "takes {}", takes.map(|n| n.to_string()).join(" ")),
            Self::Registers((x, y)) => write!(out, "registers {x} {y}"),
            Self::Duplicate(value) => write!(out, "duplicate {value}"),
        }
    }
}
