//! The files that a confined program can open.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, path_beneath_rules,
};

use crate::confinement::Rights;

/// What later versions add is denied by the filter of system calls.
const LANDLOCK: ABI = ABI::V1;
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const LIBRARIES: [&str; 2] = ["lib", "lib64"];
/// Never a whole prefix, which may be a home folder with a class's work in it.
const TOOL_FOLDERS: [&str; 6] = [
    "bin",
    "libexec",
    "include",
    "share/perl",
    "share/perl5",
    "share/perl-base",
];
const STORES: [&str; 2] = ["/nix/store", "/gnu/store"];
const SYSTEM_FILES: [&str; 2] = ["/etc/ld.so.cache", "/dev/urandom"];

pub fn no_access() -> Result<RulesetCreated> {
    Ok(Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .create()?)
}

/// Paths that do not exist are passed over.
pub fn ruleset(program: &Path, rights: Rights<'_>) -> Result<RulesetCreated> {
    let read = AccessFs::ReadFile | AccessFs::ReadDir;
    let mut prefixes = Vec::from(SYSTEM_PREFIXES.map(PathBuf::from));
    let mut folders = Vec::from(LIBRARIES.map(PathBuf::from));
    let mut ruleset = no_access()?;
    if let Rights::Tool { scratch, .. } = rights {
        let places = [program.to_owned(), fs::canonicalize(program)?];
        prefixes.extend(
            places
                .iter()
                .filter_map(|it| Some(it.parent()?.parent()?.into())),
        );
        folders.extend(TOOL_FOLDERS.map(PathBuf::from));
        folders.extend(
            program
                .file_name()
                .map(|name| Path::new("share").join(name)),
        );
        let write = AccessFs::WriteFile
            | AccessFs::MakeReg
            | AccessFs::MakeDir
            | AccessFs::RemoveFile
            | AccessFs::RemoveDir;
        let writable = [scratch, Path::new("/dev/null")];
        ruleset = ruleset.add_rules(path_beneath_rules(writable, read | write))?;
    }
    if let Rights::Tool { reads, .. } | Rights::Design { reads } = rights {
        ruleset = ruleset.add_rules(path_beneath_rules(reads, read))?;
    }
    let installed = prefixes
        .iter()
        .flat_map(|prefix| folders.iter().map(|folder| prefix.join(folder)))
        .chain(STORES.map(PathBuf::from))
        .chain([program.to_owned()]);
    Ok(ruleset
        .add_rules(path_beneath_rules(installed, read | AccessFs::Execute))?
        .add_rules(path_beneath_rules(SYSTEM_FILES, read))?)
}
