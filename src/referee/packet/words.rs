//! A toss-up word by word, numbered as MODAQ numbers them.

use serde::Serialize;

use super::markup::{Span, Style, spans};

const POWER_MARKS: [&str; 2] = ["(*)", "[*]"];
/// Of a higher power, which scores as an ordinary one here.
const HIGHER_MARK: &str = "(+)";
const DIRECTIONS: [&str; 3] = ["emphasize", "pause", "read slowly"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Token {
    pub kind: TokenKind,
    /// With the space that follows it, if any.
    pub spans: Vec<Span>,
    /// Only a word has one. They count from 0.
    pub word: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TokenKind {
    Word,
    PowerMark,
    /// A pronunciation guide, or a direction to the reader.
    Aside,
}

pub fn tokens(marked_up: &str) -> Vec<Token> {
    let spans = spans(marked_up);
    let plain = String::from_iter(spans.iter().map(|span| &*span.text));
    let (mut tokens, mut words) = (Vec::new(), 0..);
    let mut from = plain.len() - plain.trim_start().len();
    while from < plain.len() {
        let rest = &plain[from..];
        let (kind, length) = unspoken(rest).unwrap_or_else(|| (TokenKind::Word, word_length(rest)));
        let to = plain.len() - rest[length..].trim_start().len();
        tokens.push(Token {
            kind,
            spans: slice(&spans, from, to),
            word: (kind == TokenKind::Word).then(|| words.next()).flatten(),
        });
        from = to;
    }
    tokens
}

/// The text as an audience should see it.
pub fn spoken(marked_up: &str) -> Vec<Span> {
    let mut spoken: Vec<Span> = Vec::new();
    for token in tokens(marked_up) {
        let ends_in_space = |span: &Span| span.text.ends_with(char::is_whitespace);
        if token.kind == TokenKind::Word {
            spoken.extend(token.spans);
            continue;
        }
        // The full stop after a guide belongs to the word before it.
        let text = String::from_iter(token.spans.iter().map(|span| &*span.text));
        let after = text.rsplit([')', ']']).next().unwrap_or_default();
        if let Some(last) = spoken
            .last_mut()
            .filter(|last| !after.trim().is_empty() || !ends_in_space(last))
        {
            last.text = last.text.trim_end().to_owned() + after;
        }
    }
    spoken
}

/// The words before the mark, or failing that a bold opening of several words.
pub fn power_words(marked_up: &str) -> u32 {
    let tokens = tokens(marked_up);
    let is_bold = |token: &Token| token.spans[0].styles.contains(&Style::Bold);
    let mark = tokens
        .iter()
        .rposition(|token| token.kind == TokenKind::PowerMark);
    let bold = tokens
        .iter()
        .position(|token| !is_bold(token))
        .filter(|&end| end >= 3);
    let before = &tokens[..mark.or(bold).unwrap_or(0)];
    before.iter().filter(|token| token.word.is_some()).count() as u32
}

/// What begins here and is not read aloud, with its length and that of any punctuation after it.
fn unspoken(text: &str) -> Option<(TokenKind, usize)> {
    if POWER_MARKS
        .iter()
        .chain([&HIGHER_MARK])
        .any(|mark| text.starts_with(mark))
    {
        return Some((TokenKind::PowerMark, HIGHER_MARK.len()));
    }
    let inside = text.strip_prefix(['(', '['])?;
    let end = inside.find([')', ']'])?;
    let aside = &inside[..end];
    let is_guide = aside.len() > 1 && aside.starts_with(['"', '“']) && aside.ends_with(['"', '”']);
    let is_direction = DIRECTIONS
        .iter()
        .any(|known| known.eq_ignore_ascii_case(aside));
    let after = inside[end + 1..].trim_start_matches([',', '.', ';', ':', '!', '?']);
    (is_guide || is_direction).then_some((TokenKind::Aside, text.len() - after.len()))
}

/// Up to a space or a mark. Chinese has no spaces, so there each character is a word.
fn word_length(text: &str) -> usize {
    let is_ideograph = |found: char| ('一'..='鿿').contains(&found);
    let ends_word = |&(at, found): &(usize, char)| {
        found.is_whitespace() || is_ideograph(found) || unspoken(&text[at..]).is_some()
    };
    text.char_indices()
        .skip(1)
        .find(ends_word)
        .map_or(text.len(), |(at, _)| at)
}

/// The spans between two bytes of their text.
fn slice(spans: &[Span], from: usize, to: usize) -> Vec<Span> {
    let mut start = 0;
    let part = |span: &Span| {
        let [from, to] = [from, to].map(|at| at.saturating_sub(start).min(span.text.len()));
        start += span.text.len();
        (from < to).then(|| Span {
            text: span.text[from..to].to_owned(),
            styles: span.styles.clone(),
        })
    };
    spans.iter().filter_map(part).collect()
}
