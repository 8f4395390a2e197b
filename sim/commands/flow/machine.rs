//! An empty folder to work in, with a `PATH` that holds only what a test puts there.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Command;

use parlor_testing::in_checkout;
use serde_json::Value;
use tempfile::TempDir;

/// Takes the place of the system's list. While it is absent, the list cannot be read.
pub const USB_LIST: &str = "usb.json";

pub struct Machine {
    folder: TempDir,
    programs: TempDir,
}

impl Machine {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            programs: tempfile::tempdir().unwrap(),
        }
    }

    /// Installs shell commands as the program `name`. Their `$HOME` is the working folder.
    pub fn mock(&self, name: &str, commands: &str) {
        let link = self.programs.path().join(name);
        fs::write(link.with_extension("sh"), commands).unwrap();
        if !link.exists() {
            symlink(in_checkout("sim/commands/flow/mock-tool"), link).unwrap();
        }
    }

    /// Installs the real program `name`, with the real `PATH` for its helpers.
    pub fn pass_through(&self, name: &str) {
        self.mock(
            name,
            &format!("PATH=$REAL_PATH HOME=$REAL_HOME; exec {name} \"$@\""),
        );
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// Runs `parlor`, expects the exit code `code`, and gives its output and then its errors.
    #[track_caller]
    pub fn parlor(&self, arguments: &str, code: i32) -> String {
        let real = |name| std::env::var_os(name).unwrap_or_default();
        let output = Command::new(env!("CARGO_BIN_EXE_parlor"))
            .args(arguments.split(' '))
            .current_dir(self.folder.path())
            .env("PATH", self.programs.path())
            .env("HOME", self.folder.path())
            .env("PARLOR_USB_LIST", self.path(USB_LIST))
            .env("REAL_PATH", real("PATH"))
            .env("REAL_HOME", real("HOME"))
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(code), "{text}");
        text
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        let text = self.parlor(arguments, 0);
        // Warnings may follow.
        let mut values = serde_json::Deserializer::from_str(&text).into_iter();
        values.next().unwrap().unwrap()
    }

    #[track_caller]
    pub fn expect(&self, arguments: &str, code: i32, phrases: &[&str]) {
        let text = self.parlor(arguments, code);
        for phrase in phrases {
            assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
        }
    }
}
