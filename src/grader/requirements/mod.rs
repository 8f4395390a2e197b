//! The trials of R1 to R6.
//!
//! A later trial builds only on what an earlier one saw working, so that one mistake fails one
//! requirement wherever it can.

mod clearing;
mod countdown;
mod deadline;
mod findings;
mod holding;
mod last_second;
mod presses;
mod scene;
mod setting;
mod survey;

use anyhow::Result;

use crate::session::Session;
pub use findings::{Finding, Findings};
pub use scene::LAG;

pub fn check(session: &mut Session<'_>) -> Result<Findings> {
    let mut findings = Findings::new(session.exercise);
    let survey = survey::find_the_layout(session, &mut findings)?;
    presses::judge_every_seat(session, &mut findings, &survey);
    deadline::let_time_run_out(session, &mut findings, &survey)?;
    let won = holding::leave_a_win(session, &mut findings)?;
    presses::judge_wins(session, &mut findings, &survey);
    presses::try_close_seconds(session, &mut findings)?;
    last_second::press_on_each_side(session, &mut findings)?;
    clearing::try_every_state(session, &mut findings, &survey, won)?;
    setting::try_to_set_the_limit(session, &mut findings, &survey)?;
    findings.doubt_what_may_be_misread(session);
    Ok(findings)
}
