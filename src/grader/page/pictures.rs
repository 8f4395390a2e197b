//! A display and a waveform, as SVG. The page's style gives the colours.

use itertools::Itertools;

use super::escaping::text;
use crate::senses::character;
use crate::verdict::{Glimpse, Lane};

/// The strokes a to g, in a digit 30 wide and 50 high.
const SEGMENTS: [&str; 7] = [
    "M9 7h12",
    "M24 10v12",
    "M24 28v12",
    "M9 43h12",
    "M6 28v12",
    "M6 10v12",
    "M9 25h12",
];
const NAMES_WIDTH: f64 = 130.0;
const LONGEST_NAME: usize = 17;
const WAVES_WIDTH: f64 = 620.0;
const LANE_HEIGHT: usize = 24;
const LETTER_WIDTH: f64 = 7.5;

pub fn display(digits: &[u8]) -> String {
    if digits.is_empty() {
        return String::new();
    }
    let strokes = digits.iter().enumerate().map(|(place, &shape)| {
        let path = |lit: u8| {
            (0..7)
                .filter(|it| shape >> it & 1 == lit)
                .map(|it| SEGMENTS[it])
                .join("")
        };
        let (x, dark, lit) = (30 * place, path(0), path(1));
        format!(
            "<g transform=\"translate({x})\"><path d=\"{dark}\"/><path class=lit d=\"{lit}\"/></g>"
        )
    });
    let (width, words) = (
        30 * digits.len(),
        digits.iter().map(|&it| character(it.into())).join(""),
    );
    format!(
        "<svg class=display role=img aria-label=\"{words}\" width={width} height=50>{}</svg>",
        String::from_iter(strokes)
    )
}

/// With a line at `moment`.
pub fn waveform(glimpse: &Glimpse, moment: f64) -> String {
    let Glimpse { span, lanes, .. } = glimpse;
    let x =
        |at: f64| (NAMES_WIDTH + WAVES_WIDTH * (at - span.start) / (span.end - span.start)).round();
    let bottom = LANE_HEIGHT * lanes.len();
    let seconds = (span.start.ceil() as u32..=span.end as u32).map(|second| {
        let x = x(second.into());
        format!(
            "<path class=grid d=\"M{x} 0v{bottom}\"/><text x={} y={}>{second} s</text>",
            x - 10.0,
            bottom + 14
        )
    });
    let lanes = lanes.iter().enumerate().map(|(place, own)| {
        format!(
            "<g transform=\"translate(0 {})\">{}</g>",
            LANE_HEIGHT * place,
            lane(own, span.end, x)
        )
    });
    format!(
        "<svg class=waves role=img aria-label=Waveform width={} height={}>{}<path class=moment d=\"M{} 0v{bottom}\"/></svg>",
        NAMES_WIDTH + WAVES_WIDTH + 20.0,
        bottom + 18,
        String::from_iter(seconds.chain(lanes)),
        x(moment),
    )
}

fn lane(lane: &Lane, end: f64, x: impl Fn(f64) -> f64) -> String {
    let ends = lane.changes.iter().skip(1).map(|it| it.0).chain([end]);
    let name = String::from_iter(lane.name.chars().take(LONGEST_NAME));
    let (mut path, mut words) = (String::new(), format!("<text y=16>{}</text>", text(name)));
    for ((at, value), end) in lane.changes.iter().zip(ends) {
        let (from, to) = (x(*at), x(end));
        if lane.is_wire {
            let (pen, y) = (
                if path.is_empty() { 'M' } else { 'L' },
                if value == "1" { 4 } else { 20 },
            );
            path += &format!("{pen}{from} {y}H{to}");
            continue;
        }
        path += &format!("M{from} 4H{to}V20H{from}z");
        if to - from > LETTER_WIDTH * value.len() as f64 + 4.0 {
            words += &format!("<text x={} y=16>{}</text>", from + 4.0, text(value));
        }
    }
    format!("<path d=\"{path}\"/>{words}")
}
