//! The simulation's thread.

use std::sync::mpsc::Sender;

use anyhow::Result;
use parlor_hdl::spec::time::Timing;
use parlor_simulator::engine::{Engine, RustEngine};
use parlor_simulator::trace::{Recorder, Sample};

use super::inbox::{Inbox, Task};
use super::last_round::{LastRound, RoundRecorder};
use super::schedule::Arrival;
use super::view::{BoardView, Viewer};

struct Watchers<F>(Viewer<F>, RoundRecorder);

impl<F: FnMut(BoardView)> Recorder for Watchers<F> {
    fn record(&mut self, sample: &Sample<'_>) -> Result<()> {
        self.0.record(sample)?;
        self.1.record(sample)
    }
}

/// Runs until the board is switched off.
pub fn run(
    inbox: &Inbox,
    reports: &Sender<Result<Vec<u8>>>,
    last_round: LastRound,
    on_view: impl FnMut(BoardView),
) -> Result<()> {
    let mut engine = RustEngine::new(Timing::REAL);
    engine.byte_port();
    let rounds = RoundRecorder::new(engine.inner_signals(), last_round)?;
    let mut watchers = Watchers(Viewer::new(on_view), rounds);
    let mut may_sleep = true;
    while let Some(task) = inbox.next_task(engine.now(), may_sleep) {
        may_sleep = matches!(task, Task::RunUntil(_));
        match task {
            Task::Apply(Arrival::Inputs(inputs)) => engine.set_inputs(inputs),
            Task::Apply(Arrival::Bytes(bytes)) => engine.byte_port().to_circuit.extend(bytes),
            Task::RunUntil(until) => engine.run_until(until, &mut watchers)?,
        }
        let bytes = std::mem::take(&mut engine.byte_port().from_circuit);
        if !bytes.is_empty() {
            // The board plays on without a link.
            let _ = reports.send(Ok(bytes));
        }
    }
    Ok(())
}
