//! The order of a sheet's cells from left to right, which decides what is drawn as feedback.

use itertools::Itertools;

use super::sheet::{Kind, Sheet};

pub fn feeders(sheet: &Sheet, cell: usize) -> impl Iterator<Item = usize> {
    (sheet.cells[cell].inputs.iter()).filter_map(|pin| Some(pin.source()?.0.cell))
}

/// The cells that reach an output. Only a register or a chip may feed one that is before it.
pub fn in_order(sheet: &Sheet) -> Vec<usize> {
    let kind = |cell: usize| &sheet.cells[cell].kind;
    let is_end = |cell: usize| {
        matches!(
            kind(cell),
            Kind::Register(_) | Kind::Chip(..) | Kind::Output(_)
        )
    };
    let outputs = sheet
        .cells
        .iter()
        .positions(|it| matches!(it.kind, Kind::Output(_)));
    let mut ends = after_feeders(sheet, outputs, &|_| true);
    ends.retain(|&cell| is_end(cell));
    let depths = depths(sheet);
    ends.sort_by_key(|&cell| (matches!(kind(cell), Kind::Output(_)), depths[cell]));
    after_feeders(sheet, ends.into_iter(), &|cell| !is_end(cell))
}

/// For each cell, the fewest registers that an input's data passes on its way there.
fn depths(sheet: &Sheet) -> Vec<Option<usize>> {
    let mut depths = vec![None; sheet.cells.len()];
    for id in (0..depths.len()).cycle().take(depths.len().pow(2)) {
        let mut fed = feeders(sheet, id).map(|feeder| depths[feeder]);
        depths[id] = match sheet.cells[id].kind {
            Kind::Input => Some(0),
            Kind::Register(_) => fed.next().flatten().map(|before: usize| before + 1),
            _ => fed.flatten().min(),
        };
    }
    depths
}

/// The `roots`, each after those of its feeders that it `follows`, and theirs.
fn after_feeders(
    sheet: &Sheet,
    roots: impl Iterator<Item = usize>,
    follows: &dyn Fn(usize) -> bool,
) -> Vec<usize> {
    let (mut seen, mut order) = (Vec::new(), Vec::new());
    for root in roots {
        let mut path = vec![root];
        while let Some(&cell) = path.last() {
            seen.push(cell);
            match feeders(sheet, cell).find(|&it| follows(it) && !seen.contains(&it)) {
                Some(feeder) => path.push(feeder),
                None => order.extend(path.pop()),
            }
        }
    }
    order
}
