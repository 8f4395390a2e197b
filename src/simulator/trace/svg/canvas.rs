//! The shapes of a timing diagram, laid down the page.

use std::ops::Range;

use parlor_hdl::spec::time::Cycles;

use super::lane::{Lane, Role, Span};
use crate::trace::timeline::Sound;
use crate::trace::value::Value;

const WIDTH: f64 = 1020.0;
const EDGE: f64 = 20.0;
/// Where the waves lie across the page.
pub const PLOT: Range<f64> = 150.0..WIDTH - EDGE - 10.0;
pub const LANE_PITCH: f64 = 26.0;
const WAVE_HEIGHT: f64 = 17.0;
/// The advance of the values' monospaced font, in the style sheet's two sizes.
const CHARACTER: f64 = 6.7;
const SMALL_CHARACTER: f64 = 5.2;
/// The thinnest mark, so that a pulse of one cycle shows in a run of minutes.
const HAIRLINE: f64 = 1.0;
/// The style sheet has this many colours for states.
const STATE_COLOURS: u32 = 6;

/// A stretch of time and where it lies across the page.
pub struct Stretch {
    pub cycles: Range<Cycles>,
    pub across: Range<f64>,
}

impl Stretch {
    pub fn x(&self, at: Cycles) -> f64 {
        let Range { start, end } = self.cycles;
        let part = (at.clamp(start, end) - start) as f64 / (end - start) as f64;
        self.across.start + part * (self.across.end - self.across.start)
    }
}

/// Whether a value is drawn as a low line instead of a box.
pub fn is_at_rest(value: Value) -> bool {
    matches!(
        value,
        Value::Bits { bits: 0, .. } | Value::Seats(0) | Value::Sound(Sound::Silent)
    )
}

#[derive(Default)]
pub struct Canvas {
    elements: Vec<String>,
    /// The top of the free part of the page.
    pub y: f64,
}

impl Canvas {
    pub fn heading(&mut self, title: &str, caption: &str) {
        self.text("title", EDGE, self.y + 32.0, title);
        self.text("note", EDGE, self.y + 51.0, caption);
        self.y += 66.0;
    }

    pub fn text(&mut self, class: &str, x: f64, y: f64, text: &str) {
        let text = escape(text);
        self.elements.push(format!(
            r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{text}</text>"#
        ));
    }

