//! Positions in which other engines have gone wrong, for each protocol to be tried on.

pub type Point = (u8, u8);

/// A game's moves on 15x15, and the right replies: none if the game is over.
pub fn cases() -> Vec<(Vec<Point>, Vec<Point>)> {
    let lost = "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10";
    let full = full_board();
    let (&last, crowded) = full.split_last().unwrap();
    vec![
        (moves(lost), moves("e7")),
        (moves("h8a1i8a2j8a3k8a4l8"), vec![]),
        (moves("h8h9i8i9j8j9k8k9"), moves("g8l8")),
        (crowded.to_vec(), vec![last]),
        (full, vec![]),
    ]
}

pub fn moves(names: &str) -> Vec<Point> {
    let columns = names.bytes().filter(u8::is_ascii_lowercase);
    let rows = names.split(char::is_alphabetic).skip(1);
    let point = |(column, row): (u8, &str)| (column - b'a', row.parse::<u8>().unwrap() - 1);
    columns.zip(rows).map(point).collect()
}

/// No line holds more than two stones of a colour in a row.
fn full_board() -> Vec<Point> {
    let points = (0..15).flat_map(|y| (0..15).map(move |x| (x, y)));
    let (black, white): (Vec<Point>, Vec<Point>) = points.partition(|(x, y)| (x / 2 + y) % 2 == 0);
    let stone = |number: usize| [&black, &white][number % 2][number / 2];
    (0..225).map(stone).collect()
}
