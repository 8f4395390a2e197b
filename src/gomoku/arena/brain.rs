//! The manager's side of the Gomocup protocol.

use std::thread;
use std::time::{Duration, Instant};

use super::answer::Answer;
use super::clock::{Clock, Control};
use super::fault::{Fault, FaultKind, quote};
use super::process::Process;
use crate::{Game, Point, Rule, Rules};

/// What Gomocup allows.
const MEMORY_BYTES: u64 = 350 << 20;
/// The protocol's `time_left` in a game with no clock.
const UNLIMITED: u128 = i32::MAX as u128;
const TIME_TO_EXIT: Duration = Duration::from_secs(1);
/// Rapfi drops the start of a command that follows its move any sooner.
const REST_AFTER_MOVE: Duration = Duration::from_millis(15);

pub struct Brain {
    process: Process,
    rules: Rules,
    /// The stones on its board.
    known: Vec<Point>,
    /// When it is ready for the next request.
    rested: Instant,
}

#[derive(Debug, PartialEq, Eq)]
enum Reply<'a> {
    Ok,
    Move(Point),
    Suggest(Point),
    Message(&'a str),
    Debug,
    Unknown,
    Error,
    /// Two numbers that no board has room for.
    OffBoard,
    Other,
}

impl Brain {
    pub fn start(process: Process, rules: Rules, control: &Control) -> Result<Self, Fault> {
        let request = match (rules.size.width(), rules.size.height()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        };
        let mut brain = Self {
            process,
            rules,
            known: Vec::new(),
            rested: Instant::now(),
        };
        brain.command(request, control)?;
        Ok(brain)
    }

    /// Whether it is ready for a new game. The command is optional in the protocol.
    pub fn restart(&mut self, rules: Rules, control: &Control) -> bool {
        self.known.clear();
        rules == self.rules && self.command("RESTART".into(), control).is_ok()
    }

    pub fn answer(&mut self, game: &Game, clock: &Clock) -> Result<Answer, Fault> {
        let mut request = match self.known.is_empty() {
            true => settings(self.rules.rule, &clock.control),
            false => Vec::new(),
        };
        let left = clock.left().map_or(UNLIMITED, |left| left.as_millis());
        request.push(format!("INFO time_left {left}"));
        request.extend(position(game, &self.known));
        self.ask(&request);

        let mut messages = Vec::new();
        let mut allowed = clock.allowed();
        let mut before_suggesting = None;
        let mut stray_line = None;
        loop {
            let heard = self.process.line(allowed);
            let (line, elapsed) = heard.map_err(|fault| fault.after(stray_line.as_deref()))?;
            match reply(&line) {
                Reply::Move(point) => {
                    self.known = [game.moves(), &[point]].concat();
                    self.rested = Instant::now() + REST_AFTER_MOVE;
                    return Ok(Answer {
                        point,
                        elapsed: elapsed + before_suggesting.unwrap_or_default(),
                        messages,
                    });
                }
                Reply::Suggest(point) if before_suggesting.is_none() => {
                    before_suggesting = Some(elapsed);
                    allowed -= elapsed;
                    self.process.ask(&[format!("PLAY {}", pair(point))]);
                }
                Reply::Message(message) => messages.push(message.to_owned()),
                // Some engines answer `INFO`, though they should not.
                Reply::Debug | Reply::Unknown | Reply::Ok => {}
                Reply::Error => return Err(refusal(&line)),
                // Such as the tail of a message of PentaZen's, which a raw byte has split.
                Reply::Other => stray_line = Some(line),
                Reply::Suggest(_) | Reply::OffBoard => {
                    let detail = format!("{} is not a point on the board", quote(&line));
                    return Err(FaultKind::IllegalMove.because(detail));
                }
            }
        }
    }

    /// Lets it exit by itself. Merely dropping a brain kills it.
    pub fn end(mut self) {
        self.ask(&["END".into()]);
        while self.process.line(TIME_TO_EXIT).is_ok() {}
    }

