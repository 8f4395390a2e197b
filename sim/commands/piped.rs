//! A command with its standard input given.

use std::process::Command;

/// Expects the exit code `code`, and gives the output and the errors.
#[track_caller]
pub fn piped(command: Command, input: &str, code: i32) -> [String; 2] {
    let shown = format!("{command:?}");
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.write_stdin(input).output().unwrap();
    let texts = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(code), "{shown}: {texts:?}");
    texts
}
