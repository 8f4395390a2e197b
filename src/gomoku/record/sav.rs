//! Yixin's `.sav` files: the height, the width and the count of moves, a line each, and then a row
//! and a column for each move, from 0 at the top left.

use parlor_support::text::quote;

use super::error::{Flaw, RecordError};
use super::line::{Line, numbers};
use super::transcript::{Transcript, Written, from_top_left};
use crate::Size;

/// `None` if it is another form.
pub(super) fn read(lines: &[Line]) -> Option<Result<Transcript, RecordError>> {
    let (header, body) = lines.split_first_chunk::<3>()?;
    let [height, width, count] = header.each_ref().map(|line| line.text.parse::<i64>().ok());
    let (size, count) = (Size::new(width?, height?), count?);
    let size = size.map_err(|error| Flaw::BadSize.because(error).at(header[0].place()));
    Some(size.and_then(|size| {
        let moves = body
            .iter()
            .map(|line| written(line, size))
            .collect::<Result<Vec<_>, _>>()?;
        if count != moves.len() as i64 {
            let rest = format!("moves should follow, but {} do", moves.len());
            return Err(Flaw::MoveMissing.of(count, &rest).at(header[2].place()));
        }
        Ok(Transcript::new(size, moves))
    }))
}

fn written(line: &Line, size: Size) -> Result<Written, RecordError> {
    let Some(&[row, column]) = numbers(&line.text).as_deref() else {
        let rest = "is not a move; a move is a row and a column, such as 7 7";
        return Err(Flaw::NotAMove.of(quote(&line.text), rest).at(line.place()));
    };
    let point = from_top_left(size, column, row).ok_or_else(|| format!("{row} {column}"));
    Ok(Written {
        place: line.place(),
        point,
    })
}
