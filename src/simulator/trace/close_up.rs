//! A short window of the rust-hdl circuit as a VCD, with the clock and every inner signal.

use std::io::Write;
use std::ops::Range;
use std::time::Duration;

use anyhow::{Context, Result};
use parlor_hdl::spec::time::{Cycles, NANOS_PER_CYCLE};
use rust_hdl::prelude::Block;

use super::dump::{Dump, Layout, Level};
use super::probe::{signals_of, values_of};
use super::save_file::{Row, View};
use super::signal::{Form, Signal};

/// The longest window: ten contact filters. Every edge in it walks the whole circuit.
pub const LONGEST_CLOSE_UP: Duration = Duration::from_micros(100);
/// The view opens on this many cycles, few enough to tell the clock's edges apart.
const CYCLES_IN_VIEW: u64 = 32;
const CLOCK: &str = "clock";
const REGISTER_OUTPUT: &str = "q";
/// A label keeps this many names from the end of a signal's path.
const NAMES_IN_LABEL: usize = 2;

pub struct CloseUp<W: Write> {
    /// Waits here until the first edge shows what signals there are.
    out: Option<W>,
    dump: Option<Dump<W>>,
    layout: Layout,
    /// In nanoseconds.
    window: Range<u64>,
    signals: Vec<Signal>,
    values: Vec<Level>,
    /// When each signal first changed.
    first_changes: Vec<Option<u64>>,
}

impl<W: Write> CloseUp<W> {
    pub fn new(out: W, window: &Range<Cycles>, layout: Layout) -> Self {
        Self {
            out: Some(out),
            dump: None,
            layout,
            window: window.start * NANOS_PER_CYCLE..window.end * NANOS_PER_CYCLE,
            signals: Vec::new(),
            values: Vec::new(),
            first_changes: Vec::new(),
        }
    }

    /// Records the circuit as it is `at` nanoseconds after power-up.
    pub fn watch(&mut self, at: u64, circuit: &dyn Block) -> Result<()> {
        if let Some(out) = self.out.take() {
            self.signals = signals_of(circuit);
            self.dump = Some(Dump::new(out, &self.signals, self.layout)?);
            self.first_changes = vec![None; self.signals.len()];
        }
        let dump = self.dump.as_mut().context("the close-up has no header")?;
        let values = values_of(circuit);
        for (index, value) in values.iter().enumerate() {
            match self.values.get(index) {
                Some(before) if before == value => continue,
                Some(_) => _ = self.first_changes[index].get_or_insert(at),
                None => {}
            }
            dump.set(at, index, value)?;
        }
        self.values = values;
        Ok(())
    }

    /// Ends the trace, and says how to show it.
    pub fn finish(&mut self) -> Result<View> {
        self.dump
            .as_mut()
            .context("the close-up is empty: only the rust engine can see inside the circuit")?
            .finish(self.window.end)?;
        // The clock comes first, and once: every block's is the same.
        let (clocks, others): (Vec<usize>, Vec<usize>) =
            (0..self.signals.len()).partition(|&index| self.signals[index].name == CLOCK);
        let mut rows = self.rows(&clocks[..clocks.len().min(1)], 0);
        rows.push(self.moving_parts(&others));
        rows.push(Row::Group {
            name: "every signal".to_owned(),
            open: true,
            rows: self.rows(&others, 0),
        });
        // A state machine's first step is most likely what the window was chosen for.
        let step = (self.signals.iter().zip(&self.first_changes))
            .filter(|(signal, _)| signal.form == Form::Text)
            .filter_map(|(_, &at)| at)
            .min();
        let marker = step.unwrap_or(self.window.start);
        let in_view = CYCLES_IN_VIEW * NANOS_PER_CYCLE;
        let start = marker.saturating_sub(in_view / 2).max(self.window.start);
        Ok(View {
            rows,
            span: start..self.window.end.min(start + in_view),
            marker,
        })
    }

    /// The registers and outer ports that change, earliest first, so causes stand above effects.
    fn moving_parts(&self, members: &[usize]) -> Row {
        let mut moving: Vec<(u64, &Signal)> = members
            .iter()
            .filter_map(|&index| Some((self.first_changes[index]?, &self.signals[index])))
            .collect();
        moving.sort_by_key(|&(at, _)| at);
        let row = |(_, signal): (u64, &Signal)| {
            let mut path: Vec<&str> = signal.scope.iter().map(String::as_str).collect();
            path.push(&signal.name);
            let is_shown = path.len() == 1 || path.contains(&REGISTER_OUTPUT);
            path.retain(|&name| name != REGISTER_OUTPUT);
            is_shown.then(|| Row::Signal {
                // GTKWave would cut a label at its last dot.
                label: path[path.len().saturating_sub(NAMES_IN_LABEL)..].join("/"),
                signal: signal.clone(),
            })
        };
        Row::Group {
            name: "what changes".to_owned(),
            open: true,
            rows: moving.into_iter().filter_map(row).collect(),
        }
    }

    /// Rows for `members`, which share their first `depth` scopes: a group for each block.
    fn rows(&self, members: &[usize], depth: usize) -> Vec<Row> {
        let block_of = |index: usize| self.signals[index].scope.get(depth);
        let row = |index: usize, label: &str| Row::Signal {
            label: label.to_owned(),
            signal: self.signals[index].clone(),
        };
        let mut rows = Vec::new();
        for run in members.chunk_by(|&a, &b| block_of(a) == block_of(b)) {
            let name_of = |index: usize| self.signals[index].name.as_str();
            match (block_of(run[0]), run) {
                (None, _) => rows.extend(run.iter().map(|&index| row(index, name_of(index)))),
                // A register reads best as one row under its own name.
                (Some(register), &[d, q]) if (name_of(d), name_of(q)) == ("d", REGISTER_OUTPUT) => {
                    rows.push(row(q, register));
                }
                (Some(block), _) => rows.push(Row::Group {
                    name: block.clone(),
                    open: false,
                    rows: self.rows(run, depth + 1),
                }),
            }
        }
        rows
    }
}
