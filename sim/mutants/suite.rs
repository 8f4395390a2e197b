//! One build of a test program, and which of them may claim a mutant.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use assert_cmd::Command;

/// A fault can keep the circuit from ever resting, and so make a long round endless.
const TIMEOUT: Duration = Duration::from_secs(20 * 60);

/// A test program, as Cargo names it.
pub struct TestTarget {
    pub package: &'static str,
    pub selector: &'static str,
    /// The start of the names of its tests that judge what the hardware, or its simulator, does.
    pub judges: &'static str,
}

pub const TARGETS: [TestTarget; 5] = [
    TestTarget {
        package: "parlor-hdl",
        selector: "--test=blocks",
        judges: "",
    },
    TestTarget {
        package: "parlor-hdl",
        selector: "--test=proofs",
        judges: "holds_with_ice40_tools::",
    },
    TestTarget {
        package: "parlor-simulator",
        selector: "--test=circuit",
        judges: "",
    },
    TestTarget {
        package: "parlor-simulator",
        selector: "--lib",
        judges: "scenario::",
    },
    TestTarget {
        package: "parlor-netlist",
        selector: "--test=engine",
        judges: "jumps::",
    },
];

/// Parts of the names of tests that compare the source with a committed file, and so notice even a
/// harmless edit.
const UNFAIR: [&str; 3] = ["bitstream", "real_timers", "wiring_guide"];

pub struct Suite {
    pub target: &'static TestTarget,
    pub program: PathBuf,
    pub folder: PathBuf,
}

impl Suite {
    /// The tests whose failure counts as catching a mutant.
    pub fn fair_checks(&self) -> Result<Vec<String>> {
        let listing = Command::new(&self.program).arg("--list").output()?;
        Ok(String::from_utf8(listing.stdout)?
            .lines()
            .filter_map(|line| line.strip_suffix(": test"))
            .filter(|test| self.target.is_fair(test))
            .map(str::to_owned)
            .collect())
    }

    /// Runs `checks`, and gives those that fail. A crash or a hang is an error.
    pub fn failures(&self, checks: &[String]) -> Result<Vec<String>> {
        ensure!(!checks.is_empty(), "there is no check to run");
        let output = Command::new(&self.program)
            .args(["--exact", "--include-ignored", "--color", "never"])
            .args(checks)
            .env_remove("RUST_TEST_NOCAPTURE")
            .current_dir(&self.folder)
            .timeout(TIMEOUT)
            .output()?;
        let report = String::from_utf8_lossy(&output.stdout);
        if !report.contains("\ntest result: ") {
            bail!("the checks crashed or hung ({}):\n{report}", output.status);
        }
        let failed = checks
            .iter()
            .filter(|check| report.contains(&format!("\n---- {check} stdout ----\n")));
        Ok(failed.cloned().collect())
    }
}

impl TestTarget {
    fn is_fair(&self, test: &str) -> bool {
        test.starts_with(self.judges) && !UNFAIR.iter().any(|part| test.contains(part))
    }
}

#[test]
fn tests_that_notice_any_edit_or_need_outside_files_cannot_claim_a_mutant() {
    let [blocks, flow, circuit, ..] = TARGETS;
    assert!(circuit.is_fair("lockstep::verilog_matches_rust"));
    assert!(!circuit.is_fair("lockstep::cu_v1_bitstream_matches_rust"));
    assert!(!flow.is_fair("pcf::tests::clock_is_constrained_to_its_real_frequency"));
    assert!(!blocks.is_fair("wiring_guide::guide_lists_every_pin"));
}
