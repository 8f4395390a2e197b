//! The few tags that packets use. Anything else that looks like one stays text.

use html_escape::decode_html_entities;
use serde::Serialize;

/// A run of text in one style.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Span {
    pub text: String,
    pub styles: Vec<Style>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Bold,
    Underline,
    Italic,
    Subscript,
    Superscript,
}

const TAGS: [(&str, &[Style]); 7] = [
    ("b", &[Style::Bold]),
    ("u", &[Style::Underline]),
    ("req", &[Style::Bold, Style::Underline]),
    ("i", &[Style::Italic]),
    ("em", &[Style::Italic]),
    ("sub", &[Style::Subscript]),
    ("sup", &[Style::Superscript]),
];

pub fn spans(marked_up: &str) -> Vec<Span> {
    let (mut spans, mut open) = (Vec::new(), [false; TAGS.len()]);
    let mut add = |text: &str, open: [bool; TAGS.len()]| {
        let in_force = TAGS.iter().zip(open).filter(|(_, is_open)| *is_open);
        let mut styles =
            Vec::from_iter(in_force.flat_map(|((_, styles), _)| styles.iter().copied()));
        styles.sort_unstable();
        styles.dedup();
        let text = decode_html_entities(text).into_owned();
        spans.extend((!text.is_empty()).then_some(Span { text, styles }));
    };
    let mut from = 0;
    for (at, _) in marked_up.match_indices('<') {
        if let Some((tag, opens, length)) = tag_at(&marked_up[at..]) {
            add(&marked_up[from..at], open);
            (open[tag], from) = (opens, at + length);
        }
    }
    add(&marked_up[from..], open);
    spans
}

/// Its place in `TAGS`, whether it opens, and its length.
fn tag_at(text: &str) -> Option<(usize, bool, usize)> {
    let end = text
        .bytes()
        .take("</req>".len())
        .position(|byte| byte == b'>')?;
    let inside = &text[1..end];
    let name = inside.strip_prefix('/').unwrap_or(inside);
    let tag = TAGS
        .iter()
        .position(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some((tag, name.len() == inside.len(), end + 1))
}
