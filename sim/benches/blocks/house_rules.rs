//! Rules for the source that no simulation would notice being broken.

use parlor_testing::circuit_sources;

/// The engine cannot see a plain `DFF` change, and no proof can tell one from a `Register`.
#[test]
fn only_the_divider_holds_a_plain_flop() {
    let holders = circuit_sources()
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
    for (path, text) in circuit_sources() {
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
