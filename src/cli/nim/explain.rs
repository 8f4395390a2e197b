//! A position's verdict in words, with the binary working behind it.

use std::io::{self, Write};

use parlor_nim::{Move, Period, Position, Takes};

use crate::cli::table;

const MOST_ROWS: usize = 32;

pub fn write(out: &mut impl Write, position: &Position, takes: &Takes) -> io::Result<()> {
    writeln!(out, "The {} player wins.", winner(position.first_wins()))?;
    let mut moves = position.winning_moves().peekable();
    let heading = match (moves.peek(), position.first_wins()) {
        (Some(_), _) => "Winning moves:",
        (None, true) => "No move is left, so the other player made the last one.",
        (None, false) => "The player to move has no winning move.",
    };
    writeln!(out, "{heading}")?;
    for Move { heap, take } in moves {
        let left = position.heaps[heap] - take;
        writeln!(out, "  take {take} from heap {}, leaving {left}", heap + 1)?;
    }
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
    write_columns(out, position, *takes != Takes::Any)?;
    writeln!(
        out,
        "\nEach column's parity is the lowest bit of its count."
    )?;
    writeln!(out, "{}", reason(position))
}

pub fn write_period(out: &mut impl Write, period: Option<Period>) -> io::Result<()> {
    period.map_or(Ok(()), |Period { start, length }| {
        writeln!(
            out,
            "From a heap of {start} on, the values have a proven period of {length}."
        )
    })
}

fn write_columns(out: &mut impl Write, position: &Position, with_values: bool) -> io::Result<()> {
    let value = |&heap: &u64| position.grundy.value(heap);
    let values = Vec::from_iter(position.heaps.iter().map(value));
    let bits = values.iter().fold(1, |all, value| all | value).ilog2() + 1;
    let digits = |value: u64| (0..bits).rev().map(move |bit| value >> bit & 1);
    let mut counts = vec![0; bits as usize];
    for &value in &values {
        (counts.iter_mut().zip(digits(value))).for_each(|(count, digit)| *count += digit);
    }
    let width = counts.iter().max().unwrap_or(&0).to_string().len() + 1;
    let cells = |row: Vec<u64>| String::from_iter(row.iter().map(|it| format!("{it:width$}")));

    let shown = position.heaps.iter().zip(&values).take(MOST_ROWS);
    let mut rows = Vec::from_iter(shown.zip(1..).map(|((stones, &value), place)| {
        let size = match with_values {
            true => format!("{stones} -> {value}"),
            false => stones.to_string(),
        };
        (
            format!("heap {place}"),
            size,
            cells(digits(value).collect()),
        )
    }));
    if values.len() > MOST_ROWS {
        let more = format!("{} more", values.len() - MOST_ROWS);
        rows.push((more, String::new(), String::new()));
    }
    let parities = cells(counts.iter().map(|count| count & 1).collect());
    rows.push(("count of 1s".into(), String::new(), cells(counts)));
    rows.push(("parity".into(), position.nim_sum.to_string(), parities));
    let rows = (rows.into_iter()).map(|(name, size, cells)| [format!("  {name}"), size, cells]);
    write!(out, "{}", table::plain(rows, |column| column == 1))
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
