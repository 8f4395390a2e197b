//! The usual symbol of each kind of cell.

use std::ops::Range;

use super::sheet::{Cell, Kind, Pin, Sheet, bits, value_of};
use super::svg::{Anchor, Figure, Point, width_of};

/// From one pin to the next.
const PITCH: f64 = 18.0;
const BUBBLE: f64 = 3.0;
const STUB: f64 = 2.0 * BUBBLE;

pub struct Symbol {
    pub figure: Figure,
    /// Where each wire meets it. A pin that is tied to a constant has none.
    pub inputs: Vec<Option<Point>>,
    pub outputs: Vec<Point>,
}

/// A shape with its pins, before anything is written beside it.
struct Body {
    figure: Figure,
    inputs: Vec<Point>,
    outputs: Vec<Point>,
}

pub fn wire_class(width: usize) -> &'static str {
    if width > 1 { "bus" } else { "" }
}

/// `is_inverted` gives a gate's output a bubble.
pub fn symbol(sheet: &Sheet, cell: &Cell, is_inverted: bool) -> Symbol {
    let body = body(cell);
    let notes = Vec::from_iter(cell.inputs.iter().map(|pin| note(sheet, pin)));
    let is_chip_pin = |name: &str| matches!(cell.kind, Kind::Chip(..)) && name.ends_with("_n");
    let is_gate = !matches!(
        cell.kind,
        Kind::Input | Kind::Register(_) | Kind::Chip(..) | Kind::Stages(..)
    );
    let name = cell
        .outputs
        .first()
        .filter(|_| is_gate)
        .map_or("", |it| &it.0);
    let left = STUB + 2.0 + widest(notes.iter().map(String::as_str));
    let left = if cell.inputs.is_empty() { 0.0 } else { left };
    let [width, height] = body.figure.size;
    let size = [left + width + STUB + width_of(name, "small"), height];

    let mut figure = Figure::of_size(size);
    let mut inputs = Vec::new();
    for ((pin, note), &[x, y]) in cell.inputs.iter().zip(&notes).zip(&body.inputs) {
        let (class, is_tied) = (wire_class(pin.bus.len()), pin.source().is_none());
        let start = match y {
            _ if is_select(cell, pin) => [left + x, height],
            _ if is_tied => [left - STUB, y],
            _ => [0.0, y],
        };
        // It runs on under the body, whose edge may be curved.
        figure.line(
            class,
            &[start, [left + x + if x > 0.0 { 0.0 } else { 1.0 }, y]],
        );
        let place = match is_select(cell, pin) {
            true => [left + x - 3.0, height - 5.0],
            false => [left - STUB - 2.0, if is_tied { y } else { y - 7.5 }],
        };
        figure.text("small", place, Anchor::End, note);
        inputs.push((!is_tied).then_some(start));
    }
    for ((_, bits), &[x, y]) in cell.outputs.iter().zip(&body.outputs) {
        figure.line(wire_class(*bits), &[[left + x, y], [size[0], y]]);
        figure.text(
            "small",
            [left + x + STUB - 2.0, y - 8.0],
            Anchor::Start,
            name,
        );
    }
    figure.place([left, 0.0], &body.figure);
    for (pin, &[x, y]) in cell.inputs.iter().zip(&body.inputs) {
        if pin.is_inverted || is_chip_pin(&pin.name) {
            figure.circle("paper", [left + x - BUBBLE, y], BUBBLE);
        }
    }
    for ((name, _), &[x, y]) in cell.outputs.iter().zip(&body.outputs) {
        if is_inverted || cell.kind == Kind::Not || is_chip_pin(name) {
            figure.circle("paper", [left + x + BUBBLE, y], BUBBLE);
        }
    }
    let outputs = body.outputs.iter().map(|&[_, y]| [size[0], y]).collect();
    Symbol {
        figure,
        inputs,
        outputs,
    }
}

/// It is the one pin that is underneath.
pub fn is_select(cell: &Cell, pin: &Pin) -> bool {
    cell.kind == Kind::Mux && pin.name.is_empty()
}

/// A pin's constant, or which bits it takes if not all.
fn note(sheet: &Sheet, pin: &Pin) -> String {
    match pin.source() {
        None => value_of(&pin.bus).unwrap_or_default().to_string(),
        Some((from, _)) if sheet.cells[from.cell].outputs[from.output].1 == pin.bus.len() => {
            String::new()
        }
        Some((_, lowest)) => bits(lowest, pin.bus.len()),
    }
}

pub fn letter(stage: usize) -> char {
    char::from(b'A' + stage as u8)
}

