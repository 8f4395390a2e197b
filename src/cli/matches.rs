//! `parlor matches`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use parlor_console::export::{self, Cell, Report, Sheet, Summary};
use parlor_console::referee::preset_name;
use parlor_console::store::{Archive, DEFAULT_FILE, MatchId, StoredMatch};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::failure::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  parlor matches                     list them, newest first
  parlor matches --csv > list.csv    the same for a spreadsheet

Add a number from that list for the match's scores and statistics.
This works while a console has the database open.";

/// List the console's matches, or show or export one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number of a match [default: list them all]
    #[arg(value_name = "MATCH")]
    id: Option<MatchId>,
    /// The match database
    #[arg(long, value_name = "FILE", default_value = DEFAULT_FILE)]
    db: PathBuf,
    /// Report as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    let open = || Archive::open(&args.db).map_err(Failure::Input);
    // Another name that is missing is more likely a slip than a fresh start.
    let is_fresh_folder = args.db.as_os_str() == DEFAULT_FILE && !args.db.try_exists()?;
    let output = match args.id {
        None if is_fresh_folder => list(&[], &args)?,
        None => list(&open()?.list().map_err(Failure::Input)?, &args)?,
        Some(id) => {
            let missing = || anyhow!("{} has no match {id}", args.db.display());
            let stored = open()?.load(id).and_then(|found| found.ok_or_else(missing));
            show(&stored.map_err(Failure::Input)?, &args)?
        }
    };
    Ok(io::stdout().write_all(&output)?)
}

fn list(matches: &[StoredMatch], args: &Args) -> Result<Vec<u8>> {
    if args.json {
        json(&matches.iter().map(Summary::of).collect::<Vec<_>>())
    } else if args.csv {
        Sheet::of_matches(matches).csv()
    } else if matches.is_empty() {
        let file = args.db.display();
        Ok(format!("No matches yet. `parlor console` keeps them in {file}.\n").into())
    } else {
        Ok(table(&Sheet::of_matches(matches)).into())
    }
}

fn show(stored: &StoredMatch, args: &Args) -> Result<Vec<u8>> {
    if args.json {
        return json(&Report::of(stored));
    }
    let players = Sheet::of_players(stored);
    if args.csv {
        return players.csv();
    }
    let (setup, finished) = (stored.books.setup(), stored.books.is_finished());
    let heading = format!("Match {}  {}", stored.id, setup.title);
    let text = format!(
        "{}\n{}, started {}, {}\n{}\n\n{}",
        heading.trim_end(),
        preset_name(setup.preset),
        stored.started,
        if finished { "finished" } else { "open" },
        export::score_line(stored),
        table(&players)
    );
    Ok(text.into())
}

fn json(value: &impl Serialize) -> Result<Vec<u8>> {
    Ok((serde_json::to_string_pretty(value)? + "\n").into())
}

/// Columns line up by their width on a terminal, where a Chinese character takes two places.
fn table(sheet: &Sheet) -> String {
    let mut lines = vec![String::new(); sheet.rows.len() + 1];
    for (column, heading) in sheet.headings.iter().enumerate() {
        let cells = || sheet.rows.iter().map(|row| &row[column]);
        let is_numeric = cells().all(|cell| matches!(cell, Cell::Number(_)));
        let mut texts = vec![heading.to_string()];
        texts.extend(cells().map(|cell| match cell {
            Cell::Text(text) => text.clone(),
            Cell::Number(number) => number.to_string(),
        }));
        let width = texts.iter().map(|text| text.width()).max().unwrap_or(0);
        for (line, text) in lines.iter_mut().zip(texts) {
            let padding = " ".repeat(width - text.width());
            *line += &match is_numeric {
                true => format!("{padding}{text}  "),
                false => format!("{text}{padding}  "),
            };
        }
    }
    lines
        .iter()
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect()
}
