//! A design's files, joined into one text.

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use parlor_support::text;
use walkdir::{DirEntry, WalkDir};

use super::obstacle::Obstacle;

/// For a whole design.
pub const MEGABYTES: u64 = 8;
pub const OWN_FILES_ONLY: &str =
    "a design reads only its own files, so one that has several must be given as a folder";
const MOST_ENTRIES: usize = 20_000;
const COMPILED: [&str; 2] = ["v", "sv"];
const INCLUDED: [&str; 2] = ["vh", "svh"];

pub struct Sources {
    /// With a `line` directive before each file.
    pub text: String,
    /// The file or folder, outside which it may read nothing.
    pub submission: PathBuf,
    /// Where `$readmemh` looks.
    pub home: PathBuf,
    /// Where `include` looks.
    pub folders: Vec<PathBuf>,
    pub has_system_verilog: bool,
}

/// A file that the system will not give us is the machine's fault, and no obstacle.
pub fn gather(design: &Path) -> Result<Sources> {
    let design = path::absolute(design)?;
    let (home, mut files) = match design.parent() {
        Some(folder) if !design.is_dir() => (folder.to_owned(), vec![design.clone()]),
        _ => (design.clone(), verilog_files(&design)?),
    };
    for link in files.iter().filter(|file| file.is_symlink()) {
        refuse_way_out(link, &design)?;
    }
    let mut folders = Vec::from_iter(
        files
            .iter()
            .filter_map(|file| Some(file.parent()?.to_owned())),
    );
    folders.sort();
    folders.dedup();
    files.retain(|file| !has_ending(file, &INCLUDED));

    let mut pieces = Vec::new();
    let mut bytes = 0;
    for file in &files {
        let content =
            text::read(file, MEGABYTES).map_err(|error| match error.is::<io::Error>() {
                true => error,
                false => Obstacle::Unreadable.because(format!("{error:#}")),
            })?;
        bytes += content.len() as u64;
        if bytes > MEGABYTES * 1_000_000 {
            return Err(Obstacle::Unreadable
                .because(format!("its Verilog is over the limit of {MEGABYTES} MB")));
        }
        let name = file.strip_prefix(&home)?.display().to_string();
        let name = name.replace(
            |letter: char| letter.is_control() || "\"\\`$".contains(letter),
            "_",
        );
        pieces.push(format!("`line 1 \"{name}\" 0\n{content}\n"));
    }
    // A file of nothing but macros or packages must come before those that use it.
    pieces.sort_by_key(|piece| piece.contains("endmodule"));
    let has_system_verilog = files.iter().any(|file| has_ending(file, &["sv"]));
    Ok(Sources {
        text: pieces.concat(),
        submission: design,
        home,
        folders,
        has_system_verilog,
    })
}

/// We read the files ourselves, so a link must not lead us to a classmate's.
fn refuse_way_out(link: &Path, design: &Path) -> Result<()> {
    if link != design && fs::canonicalize(link)?.starts_with(fs::canonicalize(design)?) {
        return Ok(());
    }
    let name = link.file_name().unwrap_or_default().display();
    Err(Obstacle::Refused.because(format!("{name} is a link to a file outside the design")))
}

fn verilog_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown);
    let mut files = Vec::new();
    for (count, entry) in entries.enumerate() {
        if count > MOST_ENTRIES {
            return Err(Obstacle::Unreadable.because(format!("it holds over {MOST_ENTRIES} files")));
        }
        let path = entry
            .with_context(|| format!("cannot read {}", folder.display()))?
            .into_path();
        if path.is_file() && (has_ending(&path, &COMPILED) || has_ending(&path, &INCLUDED)) {
            files.push(path);
        }
    }
    if files.is_empty() {
        return Err(Obstacle::Unreadable.because("it holds no .v or .sv file"));
    }
    Ok(files)
}

fn has_ending(file: &Path, endings: &[&str]) -> bool {
    file.extension().is_some_and(|found| {
        endings
            .iter()
            .any(|ending| found.eq_ignore_ascii_case(ending))
    })
}
