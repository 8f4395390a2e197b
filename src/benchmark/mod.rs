//! What `parlor bench` measures: the circuit's size, frequency and fairness, and the software's
//! speed. `docs/contributing/performance.md` gives the method.

mod battle;
mod blocks;
mod circuits;
mod client;
mod console;
mod cpu;
mod engines;
mod export;
mod fairness;
mod figures;
mod gomoku;
mod host;
mod icarus;
mod long_match;
mod network;
mod phone_model;
mod phone_races;
mod phones;
mod press_cost;
mod question;
mod race;
mod round;
mod scratch;
mod size;
mod socket;
mod spread;
mod stones;
mod tapping;
mod target;
mod targets;
mod true_clock;

use anyhow::Result;
use parlor_battle::Case;
use parlor_gomoku::Game;
use parlor_hdl::spec::time::Timing;
use parlor_kit::verilator;
use parlor_support::tool::{self, Tool};

pub use battle::BattleRace;
pub use circuits::Circuit;
pub use console::{ConsoleFigures, Latencies};
pub use engines::Rate;
pub use export::{ExportFigures, Grading};
pub use figures::Figures;
pub use gomoku::{GomokuFigures, PEER as GOMOKU_PEER, Speed, read_wins};
pub use long_match::LongMatch;
pub use phone_races::Races;
pub use phones::PhoneFigures;
pub use round::RecordedRound;
pub use size::Footprint;
pub use spread::Spread;
pub use stones::StonesRace;
pub use target::{Bound, Target};
pub use true_clock::TrueClock;

/// In the order in which to run them. The round is first so that the peak memory is its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    /// The built-in round with its VCD, against real time
    Round,
    /// The order resolution, and the shortest pulse that counts
    Fairness,
    /// The console's latency, alone and with fifty viewers, and eight players tapping at once
    Console,
    /// Races between phones with made-up delays, against ranking by arrival
    Phones,
    /// The time to open a match, and the size of its snapshot, at 200 questions and at 2,000
    Matches,
    /// The size of each block by itself
    Blocks,
    /// The size and frequency of the classic circuit alone
    Classic,
    /// The size and frequency of both boards' circuits
    Boards,
    /// The exported buzzer's size on four families of FPGA, and its frequency on the iCE40
    Export,
    /// The time to grade a design, at 50 MHz and at 10 kHz
    Grade,
    /// Simulated cycles a second, for each engine and for Icarus
    Engines,
    /// The netlist engine on usual designs and hard idioms at 50 MHz, against Verilator
    TrueClock,
    /// A million cases of `parlor nim stones` and of `--cases`, against C++ `scanf` loops
    Stones,
    /// The Gomoku engine's nodes a second, against figrid's if `pbrain-figrid` is on the PATH
    Gomoku,
    /// `parlor battle` printing down a pipe, against `cat` sending the same
    Battle,
}

impl Part {
    fn tools(self) -> Vec<Tool> {
        match self {
            Self::Round
            | Self::Fairness
            | Self::Console
            | Self::Phones
            | Self::Matches
            | Self::Gomoku
            | Self::Battle => vec![],
            Self::Blocks | Self::Classic | Self::Boards | Self::Export => {
                vec![Tool::YOSYS, Tool::NEXTPNR]
            }
            Self::Grade => vec![Tool::YOSYS],
            Self::Engines => engines::tools(),
            Self::TrueClock => [&verilator::TOOLS[..], &[Tool::YOSYS]].concat(),
            Self::Stones => vec![Tool::CXX],
        }
    }
}

/// What the user brings for the parts to work on.
pub struct Workloads {
    pub forced_wins: Vec<Game>,
    pub battle_cases: Vec<Case>,
}

/// Measures `parts` one at a time, calling `starting` before each.
pub fn measure(parts: &[Part], workloads: &Workloads, starting: impl Fn(Part)) -> Result<Figures> {
    let mut tools: Vec<Tool> = parts.iter().flat_map(|part| part.tools()).collect();
    tools.sort_unstable_by_key(|tool| tool.program);
    tools.dedup();
    tool::require(&tools)?;

    let version = |tool: Tool| Some((tool.program, tool.version()?));
    let mut figures = Figures {
        release_build: !cfg!(debug_assertions),
        tools: tools.into_iter().filter_map(version).collect(),
        ..Figures::default()
    };
    for &part in parts {
        starting(part);
        match part {
            Part::Round => figures.round = Some(round::record()?),
            Part::Fairness => figures.fairness = Some(fairness::measure(Timing::REAL)?),
            Part::Console => figures.console = Some(console::measure()?),
            Part::Phones => figures.phones = Some(phones::measure()?),
            Part::Matches => figures.matches = long_match::measure()?,
            Part::Blocks => figures.blocks = blocks::measure()?,
            Part::Classic => figures.classic = Some(circuits::classic()?),
            Part::Boards => figures.boards = circuits::boards()?,
            Part::Export => figures.export = Some(export::measure()?),
            Part::Grade => figures.grade = export::time_grading()?,
            Part::Engines => figures.engines = engines::measure()?,
            Part::TrueClock => figures.true_clock = true_clock::measure()?,
            Part::Stones => {
                figures.stones = stones::measure(&stones::STONES)?;
                figures.nim_cases = stones::measure(&stones::NIM_CASES)?;
            }
            Part::Gomoku => figures.gomoku = Some(gomoku::measure(&workloads.forced_wins)?),
            Part::Battle => figures.battle = Some(battle::measure(&workloads.battle_cases)?),
        }
    }
    figures.targets = targets::judge(&figures);
    Ok(figures)
}