fn caption(name: &str, width: usize) -> String {
    match width {
        1 => name.to_owned(),
        _ => format!("{name} {}", bits(0, width)),
    }
}

fn widest<'a>(notes: impl Iterator<Item = &'a str>) -> f64 {
    notes.map(|it| width_of(it, "small")).fold(0.0, f64::max)
}

/// Evenly spaced about the middle of that height.
fn column(count: usize, x: f64, height: f64) -> Vec<Point> {
    let top = (height - PITCH * (count as f64 - 1.0)) / 2.0;
    (0..count)
        .map(|place| [x, top + PITCH * place as f64])
        .collect()
}

fn body(cell: &Cell) -> Body {
    let count = cell.inputs.len();
    match &cell.kind {
        Kind::Input => flag(&caption(&cell.outputs[0].0, cell.outputs[0].1)),
        Kind::Output(name) => flag(&caption(name, cell.inputs[0].bus.len())),
        Kind::Gate(sign) => gate(*sign, count),
        Kind::Not => shaped([16.0, 20.0], "M0 1L16 10L0 19z", 1),
        Kind::Mux => mux(&cell.inputs[..count - 1]),
        Kind::Operation(sign @ ("+" | "-")) => adder(if *sign == "+" { "+" } else { "−" }),
        Kind::Operation(sign) => comparator(sign),
        Kind::Register(name) => register(cell, name),
        Kind::Table(rows) => table(rows, cell.inputs[0].bus.len(), cell.outputs[0].1),
        Kind::Chip(title, name) => part(cell, &format!("{title} {name}"), 0),
        Kind::Stages(turns, stage) => part(cell, &format!("{turns} × {}", letter(*stage)), count),
        Kind::Join => join(&cell.inputs),
    }
}

fn blank(size: Point, inputs: usize) -> Body {
    Body {
        figure: Figure::of_size(size),
        inputs: column(inputs, 0.0, size[1]),
        outputs: column(1, size[0], size[1]),
    }
}

fn shaped(size: Point, outline: &str, inputs: usize) -> Body {
    let mut body = blank(size, inputs);
    body.figure.path("logic", outline);
    body
}

fn flag(text: &str) -> Body {
    let width = width_of(text, "") + 6.0;
    let mut body = blank([width + 7.0, 18.0], 1);
    body.figure
        .path("port", &format!("M0 0h{width}l7 9l-7 9H0z"));
    body.figure.text("", [4.0, 9.0], Anchor::Start, text);
    body
}

fn gate(sign: char, count: usize) -> Body {
    let height = (PITCH * count as f64 - 2.0).max(22.0);
    let (middle, width) = (height / 2.0, 20.0 + height / 3.0);
    if sign == '&' {
        let (flat, round) = (width * 0.45, width * 0.55);
        let outline = format!("M0 0H{flat:.1}a{round:.1} {middle} 0 0 1 0 {height}H0z");
        return shaped([width.round(), height], &outline, count);
    }
    let (gap, width) = (if sign == '^' { 5.0 } else { 0.0 }, width.round() + 3.0);
    let (tip, bend) = (gap + width, gap + width * 0.7);
    let back = |x: f64| format!("M{x} {height}Q{} {middle} {x} 0", x + 12.0);
    let outline = format!(
        "{}Q{bend:.1} 0 {tip} {middle}Q{bend:.1} {height} {gap} {height}",
        back(gap)
    );
    let mut body = shaped([tip, height], &outline, count);
    if sign == '^' {
        body.figure.path("", &back(0.0));
    }
    for [x, y] in &mut body.inputs {
        *x = 24.0 * (*y / height) * (1.0 - *y / height);
    }
    body
}

fn mux(arms: &[Pin]) -> Body {
    let (slant, side) = (8.0, PITCH * arms.len() as f64 + 12.0);
    let outline = format!("M0 0L20 {slant}V{}L0 {side}z", side - slant);
    let mut body = shaped([20.0, side], &outline, arms.len());
    for (arm, &[_, y]) in arms.iter().zip(&body.inputs) {
        body.figure
            .text("small", [3.0, y], Anchor::Start, &arm.name);
    }
    body.inputs.push([10.0, side - slant / 2.0]);
    body.figure.size[1] += 12.0;
    body
}

/// The upper input is the first.
fn adder(sign: &str) -> Body {
    let mut body = shaped([26.0, 44.0], "M0 0L26 12V32L0 44V27L7 22L0 17z", 0);
    body.figure
        .text("title", [16.0, 22.5], Anchor::Middle, sign);
    body.inputs = vec![[0.0, 9.0], [0.0, 35.0]];
    body
}

