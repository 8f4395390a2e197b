//! Who plays in a match.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};

use crate::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// Our engine, in this process.
    Own(Level),
    /// A Gomocup brain. No shell sees its words.
    Outside {
        program: String,
        arguments: Vec<String>,
    },
}

impl FromStr for Player {
    type Err = Error;

    /// A level, a program's path, or a command whose words are quoted as for a shell.
    fn from_str(text: &str) -> Result<Self> {
        if let Ok(level) = text.trim().parse() {
            return Ok(Self::Own(level));
        }
        let words = match Path::new(text).is_file() {
            true => vec![text.to_owned()],
            false => shlex::split(text).context("a quotation mark is not closed")?,
        };
        let mut words = words.into_iter();
        let program = words.next().unwrap_or_default();
        ensure!(
            which::which(&program).is_ok(),
            "{program:?} is neither a level ({}) nor a program that can be run; \
             a program in this folder needs ./ before its name",
            Level::ALL.map(Level::name).join(", ")
        );
        let arguments = words.collect();
        Ok(Self::Outside { program, arguments })
    }
}

impl fmt::Display for Player {
    /// Without the program's folder.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Own(level) => write!(formatter, "parlor {level}"),
            Self::Outside { program, arguments } => {
                let name = Path::new(program).file_name().unwrap_or_default();
                let words = [&[name.to_string_lossy().into_owned()], &arguments[..]].concat();
                formatter.write_str(&words.join(" ").replace(char::is_control, " "))
            }
        }
    }
}
