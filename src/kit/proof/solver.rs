//! The two questions put to ABC: can a claim fail, and can each cover be reached?

use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use parlor_support::files::write_atomically;
use parlor_support::tool::Tool;

use super::definition::Method;
use super::model::GRAPH;

/// The solver gives up on a question after this long, which fails the proof.
const SECONDS: u32 = 120;
const BDD_NODES: u32 = 1_000_000;
const INDUCTION_DEPTH: u32 = 5;
const FAULT_DEPTH: u32 = 100;
const CONFLICTS: u32 = 200_000;
/// Covers are sought in each of the first so many cycles, and then one by one.
const EARLY_CYCLES: u32 = 40;
const WITNESS: &str = "witness.txt";
/// Drops and merges flops and gates, and changes no output in any run from power-up.
const REDUCE: &str = "scleanup; scorr; dc2";
/// ABC exits 0 when a command fails, and skips the rest. So a script ends by saying this.
const LAST_WORD: &str = "finished";

/// The graph's inputs in each cycle from power-up.
pub type Witness = Vec<Vec<bool>>;

/// A run that raises one of the graph's `outputs`, or `None` if ABC proves that there is none.
pub fn refute(folder: &Path, outputs: Range<usize>, method: Method) -> Result<Option<Witness>> {
    let search = match method {
        Method::Induction if is_inductive(folder, &outputs)? => return Ok(None),
        Method::Induction => format!("orpos; bmc3 -F {FAULT_DEPTH} -T {SECONDS}"),
        Method::Pdr => format!("{REDUCE}; pdr -T {SECONDS}"),
        Method::EveryState => format!("orpos; reach -F 1000000 -B {BDD_NODES} -T {SECONDS}"),
    };
    write_atomically(&folder.join(WITNESS), "")?;
    let script = format!("{search}; print_status; write_cex -a {WITNESS}");
    let output = ask(folder, outputs.clone(), &script)?;
    match status(&output) {
        Some("1") => Ok(None),
        Some("0") => Ok(Some(witness(&fs::read_to_string(folder.join(WITNESS))?))),
        _ if matches!(method, Method::Pdr) && reduces_to_zero(folder, outputs)? => Ok(None),
        _ => {
            let log = Tool::ABC.log(folder);
            write_atomically(&log, output)?;
            bail!(
                "{} found neither a proof nor a counter-example within its limits; its log is {}",
                Tool::ABC,
                log.display()
            )
        }
    }
}

/// Whether, after [`REDUCE`], no values of the flops and inputs at all raise an output. That leaves
/// `pdr` nothing to do, and it may then give no verdict.
pub(super) fn reduces_to_zero(folder: &Path, outputs: Range<usize>) -> Result<bool> {
    let script = format!(
        "{REDUCE}; orpos; &get; &cone -c -O 0; &put; strash; dsat -C {CONFLICTS}; print_status"
    );
    Ok(status(&ask(folder, outputs, &script)?) == Some("1"))
}

fn is_inductive(folder: &Path, outputs: &Range<usize>) -> Result<bool> {
    // `ind` checks only the step, so the first cycles after power-up are checked apart.
    let base = format!("orpos; bmc3 -F {INDUCTION_DEPTH} -T {SECONDS}");
    let step = format!("orpos; scleanup; ind -F {INDUCTION_DEPTH} -C {CONFLICTS}; print_status");
    let base_holds = format!("No output asserted in {INDUCTION_DEPTH} frames");
    Ok(ask(folder, outputs.clone(), &base)?.contains(&base_holds)
        && status(&ask(folder, outputs.clone(), &step)?) == Some("1"))
}

