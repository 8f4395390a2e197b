//! A design's Verilog: generated, or in somebody's files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlor_support::text;

/// A soft processor in one file is under 1 MB.
const MAX_MEGABYTES: u64 = 20;

pub struct Source {
    /// `None` leaves it to Yosys, which takes the module with the most levels below it.
    pub(crate) top: Option<String>,
    /// Each text, with the file that it came from.
    parts: Vec<(Option<PathBuf>, String)>,
}

impl Source {
    pub fn generated(verilog: String, top: &str) -> Self {
        Self {
            top: Some(top.to_owned()),
            parts: vec![(None, verilog)],
        }
    }

    pub(super) fn read(files: &[PathBuf], top: Option<&str>) -> Result<Self> {
        if let Some(top) = top {
            let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "_$".contains(letter);
            let quoted = text::quote(top);
            ensure!(
                !top.is_empty() && top.chars().all(is_plain),
                "{quoted} is not a module's name"
            );
        }
        let read = |file: &PathBuf| {
            let verilog = text::read(file, MAX_MEGABYTES)?;
            let path = fs::canonicalize(file);
            let path = path.with_context(|| format!("cannot find {}", file.display()))?;
            Ok((Some(path), verilog))
        };
        Ok(Self {
            top: top.map(str::to_owned),
            parts: files.iter().map(read).collect::<Result<_>>()?,
        })
    }

    pub(crate) fn is_system_verilog(&self) -> bool {
        let mut endings = self.files().filter_map(Path::extension);
        endings.any(|ending| ending.eq_ignore_ascii_case("sv"))
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.parts.iter().filter_map(|part| part.0.as_deref())
    }

    /// All of it as one file in `folder`. Yosys is told where each part came from, so its errors
    /// name that place, and it looks there for includes and memories' contents.
    pub(crate) fn text(&self, folder: &Path) -> Result<String> {
        let placed = |(file, verilog): &(Option<PathBuf>, String)| {
            let Some(file) = file else {
                return Ok(verilog.clone());
            };
            // YoWASP's tools cannot follow every absolute path.
            let path = pathdiff::diff_paths(file, fs::canonicalize(folder)?);
            let path = path
                .as_ref()
                .unwrap_or(file)
                .to_string_lossy()
                .replace('\\', "/");
            ensure!(
                !path.contains(['"', '\n']),
                "Yosys cannot read {}: take the quote or line break out of its path",
                file.display()
            );
            Ok(format!("`file_push \"{path}\"\n{verilog}\n`file_pop\n"))
        };
        self.parts.iter().map(placed).collect()
    }
}
