//! JSON on standard output.

use std::io::{self, Write};

use serde::Serialize;

/// As one line. The error is an `io::Error`, so that a closed pipe is known for one.
pub fn write_json(out: &mut impl Write, report: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, report)?;
    writeln!(out)
}
