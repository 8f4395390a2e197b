//! The whole flow for one board, from Verilog to a published bitstream.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use parlor_hdl::spec::pins::Board;
use parlor_support::files::{InTheWay, OnEdited, is_replaceable, sealed, write_atomically};

use super::manifest::{Entry, Hashes, Manifest, sha256};
use super::routing::{CLOCK_MHZ, PCF, place_and_route};
use super::synthesis::{VERILOG, synthesise};
use super::tool::Tool;
use super::{packing, pcf};

/// In the order in which they run.
pub const TOOLS: [Tool; 3] = [Tool::YOSYS, Tool::NEXTPNR, Tool::ICEPACK];

/// Placement is random, so a design near the limit gets this many tries.
const SEEDS: u32 = 4;

/// A folder of bitstreams with their manifest, held by one build at a time.
pub struct OutputFolder {
    path: PathBuf,
    manifest: Manifest,
    on_edited: OnEdited,
    _lock: File,
}

/// What the tools are given, as it is left in the work folder.
pub struct Sources {
    pub verilog: String,
    pub pcf: String,
}

impl Sources {
    pub fn new(board: Board, verilog: &str) -> Self {
        Self {
            verilog: sealed(Path::new(VERILOG), verilog),
            pcf: sealed(Path::new(PCF), &pcf::constraints(board)),
        }
    }
}

struct Placement {
    seed: u32,
    logic_cells: usize,
    max_mhz: f64,
}

impl OutputFolder {
    /// Makes the folder if need be, and waits for any other build that is using it.
    pub fn open(path: &Path, on_edited: OnEdited) -> Result<Self> {
        let lock = fs::create_dir_all(path)
            .and_then(|()| File::create(path.join(".parlor.lock")))
            .and_then(|file| file.lock().map(|()| file))
            .with_context(|| format!("cannot use {} as the output folder", path.display()))?;
        Ok(Self {
            path: path.to_owned(),
            manifest: Manifest::read(path)?,
            on_edited,
            _lock: lock,
        })
    }

    /// Where the Verilog and the logs of the latest try stay, good or bad.
    pub fn work_folder(&self, board: Board) -> PathBuf {
        self.path.join(board.name())
    }

    /// Builds `verilog` for `board`, calling `starting` before each of the [`TOOLS`]. The bitstream
    /// and the manifest change only once everything has passed.
    pub fn build(&mut self, board: Board, verilog: &str, starting: impl Fn(Tool)) -> Result<Entry> {
        let work = self.work_folder(board);
        fs::create_dir_all(&work).with_context(|| format!("cannot make {}", work.display()))?;
        let Sources { verilog, pcf } = Sources::new(board, verilog);
        let last = self.manifest.boards.get(board.name());
        let last = last.map(|entry| entry.sha256.clone()).unwrap_or_default();
        self.spare(&work.join(VERILOG), &last.verilog, &verilog)?;
        self.spare(&work.join(PCF), &last.pcf, &pcf)?;

        starting(Tool::YOSYS);
        let size = synthesise(&work, &verilog)?;
        starting(Tool::NEXTPNR);
        let placement = meet_timing(&work, &pcf)?;
        starting(Tool::ICEPACK);
        let bitstream = packing::pack(&work, board)?;

        let entry = Entry {
            bitstream: format!("quiz-{board}.bin"),
            bytes: bitstream.bytes().len(),
            sha256: Hashes::of(&verilog, &pcf, bitstream.bytes()),
            tools: TOOLS
                .into_iter()
                .filter_map(|tool| Some((tool.to_string(), tool.version()?)))
                .collect(),
            seed: placement.seed,
            luts: size.luts,
            flops: size.flops,
            logic_cells: placement.logic_cells,
            max_mhz: placement.max_mhz,
        };
        let published = self.path.join(&entry.bitstream);
        self.spare(&published, &last.bitstream, bitstream.bytes())?;
        write_atomically(&published, bitstream.bytes())?;
        self.manifest
            .boards
            .insert(board.to_string(), entry.clone());
        self.manifest.write(&self.path)?;
        Ok(entry)
    }

    /// Fails if `contents` would replace a person's work at `path`. What the manifest has the
    /// `hash` of is ours.
    fn spare(&self, path: &Path, hash: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let is_listed = || fs::read(path).is_ok_and(|found| sha256(&found) == hash);
        ensure!(
            self.on_edited == OnEdited::Replace || is_replaceable(path, contents) || is_listed(),
            InTheWay(vec![path.to_owned()])
        );
        Ok(())
    }
}

fn meet_timing(work: &Path, pcf: &str) -> Result<Placement> {
    let log = Tool::NEXTPNR.log(work);
    let mut best_mhz = 0.0_f64;
    for seed in 1..=SEEDS {
        let routing = place_and_route(work, seed, Some(pcf))?;
        let max_mhz = routing
            .max_mhz
            .with_context(|| format!("nextpnr timed no clock; its log is {}", log.display()))?;
        if max_mhz >= CLOCK_MHZ {
            return Ok(Placement {
                seed,
                logic_cells: routing.logic_cells,
                max_mhz,
            });
        }
        best_mhz = best_mhz.max(max_mhz);
    }
    bail!(
        "the circuit misses {CLOCK_MHZ} MHz: the best of {SEEDS} placements reaches {best_mhz:.2} MHz; \
         the last one's critical path is in {}",
        log.display()
    )
}

#[cfg(test)]
mod with_ice40_tools {
    use super::*;
    use crate::bitstream::Bitstream;

    /// A register whose next value passes through `adders` dependent additions.
    fn chain(adders: usize) -> String {
        format!(
            "module top(input clk, output reg [7:0] led);
                reg [7:0] sum;
                integer i;
                always @(posedge clk) begin
                    sum = led;
                    for (i = 0; i < {adders}; i = i + 1) sum = {{sum[0], sum[7:1]}} + (sum ^ 8'h5b);
                    led <= sum;
                end
            endmodule"
        )
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn missed_timing_leaves_the_last_good_bitstream_and_manifest() {
        let folder = tempfile::tempdir().unwrap();
        let published = || {
            ["quiz-cu-v1.bin", "manifest.json"]
                .map(|name| fs::read(folder.path().join(name)).unwrap())
        };
        let mut output = OutputFolder::open(folder.path(), OnEdited::Refuse).unwrap();
        output.build(Board::CuV1, &chain(1), drop).unwrap();
        let before = published();

        let error = output.build(Board::CuV1, &chain(8), drop).unwrap_err();
        assert!(error.to_string().contains("misses 100 MHz"), "{error}");
        assert!(published() == before);
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn each_board_gets_its_own_labelled_bitstream_and_manifest_entry() {
        let folder = tempfile::tempdir().unwrap();
        for board in Board::ALL {
            let mut output = OutputFolder::open(folder.path(), OnEdited::Refuse).unwrap();
            output.build(board, &chain(1), drop).unwrap();
        }
        let manifest = Manifest::read(folder.path()).unwrap();
        for board in Board::ALL {
            let entry = &manifest.boards[board.name()];
            let bitstream = Bitstream::read(&folder.path().join(&entry.bitstream)).unwrap();
            assert_eq!(bitstream.board(), Some(board));
            assert_eq!(entry.flops, 8);
        }
    }
}