fn comparator(sign: &str) -> Body {
    let mut body = shaped([24.0, 32.0], "M0 0H24V32H0z", 2);
    let sign = sign.replace("==", "=").replace("!=", "≠");
    body.figure
        .text("title", [12.0, 16.5], Anchor::Middle, &sign);
    body
}

/// Its name is above it, and its clock is only a triangle.
fn register(cell: &Cell, name: &str) -> Body {
    let (width, height) = (
        width_of(name, "small").max(52.0),
        PITCH * (cell.inputs.len() as f64 + 2.0),
    );
    let mut body = blank([width, height], 0);
    body.figure
        .text("small", [width / 2.0, PITCH / 2.0], Anchor::Middle, name);
    body.figure
        .rectangle("store", [0.0, PITCH], [width, height - PITCH]);
    body.inputs = column(cell.inputs.len(), 0.0, height + 2.0);
    for (pin, &[_, y]) in cell.inputs.iter().zip(&body.inputs) {
        body.figure
            .text("small", [3.0, y], Anchor::Start, &pin.name);
    }
    body.figure
        .path("", &format!("M0 {}l8 5l-8 5", height - 13.0));
    let range = caption("", cell.outputs[0].1);
    body.figure.text(
        "small",
        [width - 3.0, height - 8.0],
        Anchor::End,
        range.trim(),
    );
    body.outputs = vec![[width, body.inputs[0][1]]];
    body.figure
        .text("small", [width - 3.0, body.outputs[0][1]], Anchor::End, "Q");
    body
}

fn table(rows: &[u64], address: usize, width: usize) -> Body {
    let line = |(row, value): (usize, &u64)| format!("{row:0address$b} {value:0width$b}");
    let lines = Vec::from_iter(rows.iter().enumerate().map(line));
    let size = [
        width_of(&lines[0], "code") + 8.0,
        11.0 * lines.len() as f64 + 6.0,
    ];
    let mut body = blank(size, 1);
    body.figure.rectangle("logic", [0.0, 0.0], size);
    for (row, line) in lines.iter().enumerate() {
        body.figure
            .text("code", [4.0, 8.0 + 11.0 * row as f64], Anchor::Start, line);
    }
    let rule = 7.0 + width_of(&lines[0][..address], "code");
    body.figure.line("frame", &[[rule, 0.0], [rule, size[1]]]);
    body
}

/// Its outputs begin so many rows down.
fn part(cell: &Cell, heading: &str, down: usize) -> Body {
    let label = |name: &str| name.trim_end_matches("_n").to_owned();
    let inputs = Vec::from_iter(cell.inputs.iter().map(|pin| label(&pin.name)));
    let outputs = Vec::from_iter(cell.outputs.iter().map(|it| label(&it.0)));
    let [left, right] = [&inputs, &outputs].map(|names| widest(names.iter().map(String::as_str)));
    let across = if down == 0 {
        left + right
    } else {
        left.max(right)
    };
    let width = (across + 14.0).max(1.1 * width_of(heading, "")).round();
    let height = PITCH * inputs.len().max(down + outputs.len()) as f64 + 4.0;
    let pins = |rows: Range<usize>, x: f64| {
        Vec::from_iter(rows.map(|row| [x, PITCH * (row as f64 + 1.5) + 2.0]))
    };
    let mut figure = Figure::of_size([width, PITCH + height]);
    figure.text(
        "strong",
        [width / 2.0, PITCH / 2.0 - 1.0],
        Anchor::Middle,
        heading,
    );
    figure.rectangle("logic", [0.0, PITCH], [width, height]);
    let (left, right) = (
        pins(0..inputs.len(), 0.0),
        pins(down..down + outputs.len(), width),
    );
    for (name, &[_, y]) in inputs.iter().zip(&left) {
        figure.text("small", [3.0, y], Anchor::Start, name);
    }
    for (name, &[_, y]) in outputs.iter().zip(&right) {
        figure.text("small", [width - 3.0, y], Anchor::End, name);
    }
    Body {
        figure,
        inputs: left,
        outputs: right,
    }
}

/// Each input has the bits that it becomes.
fn join(runs: &[Pin]) -> Body {
    let width = widest(runs.iter().map(|it| it.name.as_str())) + 8.0;
    let height = PITCH * runs.len() as f64;
    let mut body = blank([width, height], runs.len());
    body.figure.path(
        "port",
        &format!("M0 0H{}l5 5V{}l-5 5H0z", width - 5.0, height - 5.0),
    );
    for (run, &[_, y]) in runs.iter().zip(&body.inputs) {
        body.figure
            .text("small", [2.0, y], Anchor::Start, &run.name);
    }
    body
}
