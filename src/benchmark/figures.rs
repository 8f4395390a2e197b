//! What a run of the benchmark found.

use std::collections::BTreeMap;

use serde::Serialize;

use super::battle::BattleRace;
use super::circuits::Circuit;
use super::console::ConsoleFigures;
use super::engines::Rate;
use super::export::{ExportFigures, Grading};
use super::fairness::Fairness;
use super::gomoku::GomokuFigures;
use super::long_match::LongMatch;
use super::phones::PhoneFigures;
use super::round::RecordedRound;
use super::size::Footprint;
use super::stones::StonesRace;
use super::target::Target;
use super::true_clock::TrueClock;

/// The figures of one run. A part that did not run leaves its field empty.
#[derive(Default, Serialize)]
pub struct Figures {
    pub release_build: bool,
    /// The version of each tool that took part, if it tells.
    pub tools: BTreeMap<&'static str, String>,
    pub round: Option<RecordedRound>,
    pub fairness: Option<Fairness>,
    pub console: Option<ConsoleFigures>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phones: Option<PhoneFigures>,
    pub matches: Vec<LongMatch>,
    pub blocks: Vec<Footprint>,
    pub classic: Option<Circuit>,
    pub boards: Vec<Circuit>,
    pub export: Option<ExportFigures>,
    pub grade: Vec<Grading>,
    pub engines: Vec<Rate>,
    pub true_clock: Vec<TrueClock>,
    pub stones: Vec<StonesRace>,
    pub nim_cases: Vec<StonesRace>,
    pub gomoku: Option<GomokuFigures>,
    pub battle: Option<BattleRace>,
    pub targets: Vec<Target>,
}
