//! A block's run as a VCD, and how GTKWave opens it.

use std::io::{self, Write};

use parlor_support::waveform::{Dump, Form, Layout, Level, Row, Signal, View};

use super::Study;
use crate::readable::Role;

/// The most in which a byte's bits and the notes can still be read.
const CYCLES_IN_VIEW: usize = 18;
const LONGEST_IN_BINARY: u32 = 8;

impl Study {
    /// Writes the VCD, and says how to show it.
    pub fn trace(&self, out: impl Write) -> io::Result<View> {
        let outermost = |name: &str, form: Form| Signal {
            scope: Vec::new(),
            name: name.to_owned(),
            form,
        };
        // A block with no clock is shown against the one that paces its inputs.
        let (clock, _) = self.clock();
        let lent_clock = self.module.net(clock).is_none();
        let mut signals = vec![outermost("note", Form::Text)];
        signals.extend(lent_clock.then(|| outermost(clock, Form::Bits(1))));
        let own = signals.len();
        signals.extend(
            self.recording
                .signals
                .iter()
                .map(|signal| self.in_best_form(signal)),
        );

        let mut dump = Dump::new(out, &signals, Layout::Whole)?;
        let mut written = vec![None; signals.len()];
        for (index, cycle) in self.recording.cycles.iter().enumerate() {
            for (half, levels) in [&cycle.before_edge, &cycle.after_edge]
                .into_iter()
                .enumerate()
            {
                let added = [
                    Level::Text(cycle.note.clone()),
                    Level::number(half as u64, 1),
                ];
                for (signal, level) in added[..own].iter().chain(levels).enumerate() {
                    if written[signal].as_ref() != Some(level) {
                        dump.set(self.nanos(2 * index + half), signal, level)?;
                        written[signal] = Some(level.clone());
                    }
                }
            }
        }
        let (cycles, moment) = (self.recording.cycles.len(), self.recording.moment);
        dump.finish(self.nanos(2 * cycles))?;

        let first = moment
            .saturating_sub(CYCLES_IN_VIEW / 2)
            .min(cycles.saturating_sub(CYCLES_IN_VIEW));
        let mut rows = Vec::from_iter(signals[..own].iter().map(Row::of));
        rows.extend(self.groups(&signals[own..]));
        Ok(View {
            rows,
            span: self.nanos(2 * first)..self.nanos(2 * cycles.min(first + CYCLES_IN_VIEW)),
            marker: self.nanos(2 * moment),
        })
    }

    fn in_best_form(&self, signal: &Signal) -> Signal {
        let is_number = self
            .entry
            .numbers
            .iter()
            .any(|part| signal.flat_name().contains(part));
        match signal.form {
            Form::Number(width @ ..=LONGEST_IN_BINARY) if !is_number => Signal {
                form: Form::Bits(width),
                ..signal.clone()
            },
            _ => signal.clone(),
        }
    }

    /// The signals under their names in the Verilog.
    fn groups(&self, signals: &[Signal]) -> Vec<Row> {
        let group_of =
            |signal: &Signal| match self.module.net(&signal.flat_name()).map(|net| &net.role) {
                Some(Role::Input) => "inputs",
                Some(Role::Output) => "outputs",
                Some(Role::Register { .. } | Role::Local) => "inside",
                _ => "the rest",
            };
        let group = |name: &str| {
            let members = signals.iter().filter(|signal| group_of(signal) == name);
            let row = |signal: &Signal| Row::Signal {
                label: signal.flat_name(),
                signal: signal.clone(),
            };
            Row::Group {
                name: name.to_owned(),
                open: name != "the rest",
                rows: members.map(row).collect(),
            }
        };
        ["inputs", "outputs", "inside", "the rest"]
            .map(group)
            .into()
    }
}
