//! Rules for the source that no simulation would notice being broken.

use std::fs;
use std::path::PathBuf;

/// Every Rust file of the library, with its text.
fn sources() -> Vec<(PathBuf, String)> {
    let mut pending = vec![parlor_testing::in_checkout("src/hdl")];
    let mut found = vec![];
    while let Some(path) = pending.pop() {
        if path.ends_with("examples") {
            // They are no part of the circuit that the engine runs.
        } else if path.is_dir() {
            pending.extend(
                fs::read_dir(&path)
                    .unwrap()
                    .map(|entry| entry.unwrap().path()),
            );
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            found.push((path, text));
        }
    }
    assert!(!found.is_empty());
    found
}

/// The engine cannot see a plain `DFF` change, and no proof can tell one from a `Register`.
#[test]
fn only_the_divider_holds_a_plain_flop() {
    let holders = sources()
        .into_iter()
        .filter(|(_, text)| text.contains("DFF<"));
    let names: Vec<_> = holders
        .map(|(path, _)| path.file_name().unwrap().to_owned())
        .collect();
    assert_eq!(names, ["divider.rs"]);
}

/// In the Verilog, the signal would be replaced by the loop's number.
#[test]
fn no_loop_variable_has_the_name_of_a_signal() {
    for (path, text) in sources() {
        let words: Vec<_> = text.split_whitespace().collect();
        for words in words
            .windows(3)
            .filter(|words| words[0] == "for" && words[2] == "in")
        {
            let read = format!("self.{}.val()", words[1]);
            assert!(!text.contains(&read), "{} has `{read}`", path.display());
        }
    }
}