    fn ask(&mut self, lines: &[String]) {
        thread::sleep(self.rested.saturating_duration_since(Instant::now()));
        self.process.ask(lines);
    }

    fn command(&mut self, request: String, control: &Control) -> Result<(), Fault> {
        self.ask(&[request]);
        loop {
            let (line, _) = self.process.line(control.start_up + control.tolerance)?;
            match reply(&line) {
                Reply::Ok => return Ok(()),
                Reply::Error | Reply::Unknown => return Err(refusal(&line)),
                // A banner, perhaps.
                _ => {}
            }
        }
    }
}

fn refusal(line: &str) -> Fault {
    FaultKind::Crash.because(format!("it answered {}", quote(line)))
}

fn settings(rule: Rule, control: &Control) -> Vec<String> {
    let game_time = control.game_time.unwrap_or_default();
    let rule_bits = match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
    };
    let settings = [
        ("rule", Some(rule_bits)),
        ("timeout_turn", Some(control.move_time.as_millis())),
        ("timeout_match", Some(game_time.as_millis())),
        ("max_memory", Some(MEMORY_BYTES.into())),
        ("game_type", Some(1)),
        ("thread_num", Some(control.threads as u128)),
        ("max_node", control.nodes.map(u128::from)),
        ("max_depth", control.depth.map(u128::from)),
    ];
    let line = |(key, value): (&str, Option<u128>)| Some(format!("INFO {key} {}", value?));
    settings.into_iter().filter_map(line).collect()
}

/// The shortest request for a move that brings the brain's board up to date.
fn position(game: &Game, known: &[Point]) -> Vec<String> {
    match game.moves().split_last() {
        None => vec!["BEGIN".into()],
        Some((&last, earlier)) if earlier == known => vec![format!("TURN {}", pair(last))],
        Some(_) => {
            let stones = game.stones().map(|(point, colour)| {
                let owner = if colour == game.to_move() { 1 } else { 2 };
                format!("{},{owner}", pair(point))
            });
            let lines = ["BOARD".into()].into_iter().chain(stones);
            lines.chain(["DONE".into()]).collect()
        }
    }
}

fn pair(point: Point) -> String {
    format!("{},{}", point.x(), point.y())
}

fn reply(line: &str) -> Reply<'_> {
    let point = |text: &str, reply: fn(Point) -> Reply<'static>| {
        let (x, y) = text.split_once(',')?;
        let point = Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?);
        Some(point.map_or(Reply::OffBoard, reply))
    };
    let rest = line.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    match line[..line.len() - rest.len()]
        .to_ascii_uppercase()
        .as_str()
    {
        "" => point(rest, Reply::Move).unwrap_or(Reply::Other),
        "SUGGEST" => point(rest, Reply::Suggest).unwrap_or(Reply::Other),
        "OK" => Reply::Ok,
        "MESSAGE" => Reply::Message(rest.trim_start()),
        "DEBUG" => Reply::Debug,
        "UNKNOWN" => Reply::Unknown,
        "ERROR" => Reply::Error,
        _ => Reply::Other,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn replies_are_read_in_any_case_and_spacing() {
        let point = Point::new(3, 12).unwrap();
        for (line, expected) in [
            ("3 , 12", Reply::Move(point)),
            ("suggest 3,12", Reply::Suggest(point)),
            ("Message\tdepth 9", Reply::Message("depth 9")),
            ("ERROR: no", Reply::Error),
            ("-1,-1", Reply::OffBoard),
            ("3,12,1", Reply::Other),
            ("259,12", Reply::OffBoard),
        ] {
            assert_eq!(reply(line), expected, "{line}");
        }
    }

    proptest! {
        #![proptest_config(parlor_testing::seeded::cases(500))]

        #[test]
        fn only_two_numbers_make_a_move(line in "(ok|suggest|-?[0-9]{1,21}|[0-9],[0-9]|,| |\\PC){0,4}") {
            if let Reply::Move(_) = reply(&line) {
                prop_assert_eq!(line.matches(',').count(), 1);
                prop_assert!(!line.contains(char::is_alphabetic));
            }
        }
    }
}
