//! Options that take one of a few named values, in any letter case.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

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
    BoardParser
}

#[derive(Clone)]
struct BoardParser;

impl TypedValueParser for BoardParser {
    type Value = &'static Board;

    fn parse_ref(
        &self,
        command: &Command,
        option: Option<&Arg>,
        given: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        // clap would show only the outermost cause.
        let find = |name: &str| Board::find(name).map_err(|error| format!("{error:#}"));
        find.parse_ref(command, option, given)
    }

    /// For the help and for completion.
    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            Board::all().iter().map(|board| board.name().into()),
        ))
    }
}
