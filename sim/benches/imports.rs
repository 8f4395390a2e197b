//! Imports run one way, in the order that `docs/architecture.md` gives.

mod paths;
mod tokens;

use std::fs;
use std::path::{Path, PathBuf};

/// A module may import those in the layers after its own.
const LAYERS: [&[&str]; 8] = [
    &["cli"],
    &["benchmark"],
    &["console", "scenario"],
    &["host"],
    &["engine"],
    &["flow", "trace"],
    &["hdl"],
    &["spec"],
];
/// Kept apart from the circuit, so that each is an independent check on the other.
const GAMES: &str = "games";
const USERS_OF_GAMES: [&str; 4] = ["cli", "benchmark", "console", "host"];
/// Any other module may import these, and they import none.
const LEAVES: [&str; 4] = ["files", TEST_SETTINGS, "sync", "text"];
/// Compiled only for tests, which even a leaf has.
const TEST_SETTINGS: &str = "seeded";

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn may_import(user: &str, used: &str) -> bool {
    match (layer(user), layer(used)) {
        _ if user == used || used == TEST_SETTINGS => true,
        _ if LEAVES.contains(&used) => !LEAVES.contains(&user),
        _ if used == GAMES => USERS_OF_GAMES.contains(&user),
        (Some(user), Some(used)) => user < used,
        _ => false,
    }
}

/// What is out of order in `source`, the text of `file` under `src`.
fn faults(file: &str, source: &str) -> Vec<String> {
    let file = Path::new(file).with_extension("");
    let module = file.iter().filter_map(|name| name.to_str());
    let module = Vec::from_iter(module.filter(|&name| name != "mod"));
    let user = module[0];
    if layer(user).is_none() && user != GAMES && !LEAVES.contains(&user) {
        return vec![format!("{user} has no place in the order")];
    }
    (paths::named_at_root(module.len(), source).into_iter())
        .filter(|used| !may_import(user, used))
        .map(|used| format!("{user} imports {used}"))
        .collect()
}

fn rust_files(path: PathBuf) -> Vec<PathBuf> {
    if !path.is_dir() {
        return Vec::from_iter(
            path.extension()
                .is_some_and(|it| it == "rs")
                .then_some(path),
        );
    }
    let entries = fs::read_dir(path).unwrap();
    (entries.flat_map(|entry| rust_files(entry.unwrap().path()))).collect()
}

#[test]
fn every_import_runs_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = rust_files(root.clone());
    assert!(files.contains(&root.join("hdl").join("core.rs")));
    let mut found = Vec::new();
    for path in files {
        let file = path.strip_prefix(&root).unwrap().to_str().unwrap();
        if !["lib.rs", "main.rs"].contains(&file) {
            let faults = faults(file, &fs::read_to_string(&path).unwrap());
            found.extend(faults.iter().map(|fault| format!("src/{file}: {fault}")));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn architecture_page_gives_the_same_order() {
    let order = LAYERS.map(|layer| format!("`{}`", layer.join("`, `")));
    assert!(include_str!("../../docs/architecture.md").contains(&order.join(" → ")));
}

#[test]
fn import_against_the_order_is_a_fault() {
    for (user, used) in [
        ("spec", "hdl"),
        ("flow", "trace"),
        ("games", "spec"),
        ("hdl", "games"),
        ("scenario", "games"),
        ("text", "files"),
        ("sync", "spec"),
        ("cli", "extras"),
    ] {
        let found = faults(&format!("{user}/mod.rs"), &format!("use crate::{used};"));
        assert_eq!(found, [format!("{user} imports {used}")]);
    }
}

#[test]
fn unknown_module_is_a_fault() {
    let found = faults("extras.rs", "");
    assert_eq!(found, ["extras has no place in the order"]);
}

#[test]
fn import_is_seen_however_it_is_written() {
    for source in [
        "use crate::{spec::{pins, time}, host::Desk, text};",
        "use crate::{\n{spec, host as books},\n};",
        "fn run() { crate::host::open(); }",
        "macro_rules! open { () => { $crate::host::open() } }",
        "use super::super::host;",
        "use super::{board, super::{spec, host}};",
        "mod tests { use super::super::super::host; }",
        "mod tests { fn run() {} } use super::super::host;",
        r##"fn run<'a>() { ('"', '\'', "\"", r#"\"#, r"\", "//"); crate::host::open() }"##,
    ] {
        let found = faults("hdl/core.rs", source);
        assert_eq!(found, ["hdl imports host"], "{source}");
    }
    assert_eq!(faults("hdl/mod.rs", "use super::*;"), ["hdl imports *"]);
    let renamed = faults("hdl/mod.rs", "use crate as root;");
    assert_eq!(renamed, ["hdl imports *"]);
}

#[test]
fn comments_strings_and_paths_within_a_module_are_no_imports() {
    for source in [
        "// crate::host\n/* crate::host */",
        r##"const TEXT: [&str; 2] = ["\" crate::host", r#"" crate::host"#];"##,
        "pub(crate) use super::host;",
        "mod tests { use super::super::host; }",
        "use crate::spec::{host, link::{cli, engine}};",
    ] {
        assert_eq!(faults("hdl/core.rs", source), [""; 0], "{source}");
    }
}
