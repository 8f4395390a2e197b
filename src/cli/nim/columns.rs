//! Values in binary, one above another, with the count of 1s in each column.

use std::io::{self, Write};

use parlor_kit::command::table;
use parlor_nim::nim_sum;

const MOST_ROWS: usize = 32;

/// `label` gives a row's name and size by its place. The last row has each count's remainder.
pub fn write(
    out: &mut impl Write,
    values: &[u64],
    modulus: u128,
    label: impl Fn(usize) -> [String; 2],
) -> io::Result<()> {
    let bits = values.iter().fold(1, |all, value| all | value).ilog2() + 1;
    let digits = |value: u64| (0..bits).rev().map(move |bit| value >> bit & 1);
    let mut counts = vec![0; bits as usize];
    for &value in values {
        (counts.iter_mut().zip(digits(value))).for_each(|(count, digit)| *count += digit);
    }
    let width = counts.iter().max().unwrap_or(&0).to_string().len() + 1;
    let row = |[name, size]: [String; 2], cells: Vec<u64>| {
        [
            format!("  {name}"),
            size,
            cells.iter().map(|it| format!("{it:width$}")).collect(),
        ]
    };
    let shown = values.iter().enumerate().take(MOST_ROWS);
    let mut rows =
        Vec::from_iter(shown.map(|(place, &value)| row(label(place), digits(value).collect())));
    if values.len() > MOST_ROWS {
        rows.push(row(
            [format!("{} more", values.len() - MOST_ROWS), String::new()],
            Vec::new(),
        ));
    }
    let remainders = counts
        .iter()
        .map(|&count| (u128::from(count) % modulus) as u64)
        .collect();
    let last = match modulus {
        2 => ["parity".into(), nim_sum(values).to_string()],
        _ => [format!("mod {modulus}"), String::new()],
    };
    rows.push(row(["count of 1s".into(), String::new()], counts));
    rows.push(row(last, remainders));
    write!(out, "{}", table::plain(rows, |column| column == 1))
}

/// With `sizes`, each heap's size stands before its value.
pub fn heap_label(values: &[u64], sizes: Option<&[u64]>) -> impl Fn(usize) -> [String; 2] {
    move |place| {
        let size = sizes.map_or_else(String::new, |sizes| format!("{} -> ", sizes[place]));
        [
            format!("heap {}", place + 1),
            format!("{size}{}", values[place]),
        ]
    }
}
