//! Remarks on standard error.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes a line. If nobody reads it, the work goes on, whereas `eprintln!` would panic.
pub fn aside(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
