//! A kind of constraint file.

use anyhow::Result;

use super::pinout::Pinout;
use crate::board::Board;

pub struct Format {
    pub file_name: &'static str,
    pub(super) write: fn(&Pinout, &Board) -> String,
    /// Takes a file line by line.
    pub(super) read: Option<fn(&mut Pinout, &str) -> Result<()>>,
}
