//! The record of what each bitstream in a folder was built from, and how it came out.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::routing::Clock;

const FILE_NAME: &str = "manifest.json";
/// A board's entry is about 600 bytes.
const MAX_BYTES: u64 = 1 << 20;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Manifest {
    /// By the board's name.
    pub boards: BTreeMap<String, Entry>,
    /// The hashes of other designs' bitstreams that were built here before, by file.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    earlier: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// The name of a file beside the manifest.
    pub bitstream: String,
    pub bytes: usize,
    pub sha256: Hashes,
    /// Versions by program. icepack does not tell its own.
    pub tools: BTreeMap<String, String>,
    pub seed: u32,
    pub luts: usize,
    pub flops: usize,
    pub logic_cells: usize,
    /// Of the clock with least to spare. `None` if no path runs from flop to flop.
    pub max_mhz: Option<f64>,
    #[serde(default)]
    pub clocks: Vec<Clock>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hashes {
    pub verilog: String,
    /// The constraints, in whatever form the chip takes them.
    pub pcf: String,
    pub bitstream: String,
}

impl Hashes {
    pub fn of(verilog: &str, pcf: &str, bitstream: &[u8]) -> Self {
        Self {
            verilog: sha256(verilog.as_bytes()),
            pcf: sha256(pcf.as_bytes()),
            bitstream: sha256(bitstream),
        }
    }
}

fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

impl Manifest {
    /// The manifest in `folder`, or an empty one if it has none.
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        let file = match File::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            other => other.with_context(|| format!("cannot read {}", path.display()))?,
        };
        serde_json::from_reader(BufReader::new(file.take(MAX_BYTES))).with_context(|| {
            format!(
                "{} is not a manifest of ours; move it away or choose another --out",
                path.display()
            )
        })
    }

    pub fn insert(&mut self, board: &str, entry: Entry) {
        let file = entry.bitstream.clone();
        if let Some(displaced) = self.boards.insert(board.to_owned(), entry) {
            (self.earlier).insert(displaced.bitstream, displaced.sha256.bitstream);
        }
        self.earlier.remove(&file);
    }

    /// Whether these are the contents of a file that a build left here.
    pub(super) fn lists(&self, contents: &[u8]) -> bool {
        let hashes = self.boards.values().map(|entry| &entry.sha256);
        let hashes = hashes.flat_map(|hash| [&hash.verilog, &hash.pcf, &hash.bitstream]);
        let found = sha256(contents);
        hashes
            .chain(self.earlier.values())
            .any(|hash| *hash == found)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        let json = serde_json::to_string_pretty(self)? + "\n";
        parlor_support::files::write_atomically(&folder.join(FILE_NAME), json)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const SHIPPED: &[u8] = include_bytes!("../../../bitstreams/manifest.json");

    proptest! {
        #![proptest_config(parlor_testing::seeded::cases(200))]

        #[test]
        fn any_damage_is_read_or_refused_by_name(
            at in 0..SHIPPED.len(),
            lost in 0..4_usize,
            added in r#"[-0-9e.,:"{}\\]{0,3}|9{30}|\PC"#,
        ) {
            let folder = tempfile::tempdir().unwrap();
            let rest = SHIPPED.get(at + lost..).unwrap_or_default();
            let damaged = [&SHIPPED[..at], added.as_bytes(), rest].concat();
            std::fs::write(folder.path().join(FILE_NAME), damaged).unwrap();
            if let Err(error) = Manifest::read(folder.path()) {
                prop_assert!(error.to_string().contains("manifest.json is not a manifest"));
            }
        }
    }
}
