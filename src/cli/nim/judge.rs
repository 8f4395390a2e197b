//! `parlor nim HEAP…`

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, bail, ensure};
use parlor_hdl::spec::link::SOLVER_HEAPS;
use parlor_link::nim::{Evaluation, NimCircuit};
use parlor_nim::{Move, Period, Position, Takes};
use parlor_support::text::numbers;
use serde::{Serialize, Serializer};

use super::answerer::{Answerer, Circuit};
use super::cases::{Form, Judge};
use super::explain::{self, winner};
use super::reading::{Lines, Reading};
use super::rules::{self, RuleOptions, Rules};
use super::{cases, family};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::json::write_json;

const NO_HEAPS: &str = "no heaps; give them as in `parlor nim 3 4 5`, or on standard input";

#[derive(clap::Args)]
pub struct Options {
    /// The stones in each heap [default: read them from standard input]
    #[arg(value_name = "HEAP", allow_negative_numbers = true)]
    heaps: Vec<String>,
    /// Whoever makes the last move loses
    #[arg(long)]
    pub misere: bool,
    #[command(flatten)]
    pub rules: RuleOptions,
    /// Standard input is a count of cases, and for each a count of heaps and the heaps
    #[arg(long, group = "form", conflicts_with_all = ["heaps", "port"])]
    cases: bool,
    /// Standard input is a count of heaps, and the heaps
    #[arg(long, group = "form", conflicts_with_all = ["heaps", "port"])]
    one_case: bool,
    /// Standard input is such cases, until a 0 or the end
    #[arg(long, group = "form", conflicts_with_all = ["heaps", "port"])]
    until_zero: bool,
    /// Every number on standard input is a heap [default: tell the form by the lines]
    #[arg(long = "heaps", group = "form")]
    all_heaps: bool,
    #[command(flatten)]
    pub circuit: Circuit,
    /// Report as JSON
    #[arg(long)]
    pub json: bool,
}

impl Options {
    fn form(&self) -> Option<Form> {
        let forms = [
            (self.cases, Form::Counted),
            (self.one_case, Form::OneCase),
            (self.until_zero, Form::UntilZero),
        ];
        (forms.into_iter()).find_map(|(is_given, form)| is_given.then_some(form))
    }

    /// Those that a subcommand has not taken over.
    pub fn refuse_any(&self, subcommand: &str) -> Result<()> {
        let flags = [
            (!self.heaps.is_empty(), "a heap before it"),
            (self.misere, "--misere"),
            (self.all_heaps, "--heaps"),
            (self.circuit.port.is_some(), "--port"),
            (self.json, "--json"),
        ];
        let given = flags
            .into_iter()
            .find_map(|(is_given, name)| is_given.then_some(name));
        match given
            .or(self.form().map(Form::option))
            .or(self.rules.given())
        {
            Some(name) => bail!("`nim {subcommand}` does not take {name}"),
            None => Ok(()),
        }
    }
}

#[derive(Serialize)]
struct Report<'a> {
    winner: &'static str,
    r#move: Option<Move>,
    nim_sum: u64,
    period: Option<Period>,
    answered_by: Answerer,
    #[serde(serialize_with = "stream_moves")]
    winning_moves: &'a Position<'a>,
}

fn stream_moves<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(position.winning_moves())
}

pub fn run(options: Options, out: &mut impl Write) -> Outcome {
    let rules = options.rules.chosen();
    let judge = || Judge::new(rules.clone(), options.misere);
    if let Some(form) = options.form() {
        return cases::run(form, judge().map_err(Failure::Input)?, options.json, out);
    }
    let heaps = match read(&options, judge).map_err(Failure::Input)? {
        Reading::Heaps(heaps) => heaps,
        Reading::Cases(form, verdicts) => {
            let _ = writeln!(
                io::stderr(),
                "note: read as a judge's input: {} ({}). --heaps takes every number for a heap.",
                form.description(),
                form.option()
            );
            return cases::write_all(verdicts.into_iter().map(Ok), options.json, out);
        }
    };
    let takes = match rules {
        Rules::Takes(takes) => takes,
        Rules::Game(game) => {
            let solver = family::solver(game, options.misere, &heaps)?;
            return family::judge(&solver, heaps, &options.circuit, options.json, out);
        }
    };
    let position = Position::new(&heaps, &takes, options.misere).map_err(Failure::Input)?;
    let mut answered_by = Answerer::Software;
    if let Some(question) = Question::fit(&heaps, &takes) {
        let (mut circuit, name) = options.circuit.open()?;
        question.put(&mut *circuit, &position)?;
        answered_by = name;
    }
    if options.json {
        let report = Report {
            winner: winner(position.first_wins()),
            r#move: position.winning_moves().next(),
            nim_sum: position.nim_sum,
            period: position.grundy.period(),
            answered_by,
            winning_moves: &position,
        };
        return Ok(write_json(out, &report)?);
    }
    explain::write(out, &position, &takes)?;
    Ok(answered_by.sign(out)?)
}

