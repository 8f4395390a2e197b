//! A board's file, read and checked.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use parlor_support::text::quote;
use serde::Deserialize;

use super::{Board, Chip, Kind, MOST_PINS, Resource};

const CLOCK: &str = "clk";
const CLOCKS: std::ops::RangeInclusive<u64> = 10_000..=1_000_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: String,
    chip: Chip,
    clock: Clock,
    programmer: Programming,
    #[serde(default)]
    pins_at_1v8: String,
    #[serde(default)]
    avoid: String,
    #[serde(default)]
    resources: Vec<Entry>,
    #[serde(default)]
    connectors: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Clock {
    pin: String,
    hertz: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    kind: Kind,
    /// Balls of the package, or else
    pins: Option<String>,
    /// pins of the connectors.
    on: Option<String>,
    #[serde(default)]
    low: bool,
    #[serde(default)]
    floats: bool,
    #[serde(default)]
    labels: String,
}

/// How a bitstream gets to the board.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Programming {
    /// The board as openFPGALoader knows it.
    pub loader: String,
    /// The board as Alchitry's loader knows it.
    pub alchitry: Option<String>,
    /// Its product name. A last `*` stands for any ending.
    usb_name: Option<String>,
    /// Other boards go by the same name, so it is no proof of this one.
    #[serde(default)]
    pub usb_name_is_shared: bool,
    /// It powers up so, and iceprog cannot unlock it.
    #[serde(default)]
    pub flash_is_locked: bool,
}

impl Programming {
    pub fn is_called(&self, product: &str) -> bool {
        let fits = |name: &String| match name.strip_suffix('*') {
            Some(start) => product.starts_with(start),
            None => product == name,
        };
        self.usb_name.as_ref().is_some_and(fits)
    }
}

/// The board takes its name from `path`.
pub fn parse(path: &Path, text: &str) -> Result<Board> {
    let file: File = toml::from_str(text)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = plain(&stem, "-_")?.to_lowercase();
    let loaders = [&file.programmer.loader].into_iter();
    for word in loaders
        .chain(&file.programmer.alchitry)
        .chain(file.chip.words())
    {
        plain(word, "-_/:")?;
    }
    ensure!(
        CLOCKS.contains(&file.clock.hertz),
        "a clock of {} Hz is not between 10 kHz and 1 GHz",
        file.clock.hertz
    );
    let connectors = connectors(&file.connectors)?;
    let clock = Entry {
        name: CLOCK.to_owned(),
        kind: Kind::Clock,
        pins: Some(file.clock.pin),
        on: None,
        low: false,
        floats: false,
        labels: String::new(),
    };
    let resources = [clock].into_iter().chain(file.resources).map(|entry| {
        let place = format!("in the resource {}", quote(&entry.name));
        resource(entry, &connectors).context(place)
    });
    let board = Board {
        name,
        clock_hz: file.clock.hertz,
        title: file.title.replace(char::is_control, " "),
        chip: file.chip,
        programmer: file.programmer,
        resources: resources.collect::<Result<_>>()?,
        connectors,
        avoid: balls(&file.avoid)?,
        pins_at_1v8: balls(&file.pins_at_1v8)?,
    };
    refuse_repeats(&board)?;
    Ok(board)
}

fn connectors(lists: &BTreeMap<String, String>) -> Result<Vec<(String, String)>> {
    let mut pins = Vec::new();
    for (prefix, list) in lists {
        for word in words(list)? {
            let (number, ball) = word.split_once(':').with_context(|| {
                let (word, prefix) = (quote(word), quote(prefix));
                format!("{word} of the connector {prefix} is not NUMBER:BALL")
            })?;
            let name = plain(&format!("{prefix}{number}"), "_")?.to_owned();
            pins.push((name, plain(ball, "")?.to_uppercase()));
        }
        ensure!(pins.len() <= MOST_PINS, "it has over {MOST_PINS} pins");
    }
    Ok(pins)
}

