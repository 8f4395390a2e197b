//! A seven-segment decoder's truth table, with the shape that each row lights.

use super::svg::{Anchor, Figure, Point};
use crate::readable::{Expression, Module, Statement};

const DIGITS: usize = 16;
const ROW: f64 = 34.0;
const CELL: f64 = 22.0;
/// The ends of segments a to g.
const SEGMENTS: [[Point; 2]; 7] = [
    [[2.0, 0.0], [11.0, 0.0]],
    [[13.0, 2.0], [13.0, 10.0]],
    [[13.0, 14.0], [13.0, 22.0]],
    [[2.0, 24.0], [11.0, 24.0]],
    [[0.0, 14.0], [0.0, 22.0]],
    [[0.0, 2.0], [0.0, 10.0]],
    [[2.0, 12.0], [11.0, 12.0]],
];
const LEGEND: &str =
    "A 1 lights a segment. Segment a is the top one, b to f follow clockwise, and g is the middle.";

/// `None` unless the module, or one within it, looks a shape up for each of sixteen digits.
pub fn truth_table(module: &Module) -> Option<String> {
    let Some((input, shapes)) = module.process.iter().find_map(decoder) else {
        return module
            .instances
            .iter()
            .find_map(|it| truth_table(&it.module));
    };
    let mut whole = Figure::of_size([0.0, 0.0]);
    for (first, half) in (0..).step_by(DIGITS / 2).zip(shapes.chunks(DIGITS / 2)) {
        let left = whole.size[0] + if first == 0 { 0.0 } else { CELL };
        whole.place([left, 0.0], &rows(&input, first, half));
    }
    Some(whole.file(&format!("The decoder of {}", module.name), LEGEND))
}

fn decoder(statement: &Statement) -> Option<(String, Vec<u64>)> {
    let Statement::Case(input, arms) = statement else {
        return None;
    };
    let shape = |(_, body): &(_, Vec<Statement>)| match body.first()?.expressions()[..] {
        [Expression::Number { value, .. }] => Some(*value),
        _ => None,
    };
    let shapes = arms.iter().map(shape).collect::<Option<Vec<_>>>()?;
    (shapes.len() == DIGITS).then(|| (input.to_string(), shapes))
}

fn rows(input: &str, first: usize, shapes: &[u64]) -> Figure {
    let size = [13.5 * CELL, ROW * (shapes.len() + 1) as f64];
    let (mut figure, middle) = (Figure::of_size(size), |row: usize| ROW * (row as f64 + 0.5));
    let segment_at = |segment: usize| CELL * (4.5 + segment as f64);
    figure.rectangle("logic", [0.0, 0.0], [size[0], ROW]);
    figure.text("strong", [2.0 * CELL, middle(0)], Anchor::Middle, input);
    for (segment, letter) in ('a'..='g').enumerate() {
        figure.text(
            "strong",
            [segment_at(segment), middle(0)],
            Anchor::Middle,
            &letter.to_string(),
        );
    }
    figure.text("strong", [12.25 * CELL, middle(0)], Anchor::Middle, "shows");
    for (row, shape) in (1..).zip(shapes) {
        let (digit, mut glyph) = (first + row - 1, Figure::of_size([0.0, 0.0]));
        figure.text(
            "",
            [1.2 * CELL, middle(row)],
            Anchor::End,
            &digit.to_string(),
        );
        figure.text(
            "",
            [2.0 * CELL, middle(row)],
            Anchor::Start,
            &format!("{digit:04b}"),
        );
        for (segment, ends) in SEGMENTS.iter().enumerate() {
            let level = shape >> segment & 1;
            figure.text(
                "",
                [segment_at(segment), middle(row)],
                Anchor::Middle,
                &level.to_string(),
            );
            glyph.line(if level == 1 { "lit" } else { "dark" }, ends);
        }
        figure.place([12.25 * CELL - 6.5, middle(row) - 12.0], &glyph);
    }
    for x in [4.0, 11.0].map(|cells| cells * CELL) {
        figure.line("", &[[x, 0.0], [x, size[1]]]);
    }
    figure.rectangle("", [0.0, 0.0], size);
    figure
}