fn read(options: &Options, judge: impl FnOnce() -> Result<Judge>) -> Result<Reading> {
    let words = &options.heaps;
    if !words.is_empty() && *words != ["-"] {
        let heap = |(word, place): (&String, usize)| {
            numbers::argument(word).with_context(|| format!("heap {place}"))
        };
        let heaps = words.iter().zip(1..).map(heap);
        return heaps.collect::<Result<_>>().map(Reading::Heaps);
    }
    ensure!(!words.is_empty() || !io::stdin().is_terminal(), NO_HEAPS);
    let lines = Lines::read(io::stdin().lock())?;
    ensure!(!lines.numbers.is_empty(), NO_HEAPS);
    if options.all_heaps {
        return Ok(Reading::Heaps(lines.numbers));
    }
    let reading = lines.settle(judge)?;
    ensure!(
        options.circuit.port.is_none() || matches!(reading, Reading::Heaps(_)),
        "this is a judge's input, which software answers; leave out --port, or say --heaps"
    );
    Ok(reading)
}

/// A position that fits the circuit.
pub struct Question {
    heaps: Vec<u8>,
    max_take: u8,
}

impl Question {
    pub fn fit(heaps: &[u64], takes: &Takes) -> Option<Self> {
        let bytes = heaps.iter().map(|&heap| u8::try_from(heap).ok());
        Some(Self {
            max_take: rules::circuit_limit(takes)?,
            heaps: (heaps.len() <= SOLVER_HEAPS).then(|| bytes.collect::<Option<_>>())??,
        })
    }

    /// Fails unless the circuit's verdict, moves and nim-sum are all those of `position`, so that
    /// the working which software prints is the working of the circuit's answer.
    pub fn put(&self, circuit: &mut dyn NimCircuit, position: &Position) -> Result<()> {
        let evaluation = circuit.solve(&self.heaps, position.misere, self.max_take)?;
        let Evaluation {
            first_wins,
            gates: [.., nim_sum],
            ..
        } = evaluation;
        let moves = evaluation.winning_moves.iter().map(|found| Move {
            heap: found.heap,
            take: found.take.into(),
        });
        ensure!(
            first_wins == position.first_wins()
                && u64::from(nim_sum) == position.nim_sum
                && moves.eq(position.winning_moves()),
            "software disagrees with the circuit, which says {evaluation:?}"
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use parlor_link::nim::SimulatedCircuit;
    use parlor_nim::first_wins_stones;
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn circuit_and_software_agree_on_positions_and_stones() {
        let mut random = ChaCha8Rng::seed_from_u64(5);
        let mut circuit = SimulatedCircuit::default();
        // Enough queries for the link's tag to wrap round.
        for _ in 0..60 {
            let most = [1, 3, 20, 255][random.random_range(0..4)];
            let count = random.random_range(1..=SOLVER_HEAPS);
            let heaps = Vec::from_iter((0..count).map(|_| random.random_range(0..=most)));
            let takes = match [0, 1, 2, 5, 100, 255, 256][random.random_range(0..7)] {
                0 => Takes::Any,
                limit => Takes::UpTo(limit),
            };
            let position = Position::new(&heaps, &takes, random.random()).unwrap();
            let question = Question::fit(&heaps, &takes).unwrap();
            let outcome = question.put(&mut circuit, &position);
            assert!(outcome.is_ok(), "{heaps:?}, {takes:?}: {outcome:?}");

            let base = [0, u32::MAX.into(), u64::MAX - 3][random.random_range(0..3)];
            let counts = [(); 3].map(|()| base + random.random_range(0..=3));
            let answer = circuit.stones(counts).unwrap();
            assert_eq!(answer, first_wins_stones(counts), "{counts:?}");
        }
    }

    #[test]
    fn answer_to_another_position_is_not_passed_on() {
        let position = Position::new(&[3, 4, 5], &Takes::Any, false).unwrap();
        let other = Question::fit(&[4, 3, 5], &Takes::Any).unwrap();
        let outcome = other.put(&mut SimulatedCircuit::default(), &position);
        assert!(outcome.is_err());
    }
}
