//! Options that take one of a few named values, in any letter case.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::board::Board;

/// For an option that also sets `ignore_case`.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().copied().map(name)).map(move |given| {
        let mut values = values.iter().copied();
        let named = values.find(|&value| name(value).eq_ignore_ascii_case(&given));
        named.expect("clap lets only these names through")
    })
}

/// A built-in board's name, or a board's file.
pub fn board() -> impl TypedValueParser<Value = &'static Board> {
    // clap would show only the outermost cause.
    |name: &str| Board::find(name).map_err(|error| format!("{error:#}"))
}
