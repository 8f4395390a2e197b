//! A design that has been read, and the options for reading it.

use std::path::PathBuf;

use super::note::Note;
use crate::netlist::Netlist;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The top module, where it is not to be found out.
    pub top: Option<String>,
    /// Numbers for the top module's parameters.
    pub parameters: Vec<(String, String)>,
    /// A named file may use no other, since those beside it are other people's.
    pub is_alone: bool,
}

#[derive(Clone, Debug)]
pub struct Design {
    pub top: String,
    /// The file that has the top module, or else the zip that has that.
    pub file: PathBuf,
    /// The attribute `src` of its cells and nets is a [`Place`](super::Place), as `file:line`.
    pub netlist: Netlist,
    /// What was repaired or left out, and what looks wrong.
    pub notes: Vec<Note>,
}
