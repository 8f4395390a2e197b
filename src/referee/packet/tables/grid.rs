//! Rows that are yet to be understood, and where their pictures lie.

use crate::table::Row;

pub struct Grid {
    /// `None` for text, where a row that is too wide has been split in the wrong places.
    pub name: Option<String>,
    pub rows: Vec<Row>,
    pub anchors: Vec<Anchor>,
}

pub struct Anchor {
    pub line: usize,
    /// From 0.
    pub column: usize,
    /// In the zip.
    pub path: String,
}
