//! Reads the table of faults.

use anyhow::{Result, bail, ensure};

const TABLE: &str = include_str!("faults.txt");

pub struct Mutant {
    pub name: &'static str,
    /// From the root of the project.
    pub file: &'static str,
    /// The test that should catch it: the end of its path, as `cargo test` prints it.
    pub check: &'static str,
    find: &'static str,
    replacement: &'static str,
}

impl Mutant {
    /// `source` with the fault in it.
    pub fn plant(&self, source: &str) -> Result<String> {
        let count = source.matches(self.find).count();
        ensure!(
            count == 1,
            "{}: `{}` occurs {count} times in {}, not once; update sim/mutants/faults.txt",
            self.name,
            self.find,
            self.file
        );
        Ok(source.replace(self.find, self.replacement))
    }
}

pub fn mutants() -> Result<Vec<Mutant>> {
    let lines: Vec<_> = (1..)
        .zip(TABLE.lines())
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .collect();
    lines.chunks(3).map(parse).collect()
}

fn parse(entry: &[(usize, &'static str)]) -> Result<Mutant> {
    if let [(_, head), (_, old), (_, new)] = *entry
        && let [name, file, check] = head.split_whitespace().collect::<Vec<_>>()[..]
        && let Some(find) = old.strip_prefix("- ")
        && let Some(replacement) = new.strip_prefix("+ ")
    {
        return Ok(Mutant {
            name,
            file,
            check,
            find,
            replacement,
        });
    }
    bail!(
        "sim/mutants/faults.txt, line {}: expected `NAME FILE CHECK`, `- TEXT` and `+ TEXT`",
        entry[0].0
    )
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::scratch::ROOT;

    #[test]
    fn every_mutant_has_its_own_name_and_changes_exactly_one_place() {
        let mut names = HashSet::new();
        for mutant in mutants().unwrap() {
            assert!(names.insert(mutant.name), "{} is repeated", mutant.name);
            let source = fs::read_to_string(Path::new(ROOT).join(mutant.file)).unwrap();
            let planted = mutant.plant(&source).unwrap();
            assert!(planted != source, "{} changes nothing", mutant.name);
        }
    }

    #[test]
    fn every_block_has_a_mutant() {
        let mutants = mutants().unwrap();
        for (path, text) in parlor_testing::circuit_sources() {
            let has_one = mutants.iter().any(|mutant| path.ends_with(mutant.file));
            assert!(
                has_one || !text.contains("LogicBlock"),
                "add a mutant of {}",
                path.display()
            );
        }
    }
}
