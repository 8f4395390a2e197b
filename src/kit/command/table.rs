//! Tables that line up on a terminal, where a Chinese character takes two places.

use comfy_table::presets::{ASCII_MARKDOWN, NOTHING};
use comfy_table::{CellAlignment, Row, Table};

/// Columns two spaces apart, with no borders. Those that `is_numeric` picks stand to the right.
pub fn plain<R: Into<Row>>(
    rows: impl IntoIterator<Item = R>,
    is_numeric: impl Fn(usize) -> bool,
) -> String {
    let mut table = Table::new();
    table.load_style(NOTHING).add_rows(rows);
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
        if is_numeric(column.index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt() + "\n"
}

/// `None` if there are no rows.
pub fn markdown<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Option<String> {
    let mut table = Table::new();
    table
        .load_style(ASCII_MARKDOWN)
        .set_header(headings)
        .add_rows(rows);
    (!table.is_empty()).then(|| format!("{table}\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_by_their_width_on_a_terminal() {
        let drawn = plain([["李雷", "5", "x"], ["Ann", "-10", ""]], |column| {
            column == 1
        });
        assert_eq!(drawn, "李雷    5  x\nAnn   -10\n");
        let drawn = markdown(["a", "unit"], [["10 µs", "b"].map(str::to_owned)]);
        let expected = "| a     | unit |\n|-------|------|\n| 10 µs | b    |\n";
        assert_eq!(drawn.unwrap(), expected);
    }
}
