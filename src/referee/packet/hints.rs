//! What the host says of how a file is to be read.

use serde::Deserialize;

/// What the host knows better than a guess. Columns count from 1.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Reader {
    /// The host's language, which hints at the encoding.
    pub lang: Option<String>,
    /// Which of a zip's files has the questions.
    pub file: Option<String>,
    /// Each column's [`Role`](super::Role), with commas between columns and semicolons between sheets.
    pub columns: Option<String>,
    /// Whether a table begins with headings, also sheet by sheet.
    pub header: Option<String>,
    /// In the first table.
    pub question: Option<usize>,
    pub answer: Option<usize>,
}
