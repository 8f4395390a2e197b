//! What `INFO` has said. The manager reads no answer to it, so complaints wait for a move.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use parlor_support::text::quote;

use super::clock::Clock;
use super::listener::Turn;
use crate::{Engine, Game, Limits, Rule};

const USUAL_TIME: Duration = Duration::from_secs(1);
const UNLIMITED_TIME_LEFT: u64 = i32::MAX as u64;
/// In bytes: the program itself, and all of the engine but its table.
const BASIC_MEMORY: u64 = 16_000_000;
/// Shorter turns cannot fill a large table, and lose time on touching its pages.
const LONG_TURN: Duration = Duration::from_secs(3);
const LARGE_TABLE: usize = 8 * Engine::DEFAULT_MEMORY;
const OTHER_RULES: [(u64, &str); 2] = [(8, "caro"), (2, "continuous games")];

#[derive(Default)]
pub struct Settings {
    pub clock: Clock,
    /// About the last value that could not be read.
    pub complaint: Option<String>,
    /// That manager has its own number for renju.
    pub is_for_yixin_board: bool,
    rule_bits: Option<u64>,
    threads: usize,
    memory: Option<u64>,
    depth: Option<u32>,
    nodes: Option<u64>,
}

impl Settings {
    pub fn set(&mut self, key: &str, value: &str) {
        let set: fn(&mut Self, u64) = match key {
            "timeout_turn" => |it, time| it.clock.per_turn = Some(Duration::from_millis(time)),
            "timeout_match" => |it, time| it.clock.per_match = Some(Duration::from_millis(time)),
            "time_left" => |it, time| {
                let left = (time < UNLIMITED_TIME_LEFT).then(|| Duration::from_millis(time));
                it.clock.report(left);
            },
            "max_memory" => |it, bytes| it.memory = limit(bytes),
            "max_depth" => |it, depth| it.depth = limit(depth).and_then(|it| it.try_into().ok()),
            "max_node" => |it, nodes| it.nodes = limit(nodes),
            "thread_num" => |it, threads| it.threads = threads.try_into().unwrap_or(usize::MAX),
            "rule" => |it, bits| it.rule_bits = Some(bits),
            _ => return,
        };
        match value.parse::<i128>() {
            Ok(number) => set(self, number.clamp(0, i64::MAX.into()) as u64),
            Err(_) => {
                let value = quote(value);
                self.complaint = Some(format!("ignored INFO {key}: {value} is not a whole number"));
            }
        }
    }

    pub fn rule(&self) -> Result<Rule> {
        const CHOICES: &str = "send INFO rule 0 (five or more), 1 (exactly five) or 4 (renju)";
        let bits = self.rule_bits.unwrap_or(0);
        let other = OTHER_RULES.iter().find(|(bit, _)| bits & bit != 0);
        match (bits, other) {
            (0, _) => Ok(Rule::Freestyle),
            (1, _) => Ok(Rule::Standard),
            (4 | 5, _) => Ok(Rule::Renju),
            (2, _) if self.is_for_yixin_board => Ok(Rule::Renju),
            (_, Some((_, name))) => bail!("parlor does not play {name}; {CHOICES}"),
            (_, None) => bail!("parlor does not know rule {bits}; {CHOICES}"),
        }
    }

    /// Most managers name the rule only after `START`.
    pub fn likely_rules(&self) -> Vec<Rule> {
        match self.rule_bits {
            Some(_) => self.rule().into_iter().collect(),
            None => Rule::ALL.to_vec(),
        }
    }

    /// The size of the engine's table, in bytes.
    pub fn table(&self) -> Result<usize> {
        let allowed = self.memory.unwrap_or(u64::MAX);
        ensure!(
            allowed >= BASIC_MEMORY,
            "max_memory is {allowed} bytes, and parlor needs {BASIC_MEMORY}"
        );
        let wanted = match self.clock.per_turn {
            Some(turn) if turn >= LONG_TURN => LARGE_TABLE,
            _ => Engine::DEFAULT_MEMORY,
        };
        Ok((allowed - BASIC_MEMORY).min(wanted as u64) as usize)
    }

    /// For a search that starts now.
    pub fn limits(&self, game: &Game, turn: &Turn) -> Limits {
        let empty_points = game.rules().size.area() - game.moves().len();
        let is_endless = self.depth.is_none() && self.nodes.is_none();
        let allowance = self.clock.allowance(empty_points);
        let allowance = allowance.or(is_endless.then_some(USUAL_TIME));
        Limits {
            time: allowance.map(|time| time.saturating_sub(turn.began.elapsed())),
            depth: self.depth,
            nodes: self.nodes,
            stop: Some(turn.stop.clone()),
            threads: self.threads,
            ..Limits::default()
        }
    }
}

/// The protocol writes "no limit" as 0.
fn limit(value: u64) -> Option<u64> {
    (value > 0).then_some(value)
}
