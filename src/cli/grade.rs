//! `parlor grade`

mod options;
mod pace;
mod report;

use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use parlor_classroom::grade::{Grade, Grader, Trust};
use parlor_support::confinement;
use rayon::prelude::*;

use super::failure::{Failure, Outcome};
use pace::Pace;

const MOST_DESIGNS: usize = 2000;

/// Check students' Verilog buzzers against the six requirements
#[derive(clap::Args)]
#[command(after_help = "\
The system confines each design: it reads only its own file or folder, and changes nothing.

Examples:
  parlor grade class/*.v --clock 10kHz
  parlor grade class/*/ --clock 10kHz --csv > marks.csv
  parlor grade quiz.v --clock 1kHz --top quiz --port clock=clk,reset=rst_n --active-low rst_n")]
pub struct Args {
    /// The designs: each a Verilog file, or a folder of them
    #[arg(value_name = "FILE", required = true)]
    designs: Vec<PathBuf>,
    #[command(flatten)]
    exercise: options::Args,
    /// The folder for the traces of faults
    #[arg(long, value_name = "DIR", default_value = "traces")]
    out: PathBuf,
    /// Run the designs unconfined, with your own rights. Only Linux can grade without this
    #[arg(long)]
    trust: bool,
    /// Report as JSON
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a mark sheet for a spreadsheet
    #[arg(long)]
    csv: bool,
}

pub fn run(args: Args) -> Outcome {
    let exercise = args.exercise.read().map_err(Failure::Input)?;
    check_paths(&args).map_err(Failure::Input)?;
    let trust = trust(&args).map_err(Failure::Input)?;
    let pace = Pace::new(args.designs.len(), exercise.cycles());
    let grader = Grader::new(&exercise, trust)?;
    let grade = |(design, label): (&PathBuf, String)| {
        pace.follow(|progress| grader.grade(design, &args.out.join(label), progress))
            .with_context(|| format!("stopped at {}, with no marks given", design.display()))
    };
    let labelled = args
        .designs
        .par_iter()
        .zip(labels(&args.designs))
        .with_max_len(1);
    let grades: Vec<Grade> = labelled.map(grade).collect::<Result<_>>()?;
    drop(pace);

    let designs = Vec::from_iter(args.designs.iter().map(PathBuf::as_path).zip(&grades));
    let text = match (args.json, args.csv) {
        (true, _) => report::json(&designs)?,
        (_, true) => report::mark_sheet(&designs)?,
        _ => report::text(&designs).into(),
    };
    // The exit code tells of the designs even when the reader has left early.
    let printed = io::stdout().write_all(&text);
    match grades
        .iter()
        .filter(|grade| !grade.unmet().is_empty())
        .count()
    {
        0 => Ok(printed?),
        failed => Err(anyhow!("{failed} of {} did not pass", grades.len()).into()),
    }
}

fn trust(args: &Args) -> Result<Trust> {
    if args.trust {
        return Ok(Trust::Trusted);
    }
    confinement::check().map_err(|reason| {
        anyhow!(
            "this system cannot confine a design: {reason}. Each would run as a program with your \
             rights; if you trust them all, add --trust"
        )
    })?;
    Ok(Trust::Confined)
}

fn check_paths(args: &Args) -> Result<()> {
    ensure!(
        args.designs.len() <= MOST_DESIGNS,
        "give at most {MOST_DESIGNS} designs at a time"
    );
    for design in &args.designs {
        let name = design.display();
        ensure!(
            design.extension().is_none_or(|ending| ending != "csv"),
            "{name} is no design; to save a mark sheet, write --csv > {name}"
        );
        ensure!(
            design.is_file() || design.is_dir(),
            "there is no file or folder {name}"
        );
    }
    ensure!(
        !args.out.is_file(),
        "--out names a folder, and {} is a file",
        args.out.display()
    );
    Ok(())
}

/// For each design a name of its own for its traces: its path, less what all the paths share.
fn labels(designs: &[PathBuf]) -> Vec<String> {
    let parts = |design: &Path| -> Vec<String> {
        let is_verilog = design
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("v") || ending == "sv");
        let path = if is_verilog {
            design.with_extension("")
        } else {
            design.to_owned()
        };
        let named = path
            .components()
            .filter(|part| matches!(part, Component::Normal(_)));
        named
            .map(|part| part.as_os_str().display().to_string())
            .collect()
    };
    let paths = Vec::from_iter(designs.iter().map(|design| parts(design)));
    let is_shared = |&depth: &usize| {
        paths
            .iter()
            .all(|path| depth + 1 < path.len() && path[depth] == paths[0][depth])
    };
    let shared = (0..).take_while(is_shared).count();
    let mut labels: Vec<String> = Vec::new();
    for path in &paths {
        // A file's name holds 255 bytes, and a character takes up to four.
        let mut label: String = path[shared..].join("-").chars().take(50).collect();
        if label.is_empty()
            || labels
                .iter()
                .any(|taken| taken.to_lowercase() == label.to_lowercase())
        {
            label += &format!("({})", labels.len() + 1);
        }
        labels.push(label);
    }
    labels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn designs_of_the_same_name_get_traces_of_their_own() {
        let labels = |paths: &[&str]| labels(&Vec::from_iter(paths.iter().map(PathBuf::from)));
        assert_eq!(
            labels(&["/class/a/buzzer.v", "/class/b/buzzer.v"]),
            ["a-buzzer", "b-buzzer"]
        );
        assert_eq!(
            labels(&["../x.v", "X.sv", "j.r.r/", "."]),
            ["x", "X(2)", "j.r.r", "(4)"]
        );
    }
}