/// For each of the graph's `outputs`, a cycle below `depth` in which some run raises it.
pub fn reach(
    folder: &Path,
    outputs: Range<usize>,
    method: Method,
    depth: u32,
    is_guided: bool,
) -> Result<Vec<Option<u32>>> {
    let mut cycles = vec![None; outputs.len()];
    let deep_search = if let Method::EveryState = method {
        format!("reach -F {depth} -B {BDD_NODES} -T {SECONDS}")
    } else {
        // A guide leaves so few runs that every cycle can be tried.
        let frames = depth.min(if is_guided { depth } else { EARLY_CYCLES });
        // Cleaning would leave a combinational block with no flop, which `bmc3` refuses.
        let clean = if is_guided { "scleanup; " } else { "" };
        // Without -x, ABC can crash when one run reaches several covers.
        let early = format!("{clean}bmc3 -a -x -F {frames} -T {SECONDS}");
        for (output, cycle) in ask(folder, outputs.clone(), &early)?
            .lines()
            .filter_map(hit)
        {
            *cycles
                .get_mut(output)
                .context("ABC names an unknown cover")? = Some(cycle);
        }
        // Ruling out each earlier cycle costs far more than finding a run, so try only the last.
        format!("{REDUCE}; bmc3 -S {} -F {depth} -T {SECONDS}", depth - 1)
    };
    for (output, cycle) in outputs.zip(&mut cycles) {
        if cycle.is_none() {
            let answer = ask(folder, output..output + 1, &deep_search)?;
            *cycle = answer.lines().find_map(hit).map(|(_, cycle)| cycle);
        }
    }
    Ok(cycles)
}

fn ask(folder: &Path, outputs: Range<usize>, script: &str) -> Result<String> {
    let (first, count) = (outputs.start, outputs.len());
    // -a keeps every input, so that a witness fits the whole graph.
    let script = format!(
        "&r {GRAPH}; &cone -a -O {first} -R {count}; &put; strash; {script}; echo {LAST_WORD}"
    );
    // -s keeps a user's abc.rc from redefining the commands.
    let run = Tool::ABC.run(folder, &["-s", "-c", &script])?;
    ensure!(
        run.status.success(),
        "{} failed ({}){}",
        Tool::ABC,
        run.status,
        run.quote()
    );
    let complaint = run.output.lines().find(|line| is_complaint(line));
    let has_finished = run.output.lines().any(|line| line.trim() == LAST_WORD);
    ensure!(
        has_finished && complaint.is_none(),
        "{} did not carry out its commands; its log is {}\n  {}",
        Tool::ABC,
        Tool::ABC.log(folder).display(),
        complaint
            .or(run.output.lines().next())
            .unwrap_or("it is empty")
    );
    Ok(run.output)
}

/// Some commands report an error and let the script go on.
fn is_complaint(line: &str) -> bool {
    // With no flop left, a command for flops changes nothing and gives no verdict.
    const HARMLESS: [&str; 2] = [
        "Error: The network is combinational.",
        "Error: Does not work for combinational networks.",
    ];
    (line.starts_with("Error") || line.starts_with("** cmd error"))
        && !HARMLESS.contains(&line.trim())
}

/// From `Status = 1  Frames = 4 ...`: 1 is proved, 0 is refuted and -1 is undecided.
fn status(output: &str) -> Option<&str> {
    let (_, rest) = output.rsplit_once("Status = ")?;
    rest.split_whitespace().next()
}

/// From `Output 3 was asserted in frame 12 (...)` or `Output 0 of ... was asserted in frame 12.`
fn hit(line: &str) -> Option<(usize, u32)> {
    let (output, frame) = line.split_once("was asserted in frame")?;
    let output = output.strip_prefix("Output")?.split_whitespace().next()?;
    let frame = frame.split_whitespace().next()?.trim_end_matches('.');
    Some((output.parse().ok()?, frame.parse().ok()?))
}

/// The first line is the flops at power-up, and a comment may follow the last.
fn witness(text: &str) -> Witness {
    let cycles = text.lines().skip(1).map(|line| {
        let bits = line.chars().take_while(|bit| "01".contains(*bit));
        bits.map(|bit| bit == '1').collect::<Vec<_>>()
    });
    cycles.filter(|inputs| !inputs.is_empty()).collect()
}
