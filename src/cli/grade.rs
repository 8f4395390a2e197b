//! `parlor grade`

mod labels;
mod options;
mod report;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use parlor_grader::handout::{self, Language};
use parlor_grader::{Grade, Grader, page};
use parlor_support::aside;
use parlor_support::files::{Destinations, OnEdited, make_folder};
use rayon::prelude::*;

use super::failure::{Failure, Outcome};
use super::progress;

const MOST_DESIGNS: usize = 2000;
/// Of the teacher's own files, which `class/*` takes in too.
const OWN_ENDINGS: [&str; 4] = ["toml", "csv", "json", "html"];

/// Mark students' buzzers against an exercise
#[derive(clap::Args)]
#[command(after_help = "\
It works out each design's ports by itself, and needs Yosys.

Examples:
  parlor grade class/* --clock 50MHz --limit 20
  parlor grade class/* --exercise lab4.toml --csv > marks.csv
  parlor grade --exercise lab4.toml --handout zh > handout.md")]
pub struct Args {
    /// The designs: each a Verilog or VHDL file, a folder or a zip; VHDL needs GHDL
    #[arg(value_name = "FILE", required_unless_present = "handout")]
    designs: Vec<PathBuf>,
    #[command(flatten)]
    options: options::Args,
    /// Print the exercise for the students, and grade nothing
    #[arg(long, value_name = "en|zh", num_args = 0..=1, default_missing_value = "en")]
    #[arg(conflicts_with_all = ["designs", "json", "csv", "html"])]
    handout: Option<Language>,
    /// The folder for the traces of faults, and for the page
    #[arg(long, value_name = "DIR", default_value = "traces")]
    out: PathBuf,
    /// Where the page of marks and faults goes [default: class.html in that folder]
    #[arg(long, value_name = "FILE", value_parser = html_file)]
    html: Option<PathBuf>,
    /// Report as JSON
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a mark sheet for a spreadsheet
    #[arg(long)]
    csv: bool,
}

pub fn run(args: Args) -> Outcome {
    if let Some(language) = args.handout {
        let exercise = args.options.exercise().map_err(Failure::Input)?;
        return Ok(write!(
            io::stdout(),
            "{}",
            handout::markdown(&exercise, language)
        )?);
    }
    let grader = args.options.grader().map_err(Failure::Input)?;
    let paths = designs(&args).map_err(Failure::Input)?;
    Grader::check_tools()?;
    let (labels, bar) = (labels::labels(&paths), progress::bar(paths.len() as u64));
    let grade = |(design, label): (&PathBuf, &String)| {
        let grade = grader.grade(design, &args.out.join(label));
        bar.inc(1);
        grade.with_context(|| format!("stopped at {}, with no marks given", design.display()))
    };
    let labelled = paths.par_iter().zip(&labels).with_max_len(1);
    let grades: Vec<Grade> = labelled.map(grade).collect::<Result<_>>()?;
    drop(bar);

    let designs = Vec::from_iter(paths.iter().map(PathBuf::as_path).zip(&grades));
    let text = match (args.json, args.csv) {
        (true, _) => report::json(&designs, &grader.exercise)?,
        (_, true) => report::mark_sheet(&designs, &grader.exercise)?,
        _ => report::text(&designs).into(),
    };
    // The exit code tells of the designs even when the reader has left early.
    let printed = io::stdout().write_all(&text);
    // One student who is graded again must not take the place of the class.
    let usual_page = match &labels[..] {
        [_] if grades[0].faults.is_empty() => None,
        [label] => Some(format!("{label}.html")),
        _ => Some("class.html".to_owned()),
    };
    let usual_page = usual_page.map(|name| (args.out.join(name), OnEdited::Keep));
    if let Some((path, on_edited)) = args.html.map(|it| (it, OnEdited::Replace)).or(usual_page) {
        write_page(&path, on_edited, &page::html(&designs, &grader))?;
    }
    match grades.iter().filter(|it| !it.unmet().is_empty()).count() {
        0 => Ok(printed?),
        failed => Err(anyhow!("{failed} of {} did not pass", grades.len()).into()),
    }
}

/// After `--html`, a glob's first design would otherwise be written over.
fn html_file(text: &str) -> Result<PathBuf> {
    let ending = Path::new(text).extension().unwrap_or_default();
    ensure!(
        ending.eq_ignore_ascii_case("html"),
        "the page's name must end in .html"
    );
    Ok(text.into())
}

fn write_page(path: &Path, on_edited: OnEdited, html: &str) -> Result<()> {
    path.parent().map(make_folder).transpose()?;
    let mut destinations = Destinations::default();
    destinations.add(path, on_edited, html)?;
    match destinations.commit()?.kept.is_empty() {
        true => aside(format!(
            "The marks and faults are pictured in {}",
            path.display()
        )),
        false => aside(format!(
            "note: {} has been edited, and is kept; name another page with --html",
            path.display()
        )),
    }
    Ok(())
}

fn designs(args: &Args) -> Result<Vec<PathBuf>> {
    ensure!(
        args.designs.len() <= MOST_DESIGNS,
        "give at most {MOST_DESIGNS} designs at a time"
    );
    ensure!(
        !args.out.is_file(),
        "--out names a folder, and {} is a file",
        args.out.display()
    );
    let (mut designs, out) = (Vec::new(), fs::canonicalize(&args.out).ok());
    for design in &args.designs {
        let (name, ending) = (design.display(), design.extension().unwrap_or_default());
        ensure!(
            design.exists() || ending != "csv",
            "{name} is no design; to save a mark sheet, write --csv > {name}"
        );
        ensure!(
            design.is_file() || design.is_dir(),
            "there is no file or folder {name}"
        );
        let is_out = args.designs.len() > 1 && fs::canonicalize(design).ok() == out;
        if is_out
            || design.is_file() && OWN_ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it))
        {
            aside(format!("note: {name} is no design, and is left out"));
        } else {
            designs.push(design.clone());
        }
    }
    ensure!(!designs.is_empty(), "no design is left to grade");
    Ok(designs)
}
