//! The VCD format: declarations, then changes in time order. Time is in nanoseconds.

use std::io::{self, Write};

use vcd::{IdCode, ReferenceIndex, TimescaleUnit, Value, VarType, Writer};

use super::signal::{Form, ROOT, Signal, shared_depth};

/// A VCD being written. Signals are addressed by their place in the list given to `new`.
pub struct Dump<W: Write> {
    writer: Writer<W>,
    codes: Vec<IdCode>,
    stamped: Option<u64>,
}

impl<W: Write> Dump<W> {
    pub fn new(out: W, signals: &[Signal]) -> io::Result<Self> {
        let mut writer = Writer::new(out);
        writer.version(concat!("parlor ", env!("CARGO_PKG_VERSION")))?;
        writer.timescale(1, TimescaleUnit::NS)?;
        writer.add_module(ROOT)?;
        let mut open: &[String] = &[];
        let mut codes = Vec::new();
        for signal in signals {
            let shared = shared_depth(open, &signal.scope);
            for _ in shared..open.len() {
                writer.upscope()?;
            }
            for name in &signal.scope[shared..] {
                writer.add_module(name)?;
            }
            open = &signal.scope;
            let (kind, width) = match signal.form {
                Form::Bits(width) | Form::Number(width) => (VarType::Wire, width),
                Form::Text => (VarType::String, 1),
            };
            let range = signal
                .top_bit()
                .map(|top| ReferenceIndex::Range(top as i32, 0));
            codes.push(writer.add_var(kind, width, &signal.name, range)?);
        }
        for _ in 0..=open.len() {
            writer.upscope()?;
        }
        writer.enddefinitions()?;
        Ok(Self {
            writer,
            codes,
            stamped: None,
        })
    }

    /// Sets a wire or a bus, given its highest bit first.
    pub fn set_bits(
        &mut self,
        at: u64,
        signal: usize,
        bits: impl ExactSizeIterator<Item = bool>,
    ) -> io::Result<()> {
        self.stamp(at)?;
        let code = self.codes[signal];
        let width = bits.len();
        // A reader fills in leading zeros, and leaving them out shrinks the file.
        let mut significant = bits
            .enumerate()
            .skip_while(|&(place, bit)| !bit && place + 1 < width)
            .map(|(_, bit)| Value::from(bit));
        if width == 1 {
            significant.try_for_each(|bit| self.writer.change_scalar(code, bit))
        } else {
            self.writer.change_vector(code, significant)
        }
    }

    /// Sets a word. A space would end it, so each becomes `_`.
    pub fn set_text(&mut self, at: u64, signal: usize, text: &str) -> io::Result<()> {
        self.stamp(at)?;
        self.writer
            .change_string(self.codes[signal], &text.replace(' ', "_"))
    }

    /// Marks the end, so that a viewer draws the last values up to it.
    pub fn finish(&mut self, at: u64) -> io::Result<()> {
        self.stamp(at)?;
        self.writer.flush()
    }

    fn stamp(&mut self, at: u64) -> io::Result<()> {
        if self.stamped < Some(at) {
            self.stamped = Some(at);
            self.writer.timestamp(at)?;
        }
        Ok(())
    }
}
