//! What a scenario can expect of the pins.

use std::fmt;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use parlor_hdl::spec::glyph;
use parlor_hdl::spec::panel::{DIGITS, LEDS, SEATS};
use parlor_hdl::spec::time::{CONTACT_FILTER, Cycles, cycles};

use super::time;
use super::words::{Words, quote};
use crate::trace::decoder::{OutputDecoder, Readout, Tone};

const PITCH_TOLERANCE_PERCENT: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expectation {
    Display(Readout),
    Lamps(u32),
    Leds(u32),
    Tone { hertz: u32 },
    Silence,
}

type Reader = fn(&mut Words<'_>) -> Result<Expectation>;

const SUBJECTS: [(&str, Reader); 7] = [
    ("display", display),
    ("lamp", lamps),
    ("lamps", lamps),
    ("led", leds),
    ("leds", leds),
    ("tone", tone),
    ("silence", |_| Ok(Expectation::Silence)),
];

impl Expectation {
    pub fn parse(words: &mut Words<'_>) -> Result<Self> {
        words.choose("expectation", &SUBJECTS)?(words)
    }

    /// How long after a contact moves this may still show what was before.
    pub fn delay(self) -> Cycles {
        match self {
            Self::Lamps(_) | Self::Leds(_) => cycles(CONTACT_FILTER + Duration::from_micros(1)),
            Self::Display(_) | Self::Tone { .. } | Self::Silence => {
                cycles(Duration::from_millis(10))
            }
        }
    }

    /// What the decoder finds instead, if this does not hold.
    pub fn contradiction(self, decoder: &OutputDecoder) -> Option<String> {
        let found = match (self, decoder.tone()) {
            (Self::Display(_), _) => Self::Display(decoder.display()),
            (Self::Lamps(_), _) => Self::Lamps(decoder.lamps().into()),
            (Self::Leds(_), _) => Self::Leds(decoder.leds()),
            (_, None) => Self::Silence,
            (_, Some(Tone { hertz, .. })) => match hertz {
                Some(hertz) => Self::Tone { hertz },
                None => return Some("a sound too short to have a pitch".to_owned()),
            },
        };
        (!self.accepts(found)).then(|| found.to_string())
    }

    fn accepts(self, found: Self) -> bool {
        match (self, found) {
            (Self::Tone { hertz: wanted }, Self::Tone { hertz }) => {
                u64::from(hertz.abs_diff(wanted)) * 100
                    <= u64::from(wanted) * PITCH_TOLERANCE_PERCENT
            }
            _ => self == found,
        }
    }
}

/// Prints as it is written after `expect`.
impl fmt::Display for Expectation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Display(readout) => write!(out, "display \"{readout}\""),
            Self::Lamps(lit) => write!(out, "lamps {}", list_lit(lit)),
            Self::Leds(lit) => write!(out, "leds {}", list_lit(lit)),
            Self::Tone { hertz } => write!(out, "tone {hertz} Hz"),
            Self::Silence => write!(out, "silence"),
        }
    }
}

/// The numbers of the bits that are set.
pub fn numbers_lit(lit: u32) -> impl Iterator<Item = u32> {
    (0..u32::BITS).filter(move |bit| lit >> bit & 1 == 1)
}

/// The same in words, such as `0-3 7`.
pub fn list_lit(lit: u32) -> String {
    if lit == 0 {
        return "off".to_owned();
    }
    let numbers: Vec<u32> = numbers_lit(lit).collect();
    let runs = numbers.chunk_by(|low, high| low + 1 == *high);
    runs.flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first}-{last}")],
        short => short.iter().map(u32::to_string).collect(),
    })
    .collect::<Vec<_>>()
    .join(" ")
}

fn display(words: &mut Words<'_>) -> Result<Expectation> {
    let written = words.remainder();
    let text = ['"', '\'']
        .into_iter()
        .find_map(|mark| written.strip_prefix(mark)?.strip_suffix(mark))
        .unwrap_or(&written);
    let mut places = Vec::new();
    for character in text.chars() {
        match (character, places.last_mut()) {
            ('.', Some(place)) if *place & glyph::POINT == 0 => *place |= glyph::POINT,
            _ => places.push(segments(character)?),
        }
    }
    let places = places.try_into().map_err(|places: Vec<u8>| {
        anyhow!(
            "the display has {DIGITS} places, but {} has {}; write blanks too, as in \"  30\" \
             or __30",
            quote(&written),
            places.len()
        )
    })?;
    Ok(Expectation::Display(Readout(places)))
}

fn segments(character: char) -> Result<u8> {
    Ok(match (character, character.to_digit(16)) {
        (_, Some(digit)) => glyph::HEX_DIGITS[digit as usize],
        (' ' | '_', _) => 0,
        ('-', _) => glyph::DASH,
        _ => bail!(
            "the display cannot show `{character}` there; each place is 0 to 9, A to F, - or a \
             blank, and may have a point after it"
        ),
    })
}

fn lamps(words: &mut Words<'_>) -> Result<Expectation> {
    lit(words, "lamp", SEATS).map(Expectation::Lamps)
}

fn leds(words: &mut Words<'_>) -> Result<Expectation> {
    lit(words, "LED", LEDS).map(Expectation::Leds)
}

fn lit(words: &mut Words<'_>, noun: &str, count: usize) -> Result<u32> {
    let mut lit = 0;
    while let Some(numbers) = words.numbers(noun, count)? {
        lit = numbers.iter().fold(lit, |lit, number| lit | 1 << number);
    }
    if lit == 0 && words.next().is_none_or(|word| word != "off") {
        bail!("give the number of each {noun} that is lit, or `off`");
    }
    Ok(lit)
}

fn tone(words: &mut Words<'_>) -> Result<Expectation> {
    time::pitch(words).map(|hertz| Expectation::Tone { hertz })
}
