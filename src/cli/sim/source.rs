//! Finds the scenario that the user named.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use parlor_simulator::scenario::{MAX_MEGABYTES, closest};
use parlor_support::text;

use crate::shipped::scenarios::{self, Shipped};

pub struct Source {
    /// What messages call it.
    pub name: String,
    /// What its traces are called, unless the user says otherwise.
    pub stem: String,
    pub text: String,
    /// None for a built-in scenario.
    pub file: Option<PathBuf>,
}

impl Source {
    /// A file comes before a built-in scenario, so a new built-in one never hides a user's file.
    pub fn find(given: Option<&Path>) -> Result<Self> {
        let Some(path) = given else {
            return Ok(Self::built_in(&scenarios::DEFAULT));
        };
        let name = path.display().to_string();
        let folded = text::fold(&name);
        match scenarios::ALL.iter().find(|shipped| shipped.name == folded) {
            Some(shipped) if !path.is_file() => return Ok(Self::built_in(shipped)),
            _ if matches!(path.try_exists(), Ok(false)) => {
                let advice = closest(&folded, scenarios::ALL.iter().map(|shipped| shipped.name))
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
        })
    }

    fn built_in(shipped: &Shipped) -> Self {
        Self {
            name: shipped.name.to_owned(),
            stem: shipped.name.to_owned(),
            text: shipped.text.to_owned(),
            file: None,
        }
    }
}
