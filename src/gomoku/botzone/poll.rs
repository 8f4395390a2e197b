//! What a poll of the local-AI API brings. No error here quotes the site, which might echo the
//! secret.

use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};

const LONGEST_ID: usize = 256;

/// Safe in a header's name and on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MatchId(String);

#[derive(Debug, PartialEq)]
pub struct Poll {
    /// Each match's newest request, as it came.
    pub requests: Vec<(MatchId, String)>,
    pub results: Vec<(MatchId, MatchResult)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchResult {
    Won,
    Drawn,
    Lost,
    Aborted,
}

impl MatchId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for MatchId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let is_id = is_plain && (1..=LONGEST_ID).contains(&text.len());
        ensure!(is_id, "a match's id is not letters and digits");
        Ok(Self(text.to_owned()))
    }
}

impl MatchResult {
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Drawn => "drawn",
            Self::Lost => "lost",
            Self::Aborted => "aborted",
        }
    }
}

impl FromStr for Poll {
    type Err = Error;

    fn from_str(body: &str) -> Result<Self> {
        let mut lines = body.lines().map(str::trim);
        let mut line = || lines.next().context("it stops short");
        let count = |word: &str| word.parse::<u32>().ok();
        let counts = line()?.split_once(' ');
        let counts = counts.and_then(|(first, second)| count(first).zip(count(second)));
        let (requests, results) = counts.context("it does not start with two counts")?;
        let requests = (0..requests).map(|_| Ok((line()?.parse()?, line()?.to_owned())));
        let requests = requests.collect::<Result<_>>()?;
        let results = (0..results).map(|_| result(line()?));
        let results = results.collect::<Result<_>>()?;
        Ok(Self { requests, results })
    }
}

fn result(line: &str) -> Result<(MatchId, MatchResult)> {
    let mut words = line.split_whitespace();
    let id = words.next().unwrap_or_default().parse()?;
    let numbers: Option<Vec<f64>> = words.map(|word| word.parse().ok()).collect();
    let match_result = numbers.as_deref().and_then(match_result);
    Ok((
        id,
        match_result.context("a result is not a seat and its scores")?,
    ))
}

/// From our seat, the number of players, and each one's score.
fn match_result(numbers: &[f64]) -> Option<MatchResult> {
    let ([seat, _], scores) = numbers.split_first_chunk()?;
    if scores.is_empty() {
        return Some(MatchResult::Aborted);
    }
    let ours = *scores.get(*seat as usize)?;
    let as_good = scores.iter().filter(|&&score| score >= ours).count();
    Some(match as_good {
        _ if scores.iter().any(|&score| score > ours) => MatchResult::Lost,
        1 => MatchResult::Won,
        _ => MatchResult::Drawn,
    })
}
