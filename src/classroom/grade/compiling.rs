//! A design to a program, by Verilator and g++, each under a time limit.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use parlor_flow::tool::Tool;
use parlor_flow::verilator;
use parlor_support::text;
use regex::Regex;

use super::Grader;
use super::obstacle::Obstacle;
use super::screening::screen;
use super::sources::{MEGABYTES, Sources};
use super::wiring::{Port, RIG};

const HARNESS: &str = include_str!("harness.cpp");
/// Flops power up at zero and delays are ignored, as on an FPGA.
const VERILATE: &str = "--cc --prefix Vrig --x-assign 0 --x-initial 0 --no-timing \
    -Wno-fatal -Wno-lint -Wno-style -Wno-BLKANDNBLK";
/// In Verilog, a signal may be called `bit` or `final`.
const LANGUAGES: [&str; 2] = ["1364-2005", "1800-2017"];
const VERILATOR_TIME: Duration = Duration::from_secs(20);
const COMPILER_TIME: Duration = Duration::from_secs(90);
/// For a shorter run, optimising takes longer than it saves.
const CYCLES_WORTH_OPTIMISING: u64 = 5_000_000;
const PROGRAM: &str = "simulator";

pub struct Program {
    pub path: PathBuf,
    /// For the design's author.
    pub notes: Vec<String>,
}

impl Grader<'_> {
    pub(super) fn compile(&self, sources: &Sources, folder: &Path) -> Result<Program> {
        let wiring = &self.exercise.wiring;
        let design = screen(&self.expand_macros(sources, folder)?, wiring.top())?;
        fs::write(folder.join("design.v"), design)?;

        let verilate = |top: &str, language: &str, rest: &[String]| {
            let options =
                format!("{VERILATE} --default-language {language} --top-module {top} design.v");
            let arguments = options
                .split_whitespace()
                .chain(rest.iter().map(String::as_str));
            self.run(
                Tool::VERILATOR,
                folder,
                &Vec::from_iter(arguments),
                VERILATOR_TIME,
            )
        };
        let [mut language, mut other] = LANGUAGES;
        if sources.has_system_verilog {
            (language, other) = (other, language);
        }
        let alone = [wiring.overrides(), vec!["--Mdir".into(), "alone".into()]].concat();
        if let Err(complaint) = verilate(wiring.top(), language, &alone)? {
            verilate(wiring.top(), other, &alone)?.map_err(|_| complaint)?;
            language = other;
        }
        let ports = ports_in(&fs::read_to_string(folder.join("alone/Vrig.h"))?);
        let (rig, spare) = wiring.rig(&ports, self.exercise.seats)?;
        fs::write(folder.join("rig.v"), rig)?;
        verilate(
            RIG,
            language,
            &["rig.v", "--Mdir", "model", "-O3"].map(str::to_owned),
        )??;

        self.link(folder)?;
        let notes = spare
            .iter()
            .map(|port| format!("Its input {port} is none of ours, so it was held low."));
        Ok(Program {
            path: folder.join(PROGRAM),
            notes: notes.collect(),
        })
    }

    fn expand_macros(&self, sources: &Sources, folder: &Path) -> Result<String> {
        fs::write(folder.join("sources.v"), &sources.text)?;
        let places = Vec::from_iter(
            sources
                .folders
                .iter()
                .map(|place| format!("-I{}", place.display())),
        );
        let mut arguments = vec![
            "-E",
            "-Wno-fatal",
            "-Wno-REDEFMACRO",
            "-DSYNTHESIS",
            "sources.v",
        ];
        arguments.extend(places.iter().map(String::as_str));
        self.run(Tool::VERILATOR, folder, &arguments, VERILATOR_TIME)??;
        let expanded = text::read_bytes(&Tool::VERILATOR.log(folder), 2 * MEGABYTES)
            .map_err(|_| Obstacle::DoesNotCompile.because("its macros expand too far"))?;
        Ok(String::from_utf8_lossy(&expanded).into_owned())
    }

    fn link(&self, folder: &Path) -> Result<()> {
        let (once, each_cycle) = verilator::model_sources(folder)?;
        fs::write(folder.join("unit.cpp"), once + &each_cycle + HARNESS)?;
        fs::copy(&self.runtime, folder.join("runtime.o"))?;
        let common = verilator::compiler_options(folder)?;
        let level = if self.exercise.cycles() < CYCLES_WORTH_OPTIMISING {
            "-O0"
        } else {
            "-O2"
        };
        let mut arguments = Vec::from_iter(common.iter().map(String::as_str));
        arguments.extend([
            level,
            "-w",
            "-Imodel",
            "unit.cpp",
            "runtime.o",
            "-o",
            PROGRAM,
        ]);
        self.run(Tool::CXX, folder, &arguments, COMPILER_TIME)?
    }

    /// The inner error is the tool's complaint about the design.
    fn run(
        &self,
        tool: Tool,
        folder: &Path,
        arguments: &[&str],
        time: Duration,
    ) -> Result<Result<()>> {
        let (begun, is_stopped) = (Instant::now(), || self.stop.load(Ordering::Relaxed));
        let run = tool.run_until(folder, arguments, || is_stopped() || begun.elapsed() > time)?;
        ensure!(!is_stopped(), "interrupted");
        let run = run.ok_or_else(|| {
            Obstacle::Hangs.because(format!("{tool} had not finished with it after {time:?}"))
        })?;
        if run.status.success() {
            return Ok(Ok(()));
        }
        let complaint = run
            .output
            .lines()
            .find(|line| line.starts_with("%Error") || line.contains("error:"));
        let complaint =
            complaint.map(|line| line.split_once(": ").map_or(line, |(_, reason)| reason));
        Ok(Err(Obstacle::DoesNotCompile.because(
            complaint.unwrap_or(&format!("{tool} failed ({})", run.status)),
        )))
    }
}

/// Reads declarations such as `VL_OUT8(&lamps,7,0);` in a model's header.
fn ports_in(header: &str) -> Vec<Port> {
    static PORT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"VL_(IN|OUT|INOUT)(?:8|16|64|W)?\(\(?&(?:__SYM__)?(\w+)\)?,(-?\d+),(-?\d+)")
            .expect("it is valid")
    });
    let read = |found: regex::Captures<'_>| {
        let (_, [direction, name, high, low]) = found.extract();
        Some(Port {
            name: name.replace("___05F", "__"),
            is_input: direction == "IN",
            width: high.parse::<i32>().ok()?.abs_diff(low.parse().ok()?) + 1,
        })
    };
    PORT.captures_iter(header).filter_map(read).collect()
}
