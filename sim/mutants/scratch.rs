//! The copy of the project that takes the faults, so that the checkout is only ever read.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::suite::{Suite, TestTarget};
use crate::table::Mutant;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// All that the tests are built from.
const SOURCES: [&str; 8] = [
    "Cargo.toml",
    "Cargo.lock",
    "bitstreams",
    "constraints",
    "docs",
    "sim",
    "src",
    "tools",
];

pub struct Scratch {
    folder: PathBuf,
    tree: PathBuf,
    /// A second run waits for this, or it would plant its faults among ours.
    _lock: File,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let target = env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into());
        Self::of(Path::new(ROOT), &Path::new(ROOT).join(target))
    }

    fn of(checkout: &Path, target: &Path) -> Result<Self> {
        let folder = target.join("mutants");
        let tree = folder.join("tree");
        fs::create_dir_all(&tree)?;
        let lock = File::create(folder.join("lock"))?;
        lock.lock()?;
        fs::remove_dir_all(&tree)?;
        fs::create_dir(&tree)?;
        for source in SOURCES {
            copy(&checkout.join(source), &tree.join(source))
                .with_context(|| format!("cannot copy {source} to {}", tree.display()))?;
        }
        Ok(Self {
            folder,
            tree,
            _lock: lock,
        })
    }

    /// Runs `work` while the copy has the mutant's fault.
    pub fn with_fault<T>(&self, mutant: &Mutant, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let path = self.tree.join(mutant.file);
        let source = fs::read_to_string(&path).context(mutant.file)?;
        fs::write(&path, mutant.plant(&source)?)?;
        let outcome = work();
        fs::write(&path, source)?;
        outcome
    }

    /// Builds the copy as it stands. It replaces the last build of `target` with this `label`.
    pub fn build(&self, target: &'static TestTarget, label: &str) -> Result<Suite> {
        let output = Command::new(env!("CARGO"))
            .args(["test", "--no-run", "--locked", "--quiet"])
            .args(["--package", target.package, target.selector])
            .args(["--message-format", "json-render-diagnostics"])
            // Optimising would take longer than any one check does.
            .arg("--config=profile.dev.package.parlor-hdl.opt-level=0")
            .arg("--config=profile.dev.package.parlor-simulator.opt-level=0")
            // In the checkout's own, Cargo would later take a mutant's build for the checkout's.
            .arg("--target-dir")
            .arg(self.folder.join("target"))
            .env("CARGO_INCREMENTAL", "1")
            .current_dir(&self.tree)
            .output()
            .context("cannot run cargo")?;
        ensure!(
            output.status.success(),
            "the {label} source does not compile:\n{}",
            String::from_utf8_lossy(&output.stderr)
        );
        let built = serde_json::Deserializer::from_slice(&output.stdout)
            .into_iter::<Value>()
            .find_map(|message| Some(message.ok()?["executable"].as_str()?.to_owned()))
            .context("cargo built no tests")?;
        let name = format!("{label}-{}{}", target.package, target.selector);
        let program = self.folder.join(name);
        fs::copy(built, &program)?;
        Ok(Suite {
            target,
            program,
            folder: self.tree.clone(),
        })
    }
}

/// The copies are dated now, so that Cargo cannot mistake an earlier run's last mutant for them.
fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_file() {
        return Ok(fs::write(to, fs::read(from)?)?);
    }
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        if name != "node_modules" {
            copy(&from.join(&name), &to.join(&name))?;
        }
    }
    Ok(())
}

#[test]
fn checkout_is_not_left_with_a_mutants_build() {
    const TARGET: TestTarget = TestTarget {
        package: "tiny",
        selector: "--lib",
        judges: "",
    };
    let checkout = tempfile::tempdir().unwrap();
    let (root, target) = (checkout.path(), checkout.path().join("target"));
    for folder in &SOURCES[2..] {
        fs::create_dir(root.join(folder)).unwrap();
    }
    let manifest = "[package]\nname = 'tiny'\nedition = '2024'\n[workspace]";
    fs::write(root.join("Cargo.toml"), manifest).unwrap();
    fs::write(root.join("src/lib.rs"), "#[test] fn sound() {}").unwrap();
    let is_passing = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["test", "--lib", "--target-dir"]).arg(&target);
        cargo.env("CARGO_INCREMENTAL", "1").current_dir(root);
        cargo.output().unwrap().status.success()
    };
    assert!(is_passing());

    let scratch = Scratch::of(root, &target).unwrap();
    let faulty = "#[test] fn sound() { panic!() }";
    fs::write(scratch.tree.join("src/lib.rs"), faulty).unwrap();
    let mutated = scratch.build(&TARGET, "mutated").unwrap();
    assert_eq!(mutated.failures(&["sound".into()]).unwrap(), ["sound"]);
    assert!(is_passing());
}