    pub fn path(&mut self, class: &str, outline: &str) {
        self.elements
            .push(format!(r#"<path class="{class}" d="{outline}"/>"#));
    }

    pub fn rule(&mut self, class: &str, x: f64, down: &Range<f64>) {
        self.path(class, &format!("M{x:.1} {:.1}V{:.1}", down.start, down.end));
    }

    /// A row with a clock period for each cycle. Signals change on its rising edges.
    pub fn clock(&mut self, stretches: &[Stretch]) {
        let (top, bottom) = self.begin_row("clock");
        for stretch in stretches {
            let periods = stretch.cycles.clone().map(|cycle| {
                let (rise, next) = (stretch.x(cycle), stretch.x(cycle + 1));
                format!("V{top}H{:.1}V{bottom}H{next:.1}", rise.midpoint(next))
            });
            let periods: String = periods.collect();
            let start = stretch.across.start;
            self.path("wire clock", &format!("M{start:.1} {bottom}{periods}"));
        }
        self.end_row();
    }

    pub fn lane(&mut self, lane: &Lane, spans: &[Span], stretches: &[Stretch]) {
        let (top, bottom) = self.begin_row(&lane.label);
        for stretch in stretches {
            let Range { start, end } = stretch.across;
            let class = format!("wire {}", colour(lane.role, None));
            self.path(&class, &format!("M{start:.1} {bottom}H{end:.1}"));
            let x = |index: usize| spans.get(index).map_or(end, |span| stretch.x(span.from));
            for (index, span) in spans.iter().enumerate() {
                let across = x(index)..x(index + 1);
                if across.is_empty() || span.value.is_some_and(is_at_rest) {
                    continue;
                }
                self.block(&colour(lane.role, span.value), &across, top);
                let next = spans.get(index + 1).and_then(|next| next.value);
                let rest_follows = next.is_some_and(is_at_rest);
                let spare = if rest_follows {
                    x(index + 2) - across.end
                } else {
                    0.0
                };
                match span.value {
                    None | Some(Value::Bits { width: 1, .. }) => {}
                    Some(value) => self.label(&value.to_string(), &across, spare, bottom),
                }
            }
        }
        self.end_row();
    }

    /// A key to a state machine's colours, for the states too short to hold their names.
    pub fn legend(&mut self, lane: &Lane) {
        let mut x = PLOT.start;
        for (number, name) in (0..).zip(lane.states) {
            let class = colour(lane.role, Some(Value::State(number, name)));
            self.block(&class, &(x..x + WAVE_HEIGHT), self.y);
            self.text("note", x + WAVE_HEIGHT + 6.0, self.y + 13.0, name);
            x += WAVE_HEIGHT + 24.0 + name.len() as f64 * CHARACTER;
        }
        self.y += LANE_PITCH;
    }

    pub fn into_document(self, description: &str) -> String {
        let height = self.y + 10.0;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{WIDTH}\" \
             height=\"{height}\" viewBox=\"0 0 {WIDTH} {height}\">\n\
             <title>{}</title>\n<style>\n{}</style>\n\
             <rect class=\"card\" x=\"0.5\" y=\"0.5\" width=\"{}\" height=\"{}\" rx=\"8\"/>\n\
             {}\n</svg>\n",
            escape(description),
            include_str!("style.css"),
            WIDTH - 1.0,
            height - 1.0,
            self.elements.join("\n"),
        )
    }

    /// Returns the top and the bottom of the row's wave.
    fn begin_row(&mut self, label: &str) -> (f64, f64) {
        let top = self.y + (LANE_PITCH - WAVE_HEIGHT) / 2.0;
        self.elements.push("<g>".to_owned());
        self.text("name", PLOT.start - 12.0, top + 13.0, label);
        (top, top + WAVE_HEIGHT)
    }

    fn end_row(&mut self) {
        self.elements.push("</g>".to_owned());
        self.y += LANE_PITCH;
    }

    fn block(&mut self, class: &str, across: &Range<f64>, top: f64) {
        let (x, width) = (across.start, (across.end - across.start).max(HAIRLINE));
        self.elements.push(format!(
            r#"<rect class="block {class}" x="{x:.1}" y="{top}" width="{width:.1}" height="{WAVE_HEIGHT}"/>"#
        ));
    }

    /// Writes a value in its block, or else in the `spare` room after it, or else not at all.
    fn label(&mut self, text: &str, across: &Range<f64>, spare: f64, bottom: f64) {
        for (class, character) in [("value", CHARACTER), ("value small", SMALL_CHARACTER)] {
            let needed = text.chars().count() as f64 * character + 2.0;
            if needed <= across.end - across.start {
                let middle = across.start.midpoint(across.end);
                return self.text(&format!("{class} middle"), middle, bottom - 4.5, text);
            } else if needed <= spare {
                return self.text(class, across.end + 2.0, bottom - 4.5, text);
            }
        }
    }
}

fn colour(role: Role, value: Option<Value>) -> String {
    match (role, value) {
        (_, Some(Value::State(number, _))) => format!("state{}", number % STATE_COLOURS),
        (_, Some(Value::Sound(_))) => "sound".to_owned(),
        (Role::Host, _) => "host".to_owned(),
        (Role::Seat, _) => "seat".to_owned(),
        (Role::Lamps, _) => "lamp".to_owned(),
        (Role::State | Role::Detail | Role::Room, _) => "plain".to_owned(),
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
