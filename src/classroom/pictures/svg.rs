//! The few things that every picture is made of. Lengths are in CSS pixels.

use html_escape::encode_text;
use textwrap::wrap;

/// Inside the margins of A4 and of Letter, lengthwise.
pub const PAGE: [f64; 2] = [1000.0, 700.0];
pub const MARGIN: f64 = 12.0;
const LINE: f64 = 14.0;
const STYLE: &str = "
path, rect, circle, ellipse, polyline { fill: none; stroke: #1c2430; stroke-width: 1.1; stroke-linejoin: round }
.bus { stroke-width: 2.6 }
.solid { fill: #1c2430 }
.paper { fill: #fff }
.logic { fill: #fff6dd }
.store { fill: #dcebff }
.port { fill: #e6e6e6 }
.frame { stroke: #7a8699; stroke-dasharray: 5 3 }
.lit { stroke: #c81e1e; stroke-width: 3; stroke-linecap: round }
.dark { stroke: #e6e6e6; stroke-width: 3; stroke-linecap: round }
text { font: 12px Helvetica, Arial, sans-serif; fill: #1c2430 }
.small { font-size: 10.5px }
.code { font: 10.5px monospace }
.strong { font-weight: bold }
.title { font-size: 15px; font-weight: bold }
";

pub type Point = [f64; 2];

pub struct Figure {
    pub size: Point,
    pub markup: String,
}

/// Which end of a text stands at its place.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// An estimate, with room for a reader whose font is wider.
pub fn width_of(text: &str, class: &str) -> f64 {
    let letter = |letter: char| match letter {
        _ if class == "code" => 6.4,
        'i' | 'l' | 't' | 'f' | 'r' | '[' | ']' | ':' | ' ' | '′' => 4.6,
        'm' | 'w' | 'A'..='Z' => 9.0,
        _ => 7.4,
    };
    let scale = if class == "small" { 0.88 } else { 1.0 };
    (text.chars().map(letter).sum::<f64>() * scale).ceil()
}

impl Figure {
    pub fn of_size(size: Point) -> Self {
        Self {
            size,
            markup: String::new(),
        }
    }

    pub fn path(&mut self, class: &str, steps: &str) {
        self.markup += &format!("<path class=\"{class}\" d=\"{steps}\"/>\n");
    }

    pub fn line(&mut self, class: &str, points: &[Point]) {
        let points = Vec::from_iter(points.iter().map(|[x, y]| format!("{x:.1} {y:.1}")));
        self.path(class, &format!("M{}", points.join("L")));
    }

    pub fn rectangle(&mut self, class: &str, [x, y]: Point, [width, height]: Point) {
        self.path(class, &format!("M{x} {y}h{width}v{height}h-{width}z"));
    }

    pub fn circle(&mut self, class: &str, [x, y]: Point, radius: f64) {
        self.markup +=
            &format!("<circle class=\"{class}\" cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius}\"/>\n");
    }

    /// Its middle is level with the point.
    pub fn text(&mut self, class: &str, [x, y]: Point, anchor: Anchor, text: &str) {
        let anchor = ["start", "middle", "end"][anchor as usize];
        let (y, text) = (y + 4.0, encode_text(text));
        if !text.is_empty() {
            self.markup += &format!(
                "<text class=\"{class}\" x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\">{text}</text>\n"
            );
        }
    }

    /// It grows to hold `other`.
    pub fn place(&mut self, [x, y]: Point, other: &Self) {
        self.markup += &format!(
            "<g transform=\"translate({x:.1} {y:.1})\">\n{}</g>\n",
            other.markup
        );
        self.size = [
            self.size[0].max(x + other.size[0]),
            self.size[1].max(y + other.size[1]),
        ];
    }

    /// A whole file, which shrinks to fit a page if it must.
    pub fn file(&self, title: &str, legend: &str) -> String {
        let mut whole = Self::of_size([1.4 * width_of(title, ""), 0.0]);
        whole.text("title", [MARGIN, MARGIN + 4.0], Anchor::Start, title);
        whole.place([MARGIN, 3.0 * MARGIN], self);
        for line in wrap(legend, (whole.size[0] / width_of("e", "small")) as usize) {
            whole.size[1] += LINE;
            whole.text("small", [MARGIN, whole.size[1]], Anchor::Start, &line);
        }
        let [width, height] = whole.size.map(|side| (side + MARGIN).ceil());
        let scale = (PAGE[0] / width).min(PAGE[1] / height).min(1.0);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{:.0}\" height=\"{:.0}\">
<title>{}</title>
<style>{STYLE}</style>
<rect width=\"{width}\" height=\"{height}\" style=\"fill: #fff; stroke: none\"/>
{}</svg>
",
            width * scale,
            height * scale,
            encode_text(title),
            whole.markup
        )
    }
}
