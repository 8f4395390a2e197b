//! `parlor nim HEAP…`

use std::io::{self, IsTerminal, Write};
use std::iter;

use anyhow::{Context, Result, bail, ensure};
use parlor_kit::command::failure::{Failure, Outcome};
use parlor_nim::{Cases, Form, Judge, Lines, Move, Period, Position, Reading, Rules};
use parlor_support::aside;
use parlor_support::text::numbers;
use serde::{Serialize, Serializer};

use super::answerer::{AnswerOptions, Answerer};
use super::explain::{self, winner};
use super::question::Question;
use super::rules::{RuleOptions, with_progress};
use super::{family, verdicts};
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
    pub answer: AnswerOptions,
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
            (self.answer.circuit.port.is_some(), "--port"),
            (self.answer.json, "--json"),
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
    if let Some(form) = options.form() {
        let judge = Judge::new(rules, options.misere).map_err(Failure::Input)?;
        let mut cases = Cases::new(io::stdin().lock(), form, judge).map_err(Failure::Input)?;
        let next = || with_progress(|progress| cases.judge_next(progress)).transpose();
        return verdicts::write(
            iter::from_fn(next),
            Answerer::Software,
            options.answer.json,
            out,
        );
    }
    let heaps = match read(&options).map_err(Failure::Input)? {
        Reading::Heaps(heaps) => heaps,
        Reading::Cases(form, verdicts) => {
            aside(format!(
                "note: read as a judge's input: {} ({}). --heaps takes every number for a heap.",
                form.description(),
                form.option()
            ));
            let verdicts = verdicts.into_iter().map(Ok);
            return verdicts::write(verdicts, Answerer::Software, options.answer.json, out);
        }
    };
    let takes = match rules {
        Rules::Takes(takes) => takes,
        Rules::Game(game) => {
            let solver = family::solver(game, options.misere, &heaps)?;
            return family::judge(&solver, heaps, &options.answer, out);
        }
    };
    let position = Position::new(&heaps, &takes, options.misere).map_err(Failure::Input)?;
    let mut answered_by = Answerer::Software;
    if let Some(question) = Question::fit(&heaps, &takes) {
        let (mut circuit, name) = options.answer.circuit.open()?;
        question.put(&mut *circuit, &position)?;
        answered_by = name;
    }
    if options.answer.json {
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

fn read(options: &Options) -> Result<Reading> {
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
    let reading =
        with_progress(|progress| lines.settle(options.rules.chosen(), options.misere, progress))?;
    ensure!(
        options.answer.circuit.port.is_none() || matches!(reading, Reading::Heaps(_)),
        "this is a judge's input, which software answers; leave out --port, or say --heaps"
    );
    Ok(reading)
}
