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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn verdict_is_from_our_seat() {
        let body = "0 5\r\na 0 2 2 0\r\nb 1 2 2 0\r\nc 1 2 1 1\r\nd 1 0\r\ne 2 3 0.5 -1 1.5\r\n";
        let results = body.parse::<Poll>().unwrap().results.into_iter();
        let verdicts: Vec<_> = results.map(|(_, match_result)| match_result).collect();
        use MatchResult::*;
        assert_eq!(verdicts, [Won, Lost, Drawn, Aborted, Won]);
    }

    proptest! {
        #![proptest_config(parlor_testing::seeded::cases(500))]

        #[test]
        fn any_poll_is_read_or_refused_without_quoting_it(
            body in "([0-2]|[0-9]{1,12}) [0-2]\n((SECRET|\\PC{0,3})( (-?[0-2]|nan|1e99|SECRET)){0,5}\n){0,5}"
        ) {
            if let Err(error) = body.parse::<Poll>() {
                let message = format!("{error:#}");
                prop_assert!(!message.contains("SECRET"));
            }
        }
    }
}