fn resource(entry: Entry, connectors: &[(String, String)]) -> Result<Resource> {
    let ball_on = |name: &str| {
        let mut pins = connectors.iter();
        let pin = pins.find(|pin| pin.0.eq_ignore_ascii_case(name));
        let pin = pin.with_context(|| format!("no connector has a pin {}", quote(name)))?;
        Ok(pin.1.clone())
    };
    let balls = match (&entry.pins, &entry.on) {
        (Some(pins), None) => balls(pins)?,
        (None, Some(on)) => (words(on)?.into_iter().map(ball_on)).collect::<Result<_>>()?,
        _ => bail!("give either `pins` or `on`"),
    };
    let labels = words(&entry.labels)?.into_iter();
    let labels = labels.map(|label| Ok(plain(label, "-_")?.to_owned()));
    let labels: Vec<_> = labels.collect::<Result<_>>()?;
    ensure!(!balls.is_empty(), "it has no pin");
    ensure!(
        labels.is_empty() || labels.len() == balls.len(),
        "it has {} pins, but {} labels",
        balls.len(),
        labels.len()
    );
    ensure!(
        !entry.floats || !entry.low && matches!(entry.kind, Kind::Button | Kind::Switch),
        "only a button or switch that is active high can float"
    );
    Ok(Resource {
        name: plain(&entry.name, "_")?.to_owned(),
        kind: entry.kind,
        is_low: entry.low,
        floats: entry.floats,
        balls,
        labels,
    })
}

fn refuse_repeats(board: &Board) -> Result<()> {
    let (mut names, mut users) = (HashSet::new(), HashMap::new());
    let resources = board.resources.iter().map(|resource| &resource.name);
    for name in resources.chain(board.connectors.iter().map(|pin| &pin.0)) {
        ensure!(names.insert(name.to_lowercase()), "{name} is there twice");
    }
    for pin in board.pins() {
        if let Some(other) = users.insert(pin.ball, pin.signal()) {
            bail!("{other} and {} are both on pin {}", pin.signal(), pin.ball);
        }
        ensure!(users.len() <= MOST_PINS, "it has over {MOST_PINS} pins");
    }
    Ok(())
}

fn balls(list: &str) -> Result<Vec<String>> {
    let words = words(list)?.into_iter();
    words
        .map(|ball| Ok(plain(ball, "")?.to_uppercase()))
        .collect()
}

fn words(list: &str) -> Result<Vec<&str>> {
    let words = list.split(|letter: char| letter.is_whitespace() || letter == ',');
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    ensure!(words.len() <= MOST_PINS, "it has over {MOST_PINS} pins");
    Ok(words)
}

/// These words end up in file names, scripts and Verilog.
fn plain<'a>(word: &'a str, signs: &str) -> Result<&'a str> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || signs.contains(letter);
    ensure!(
        word.starts_with(|first: char| first.is_ascii_alphanumeric()) && word.chars().all(is_plain),
        "{} must be letters and digits{}{signs}",
        quote(word),
        if signs.is_empty() { "" } else { ", or these: " },
    );
    Ok(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    const STICK: &str = r#"
        title = "A stick"
        chip = { family = "ice40", device = "hx1k", package = "tq144" }
        clock = { pin = "21", hertz = 12_000_000 }
        programmer = { loader = "ice40_generic" }
        resources = [
          { name = "led", kind = "led", pins = "99, 98" },
          { name = "key", kind = "button", low = true, on = "J2_1" },
        ]
        connectors = { j2_ = "1:78 2:79" }
    "#;

    #[test]
    fn resources_sit_on_balls_or_on_connectors_and_the_rest_is_free() {
        let board = parse(Path::new("boards/Stick.toml"), STICK).unwrap();
        let pins = board.pins().map(|pin| pin.signal() + "=" + pin.ball);
        assert_eq!(
            Vec::from_iter(pins),
            ["clk=21", "led[0]=99", "led[1]=98", "key=78"]
        );
        assert_eq!(Vec::from_iter(board.free_balls()), ["79"]);
        assert_eq!(board.name(), "stick");
    }

    #[test]
    fn each_slip_is_refused_with_its_cause() {
        for (from, to, cause) in [
            ("low =", "lo =", "unknown field `lo`"),
            ("hx1k", "hx2k", "unknown variant `hx2k`"),
            ("12_000_000", "12", "12 Hz"),
            ("99, 98", "99 21", "clk and led[1] are both on pin 21"),
            ("99, 98", "", "it has no pin"),
            ("J2_1", "j2_3", "no connector has a pin \"j2_3\""),
            ("2:79", "79", "is not NUMBER:BALL"),
            ("2:79", "1:79", "j2_1 is there twice"),
            ("\"key\"", "\"LED\"", "LED is there twice"),
            ("tq144", "tq144; rm", "must be letters and digits"),
            ("ice40_generic", "--help", "must be letters and digits"),
            ("low = true", "labels = \"a b\"", "1 pins, but 2 labels"),
            ("low = true", "low = true, floats = true", "can float"),
        ] {
            let error = parse(Path::new("stick.toml"), &STICK.replace(from, to)).unwrap_err();
            assert!(format!("{error:#}").contains(cause), "{to}: {error:#}");
        }
    }
}
