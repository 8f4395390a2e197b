//! A board as data: its chip, clock, resources, connectors and programmer.

mod chip;
mod file;
pub(crate) mod resource;
mod support_crate;

use std::fmt;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use parlor_support::text;

pub use chip::{Chip, Ice40Device};
pub use file::Programming;
pub use resource::{Direction, Kind, Pin, Resource};

/// More than any package of these families has.
pub(crate) const MOST_PINS: usize = 2000;
/// The Cus head the list, and the first of them is the default.
const FIRST: &str = "cu-";
const FILE_ENDING: &str = ".toml";
/// The longest of ours is 2 kB.
const MAX_MEGABYTES: u64 = 1;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/boards");
static BUILT_IN: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let parse = |file: &include_dir::File<'_>| {
        let text = support_crate::fill_in(file.contents_utf8().unwrap_or_default());
        file::parse(file.path(), &text).expect("a test reads every built-in board")
    };
    let mut boards = Vec::from_iter(FILES.files().map(parse));
    boards.sort_by_key(|board| (!board.name.starts_with(FIRST), board.name.clone()));
    boards
});

/// A board that a design can be built for. `parlor boards` lists those that are built in.
///
/// ```
/// let board = parlor_kit::Board::find("icebreaker")?;
/// assert_eq!(board.clock_hz(), 12_000_000);
/// # anyhow::Ok(())
/// ```
#[derive(Debug)]
pub struct Board {
    name: String,
    clock_hz: u64,
    #[doc(hidden)]
    pub title: String,
    #[doc(hidden)]
    pub chip: Chip,
    #[doc(hidden)]
    pub programmer: Programming,
    /// The clock comes first.
    #[doc(hidden)]
    pub resources: Vec<Resource>,
    /// Each pin of a connector by its name, such as `pmod1a_7`, with its ball.
    #[doc(hidden)]
    pub connectors: Vec<(String, String)>,
    avoid: Vec<String>,
    pins_at_1v8: Vec<String>,
}

impl Board {
    /// The built-in board of this name, in any letter case, or the one in this `.toml` file.
    pub fn find(name: &str) -> Result<&'static Self> {
        if name.to_lowercase().ends_with(FILE_ENDING) {
            let path = Path::new(name);
            let text = support_crate::fill_in(&text::read(path, MAX_MEGABYTES)?);
            let board = file::parse(path, &text).with_context(|| format!("cannot use {name}"))?;
            // A command reads one or two, and needs them to its end.
            return Ok(Box::leak(Box::new(board)));
        }
        Self::built_in(name).with_context(|| {
            let names = Vec::from_iter(Self::all().iter().map(Self::name)).join(", ");
            format!("the boards are {names}, or give a {FILE_ENDING} file of your own")
        })
    }

    /// As `--board` takes it, such as `cu-v1`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The frequency of the resource `clk`.
    pub fn clock_hz(&self) -> u64 {
        self.clock_hz
    }
}

#[doc(hidden)]
impl Board {
    /// The built-in boards, with the default first.
    pub fn all() -> &'static [Self] {
        &BUILT_IN
    }

    pub fn built_in(name: &str) -> Option<&'static Self> {
        let name = text::fold(name).replace(['_', ' '], "-");
        Self::all().iter().find(|board| board.name == name)
    }

    pub fn usual() -> &'static Self {
        &Self::all()[0]
    }

    pub fn clock_mhz(&self) -> f64 {
        self.clock_hz as f64 / 1e6
    }

    pub fn clock(&self) -> Pin<'_> {
        self.resources[0].pin(0)
    }

    pub fn resource(&self, name: &str) -> Option<&Resource> {
        let mut resources = self.resources.iter();
        resources.find(|resource| resource.name.eq_ignore_ascii_case(name))
    }

    /// Every pin of a resource, in the file's order and from bit 0 up.
    pub fn pins(&self) -> impl Iterator<Item = Pin<'_>> {
        self.resources.iter().flat_map(Resource::pins)
    }

    /// The pin of a connector that `ball` comes out on.
    pub fn connector_of(&self, ball: &str) -> Option<&str> {
        let mut pins = self.connectors.iter();
        pins.find(|pin| pin.1 == ball).map(|pin| pin.0.as_str())
    }

    /// The balls that come out on a connector at 3.3 V, and have no other use.
    pub fn free_balls(&self) -> impl Iterator<Item = &str> {
        let balls = self.connectors.iter().map(|pin| &pin.1);
        let is_free = |ball: &&String| {
            !self.avoid.contains(ball)
                && !self.is_at_1v8(ball)
                && self.pins().all(|pin| pin.ball != *ball)
        };
        balls.filter(is_free).map(String::as_str)
    }

    /// Any other ball is at 3.3 V.
    pub fn is_at_1v8(&self, ball: &str) -> bool {
        self.pins_at_1v8.iter().any(|low| low == ball)
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.name)
    }
}

#[cfg(test)]
mod tests;
