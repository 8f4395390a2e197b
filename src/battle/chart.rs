//! A case's march as an SVG chart: places up the side, and time along the bottom.

use std::collections::BTreeMap;

use super::case::Case;
use super::event::{Event, Time};
use super::printer::{Printer, Ties};
use super::war::War;
use super::warrior::Name;

const LEFT: f32 = 80.0;
const TOP: f32 = 76.0;
const ROW: f32 = 30.0;
const LEAST_WIDTH: f32 = 720.0;
const LEAST_HOUR_WIDTH: f32 = 36.0;
/// A march is drawn as lasting from the battles before it, so that the eye can follow a track.
const MARCH_MINUTES: u32 = 30;
const KEY: &str = "● born   ◇ attack   ✕ killed   ▲ shot   ✱ bomb   ○ ran away   ★ captured   \
                   shaded: a flag flies";
const STYLE: &str = "text{font:12px sans-serif;fill:#333;white-space:pre}\
.red{color:#c62828}.blue{color:#1565c0}\
.mark{font-size:13px;fill:currentColor;text-anchor:middle}\
.grid{stroke:#e2e2e2}.flag{fill:currentColor;opacity:.13}\
polyline{fill:none;stroke:currentColor;stroke-width:1.4;opacity:.7}\
polyline:hover{stroke-width:4;opacity:1}";

/// Pointing at a track or a mark shows its warrior or its line of output.
pub fn chart(number: usize, case: Case, ties: Ties) -> String {
    let events = Vec::from_iter(War::new(case).events());
    let end = events.last().map_or(0, |(time, ..)| time.0);
    let hours = end / 60 + 1;
    let mut chart = Chart {
        last_place: case.cities + 1,
        hour_width: (LEAST_WIDTH / hours as f32).max(LEAST_HOUR_WIDTH).round(),
        shapes: Vec::new(),
    };
    chart.grid(hours);
    chart.flags(&events, Time(end));
    chart.tracks(&events);
    chart.marks(&events, Printer::new(ties));
    let (width, height) = (chart.x(Time(hours * 60)) + 30.0, chart.y(0) + 56.0);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\">\n<style>{STYLE}</style>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n\
         <text x=\"{LEFT}\" y=\"24\" style=\"font-size:16px\">Case {number}, from 000:00 to {}</text>\n\
         <text x=\"{LEFT}\" y=\"46\" xml:space=\"preserve\">{KEY}</text>\n{}\n</svg>\n",
        Time(end),
        chart.shapes.join("\n")
    )
}

type Events = [(Time, usize, Event)];

struct Chart {
    last_place: usize,
    hour_width: f32,
    shapes: Vec<String>,
}

impl Chart {
    fn x(&self, time: Time) -> f32 {
        (LEFT + 10.0 + time.0 as f32 * self.hour_width / 60.0).round()
    }

    fn y(&self, place: usize) -> f32 {
        TOP + (self.last_place - place) as f32 * ROW
    }

    fn label(&mut self, x: f32, y: f32, anchor: &str, words: &str) {
        self.shapes.push(format!(
            r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>"#
        ));
    }

    fn grid(&mut self, hours: u32) {
        let (left, right, bottom) = (self.x(Time(0)), self.x(Time(hours * 60)), self.y(0));
        for place in 0..=self.last_place {
            let y = self.y(place);
            let name = match place {
                0 => "red HQ".to_owned(),
                _ if place == self.last_place => "blue HQ".to_owned(),
                city => format!("city {city}"),
            };
            self.shapes
                .push(format!(r#"<path class="grid" d="M{left} {y}H{right}"/>"#));
            self.label(LEFT - 6.0, y + 4.0, "end", &name);
        }
        for hour in 0..=hours {
            let x = self.x(Time(hour * 60));
            self.shapes
                .push(format!(r#"<path class="grid" d="M{x} {TOP}V{bottom}"/>"#));
            self.label(x, bottom + 24.0, "middle", &hour.to_string());
        }
        self.label(left, bottom + 44.0, "start", "hour");
    }

    fn flags(&mut self, events: &Events, end: Time) {
        let mut lowered = vec![end; self.last_place];
        for &(time, city, event) in events.iter().rev() {
            if let Event::FlagRaised { side } = event {
                let (x, y) = (self.x(time), self.y(city) - ROW / 2.0);
                let width = self.x(std::mem::replace(&mut lowered[city], time)) - x;
                self.shapes.push(format!(
                    r#"<rect class="flag {}" x="{x}" y="{y}" width="{width}" height="{ROW}"/>"#,
                    side.name()
                ));
            }
        }
    }

    fn tracks(&mut self, events: &Events) {
        let mut tracks: BTreeMap<Name, Vec<(Time, usize)>> = BTreeMap::new();
        for &(time, place, event) in events {
            for (name, place) in present(place, event) {
                let points = tracks.entry(name).or_default();
                let is_marching = points.len() > 1 && points[points.len() - 1].1 != place;
                if let Some(last) = points.last_mut().filter(|_| is_marching) {
                    last.0 = Time(time.0 - MARCH_MINUTES);
                }
                points.push((time, place));
            }
        }
        for (name, points) in tracks {
            let corner =
                |&(time, place): &(Time, usize)| format!("{},{}", self.x(time), self.y(place));
            let points = Vec::from_iter(points.iter().map(corner)).join(" ");
            let side = name.side.name();
            self.shapes.push(format!(
                r#"<polyline class="{side}" points="{points}"><title>{name}</title></polyline>"#
            ));
        }
    }

    fn marks(&mut self, events: &Events, mut printer: Printer) {
        for &(time, place, event) in events {
            let (sign, side, at) = match event {
                Event::Born { warrior } => ('●', warrior.name.side, place),
                Event::RanAway { warrior } => ('○', warrior.side, place),
                Event::Attacked { warrior, .. } => ('◇', warrior.side, place),
                Event::Killed { warrior } => ('✕', warrior.side, place),
                Event::Shot {
                    warrior,
                    enemy,
                    killed: true,
                } => ('✕', enemy.side, warrior.side.ahead_of(place)),
                Event::Shot { warrior, .. } => ('▲', warrior.side, place),
                Event::Bombed { warrior, .. } => ('✱', warrior.side, place),
                Event::Taken { side } => ('★', !side, place),
                _ => continue,
            };
            // Each side keeps to its own edge of the row, so that no mark hides the other's.
            let (x, y) = (self.x(time), self.y(at) + [10.0, -1.0][side as usize]);
            self.shapes.push(format!(
                r#"<text class="mark {}" x="{x}" y="{y}"><title>{}</title>{sign}</text>"#,
                side.name(),
                printer.lines_of(time, place, event).trim()
            ));
        }
    }
}

/// Who an event shows to be where. That is enough to trace each warrior from birth to its end.
fn present(place: usize, event: Event) -> Vec<(Name, usize)> {
    match event {
        Event::Born { warrior } => vec![(warrior.name, place)],
        Event::Marched { warrior, .. }
        | Event::Reached { warrior, .. }
        | Event::RanAway { warrior }
        | Event::Killed { warrior }
        | Event::Armed { warrior, .. } => vec![(warrior, place)],
        Event::Shot { warrior, enemy, .. } => vec![(enemy, warrior.side.ahead_of(place))],
        Event::Bombed { warrior, enemy } => vec![(warrior, place), (enemy, place)],
        _ => Vec::new(),
    }
}
