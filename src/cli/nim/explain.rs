//! A position's verdict in words, with the binary working behind it.

use std::io::{self, Write};

use parlor_nim::{Move, Period, Position, Takes};

use super::columns;

pub fn write(out: &mut impl Write, position: &Position, takes: &Takes) -> io::Result<()> {
    let moves = position.winning_moves().map(|Move { heap, take }| {
        format!(
            "take {take} from heap {}, leaving {}",
            heap + 1,
            position.heaps[heap] - take
        )
    });
    write_verdict(out, position.first_wins(), moves)?;
    writeln!(out)?;
    match *takes {
        Takes::Any => {}
        Takes::UpTo(most) => {
            let divisor = u128::from(most) + 1;
            writeln!(
                out,
                "A heap's value is its remainder on division by {divisor}."
            )?;
        }
        _ => writeln!(
            out,
            "A heap's value is its Grundy value: the least that no move leads to."
        )?,
    }
    write_period(out, position.grundy.period())?;
    let values = Vec::from_iter(
        position
            .heaps
            .iter()
            .map(|&heap| position.grundy.value(heap)),
    );
    let sizes = (*takes != Takes::Any).then_some(position.heaps);
    columns::write(out, &values, 2, columns::heap_label(&values, sizes))?;
    writeln!(
        out,
        "\nEach column's parity is the lowest bit of its count."
    )?;
    writeln!(out, "{}", reason(position))
}

pub fn write_verdict(
    out: &mut impl Write,
    first_wins: bool,
    moves: impl Iterator<Item = String>,
) -> io::Result<()> {
    writeln!(out, "The {} player wins.", winner(first_wins))?;
    let mut moves = moves.peekable();
    let heading = match (moves.peek(), first_wins) {
        (Some(_), _) => "Winning moves:",
        (None, true) => "No move is left, so the other player made the last one.",
        (None, false) => "The player to move has no winning move.",
    };
    writeln!(out, "{heading}")?;
    moves.try_for_each(|words| writeln!(out, "  {words}"))
}

pub fn write_period(out: &mut impl Write, period: Option<Period>) -> io::Result<()> {
    period.map_or(Ok(()), |Period { start, length }| {
        writeln!(
            out,
            "From a heap of {start} on, the values have a proven period of {length}."
        )
    })
}

fn reason(position: &Position) -> String {
    let sum = position.nim_sum;
    let rule = match (position.is_misere_ending(), sum, position.misere) {
        (true, 0, _) => "No heap is worth over 1, so in misère play an even number of 1s wins.",
        (true, ..) => "No heap is worth over 1, so in misère play an odd number of 1s loses.",
        (false, 0, _) => "Every column is even, and any move would make one odd.",
        (false, _, false) => "A winning move makes every column even.",
        (false, _, true) => {
            "A winning move makes every column even, unless it leaves no heap\n\
             worth over 1: then, in misère play, it leaves an odd number of 1s."
        }
    };
    format!("The nim-sum is {sum}. {rule}")
}

pub fn winner(first_wins: bool) -> &'static str {
    if first_wins { "first" } else { "second" }
}
