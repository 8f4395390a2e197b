//! What the lab tells its pages.

use std::collections::BTreeMap;

use parlor_netlist::read::{Note, Place, Refusal};
use parlor_support::text;
use serde::Serialize;
use serde_json::Value;

use super::run::Run;
use super::scope::{Lane, hexadecimal};
use crate::Setup;
use crate::board::Brightness;
use crate::wiring::{Connection, Level, Part};

const MOST_SIGNALS: usize = 5_000;
const MOST_REMARKS: usize = 100;
const SOURCE_MEGABYTES: u64 = 8;
const LINE_CHARACTERS: usize = 200;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS), ts(rename = "LabUpdate"))]
pub enum Update {
    Overview(Overview),
    Frame(Frame),
}

/// What changes only with an edit.
#[derive(Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Overview {
    /// A frame fits the overview of the same number.
    pub revision: u64,
    pub top: String,
    pub connections: Vec<Connection>,
    /// For each connection, a part of each kind that its port can take.
    pub choices: Vec<Vec<Part>>,
    pub wiring_file: String,
    pub signals: Vec<String>,
    pub notes: Vec<Remark>,
    pub is_loading: bool,
    /// How often the design has been read again.
    pub reloads: u64,
    /// Why the files as they now are cannot run. The design before them runs on.
    pub problem: Option<Remark>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS), ts(rename = "LabRemark"))]
pub struct Remark {
    pub file: Option<String>,
    pub line: Option<u32>,
    /// What stands on that line.
    pub source: Option<String>,
    /// In English.
    pub text: String,
    /// Its `kind` and what it names, for translations.
    pub details: BTreeMap<String, String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Frame {
    pub revision: u64,
    /// Since power-up.
    pub seconds: f64,
    pub cycles: u64,
    pub is_paused: bool,
    pub speed: f64,
    /// The speed that is reached, where that falls short.
    pub real_speed: Option<f64>,
    /// The register that then holds it back.
    pub busy: Option<String>,
    /// Why the design has stopped.
    pub fault: Option<String>,
    /// One for each connection.
    pub ports: Vec<PortState>,
    /// Each display's digits from the left, and each digit's segments from a to the point.
    pub displays: Vec<Vec<Vec<Brightness>>>,
    /// The seconds across the waveform, unless it shows the last few cycles.
    pub span: Option<f64>,
    pub lanes: Vec<Lane>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct PortState {
    /// For a number: in decimal, or beyond 64 bits in hexadecimal.
    pub number: String,
    /// From the lowest bit, from 0 to 100: how bright an LED is, or if a button is down or a switch high.
    pub bits: Vec<u8>,
    /// 0 for silence.
    pub hertz: f64,
}

impl Overview {
    pub(super) fn of(setup: &Setup, revision: u64) -> Self {
        let signals = setup.circuit.signals().iter().take(MOST_SIGNALS);
        let strays = setup.strays.iter().map(|(port, place)| Remark {
            details: [("kind", "stray_port"), ("port", port)]
                .map(|(key, it)| (key.into(), it.into()))
                .into(),
            ..Remark::at(Some(place), format!("the design has no port {port}"))
        });
        let notes = setup.design.notes.iter().map(Remark::of_note);
        Self {
            revision,
            top: setup.design.top.clone(),
            connections: setup.wiring.0.clone(),
            choices: setup.wiring.0.iter().map(Connection::choices).collect(),
            wiring_file: setup.wiring_file.display().to_string(),
            signals: signals.map(|it| it.name.clone()).collect(),
            notes: strays.chain(notes).take(MOST_REMARKS).collect(),
            is_loading: false,
            reloads: 0,
            problem: None,
        }
    }
}

impl Remark {
    fn at(place: Option<&Place>, text: String) -> Self {
        Self {
            file: place.map(|it| it.file.display().to_string()),
            line: place.and_then(|it| it.line),
            text,
            ..Self::default()
        }
    }

    fn of_note(note: &Note) -> Self {
        fn plain(value: &Value) -> String {
            match value {
                Value::String(text) => text.clone(),
                Value::Array(items) => Vec::from_iter(items.iter().map(plain)).join(", "),
                Value::Object(fields) => Vec::from_iter(fields.values().map(plain)).join(":"),
                other => other.to_string(),
            }
        }
        let fields = serde_json::to_value(&note.kind).unwrap_or_default();
        let fields = fields.as_object().into_iter().flatten();
        Self {
            details: fields
                .map(|(key, value)| (key.clone(), plain(value)))
                .collect(),
            ..Self::at(note.place.as_ref(), note.kind.to_string())
        }
    }

    pub(super) fn of_error(error: &anyhow::Error) -> Self {
        let Some(Refusal { place, text }) = error.downcast_ref() else {
            return Self::at(None, format!("{error:#}"));
        };
        let source = place.as_ref().and_then(|place| {
            let index = (place.line? as usize).checked_sub(1)?;
            let text =
                text::decode_leniently(&text::read_bytes(&place.file, SOURCE_MEGABYTES).ok()?);
            Some(
                text.lines()
                    .nth(index)?
                    .trim()
                    .chars()
                    .take(LINE_CHARACTERS)
                    .collect(),
            )
        });
        Self {
            source,
            ..Self::at(place.as_ref(), text.clone())
        }
    }
}

/// The ports, and the displays.
pub(super) fn of_board(
    setup: &Setup,
    run: &mut Run,
) -> (Vec<PortState>, Vec<Vec<Vec<Brightness>>>) {
    let simulation = &mut run.simulation;
    let mut ports =
        Vec::from_iter(setup.wiring.0.iter().map(|Connection { port, part, .. }| {
            let words = Vec::from_iter(
                port.words(&setup.circuit)
                    .iter()
                    .map(|&it| simulation.get(it)),
            );
            let at_level = |level: Level| {
                let bits =
                    (0..port.width).map(|bit| (level.matches(words[0]) >> bit & 1) as u8 * 100);
                PortState {
                    bits: bits.collect(),
                    ..PortState::default()
                }
            };
            match (part, &words[..]) {
                (&Part::Button { active, .. }, _) => at_level(active),
                (Part::Switch { .. }, _) => at_level(Level::High),
                (Part::Number {}, [only]) => PortState {
                    number: only.to_string(),
                    ..PortState::default()
                },
                (Part::Number {}, _) => PortState {
                    number: format!("0x{}", hexadecimal(&words, port.width)),
                    ..PortState::default()
                },
                _ => PortState::default(),
            }
        }));
    let present = Vec::from_iter(run.board.words.iter().map(|&it| simulation.get(it)));
    let appearance = run.board.appearance(&present, simulation.now());
    (appearance.leds.into_iter()).for_each(|(place, bits)| ports[place].bits = bits);
    (appearance.pitches.into_iter()).for_each(|(place, hertz)| ports[place].hertz = hertz);
    (ports, appearance.displays)
}
