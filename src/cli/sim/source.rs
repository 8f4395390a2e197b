//! Finds the scenario that the user named.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use parlor_simulator::scenario::MAX_MEGABYTES;
use parlor_support::aside;
use parlor_support::text;

use crate::shipped::scenarios::{self, Shipped};

pub struct Source {
    /// What messages call it.
    pub name: String,
    /// What its traces are called, unless the user says otherwise.
    pub stem: String,
    pub text: String,
    /// None for a built-in or piped scenario.
    pub file: Option<PathBuf>,
    pub is_built_in: bool,
}

impl Source {
    /// A file comes before a built-in scenario, so a new built-in one never hides a user's file.
    pub fn find(given: Option<&Path>) -> Result<Self> {
        let Some(path) = given else {
            return Ok(Self::built_in(&scenarios::DEFAULT));
        };
        if path == Path::new("-") && !path.is_file() {
            return Self::piped();
        }
        let name = path.display().to_string();
        let folded = text::fold(&name);
        match scenarios::ALL.iter().find(|shipped| shipped.name == folded) {
            Some(shipped) if !path.is_file() => return Ok(Self::built_in(shipped)),
            _ if matches!(path.try_exists(), Ok(false)) => {
                let advice =
                    text::closest(&folded, scenarios::ALL.iter().map(|shipped| shipped.name))
                        .map_or("see `parlor sim --list`".to_owned(), |guess| {
                            format!("did you mean `{guess}`?")
                        });
                bail!("there is no file or built-in scenario called {name}; {advice}");
            }
            _ => {}
        }
        Ok(Self {
            name,
            text: text::read(path, MAX_MEGABYTES)?,
            stem: path.file_stem().unwrap_or_default().display().to_string(),
            file: Some(path.to_owned()),
            is_built_in: false,
        })
    }

    fn piped() -> Result<Self> {
        let name = "standard input".to_owned();
        if io::stdin().is_terminal() {
            aside("Reading standard input; end it with Ctrl-D.");
        }
        let bytes = text::read_all(io::stdin(), &name, MAX_MEGABYTES)?;
        let text = text::decode(&bytes).map_err(|fault| anyhow!("{name}, {fault}"))?;
        Ok(Self {
            name,
            stem: "scenario".to_owned(),
            text,
            file: None,
            is_built_in: false,
        })
    }

    fn built_in(shipped: &Shipped) -> Self {
        Self {
            name: shipped.name.to_owned(),
            stem: shipped.name.to_owned(),
            text: shipped.text.to_owned(),
            file: None,
            is_built_in: true,
        }
    }
}
