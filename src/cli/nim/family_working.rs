//! Why a position of one of Nim's relatives is won or lost.

use std::io::{self, Write};

use parlor_nim::family::{Game, Solver, State, fibonacci, moore, wythoff};

use super::{columns, explain};

pub fn write(out: &mut impl Write, solver: &Solver, state: &State) -> io::Result<()> {
    let (heaps, misere) = (state.heaps.as_slice(), solver.is_misere());
    match *solver.game() {
        Game::Wythoff => golden_pair(out, heaps[0], heaps[1], misere),
        Game::Fibonacci => zeckendorf_sum(out, heaps[0], misere),
        Game::Moore(most) => column_counts(out, heaps, most, misere),
        Game::Staircase | Game::Octal(_) => nim_sum(out, solver, state),
    }
}

fn golden_pair(out: &mut impl Write, one: u64, other: u64, misere: bool) -> io::Result<()> {
    let difference = one.abs_diff(other);
    let smaller = wythoff::lost_with_difference(difference, misere);
    writeln!(
        out,
        "A pair is lost when its smaller heap is ⌊dφ⌋, for its difference d and the golden ratio φ."
    )?;
    if misere {
        writeln!(
            out,
            "In misère play, (0, 1) and (2, 2) are lost in place of (0, 0) and (1, 2)."
        )?;
    }
    let larger = smaller + u128::from(difference);
    let verdict = if smaller == one.min(other).into() {
        "this pair"
    } else {
        "not this one"
    };
    writeln!(
        out,
        "Here d is {difference}, so the lost pair is ({smaller}, {larger}): {verdict}."
    )
}

fn zeckendorf_sum(out: &mut impl Write, stones: u64, misere: bool) -> io::Result<()> {
    if misere {
        return writeln!(
            out,
            "In misère play, the first move may leave just the last stone."
        );
    }
    let terms = fibonacci::zeckendorf(stones);
    let sum = Vec::from_iter(terms.iter().map(u64::to_string)).join(" + ");
    match terms.len() {
        0 => writeln!(out, "There is nothing to take."),
        1 => writeln!(
            out,
            "{stones} is a Fibonacci number, so its Zeckendorf sum has no smaller term to take."
        ),
        _ => writeln!(
            out,
            "The Zeckendorf sum is {stones} = {sum}: Fibonacci numbers, no two of them neighbours.\n\
             A winning move takes the smallest terms, and less than half of the next."
        ),
    }
}

fn column_counts(out: &mut impl Write, heaps: &[u64], most: u64, misere: bool) -> io::Result<()> {
    let modulus = u128::from(most) + 1;
    columns::write(out, heaps, modulus, columns::heap_label(heaps, None))?;
    writeln!(
        out,
        "\nA position is lost when every column's count is a multiple of {modulus}."
    )?;
    if misere && moore::is_misere_ending(heaps, most) {
        writeln!(
            out,
            "But in misère play, heaps of 1 alone are lost when they are 1 more than a multiple of {modulus}."
        )?;
    }
    Ok(())
}

fn nim_sum(out: &mut impl Write, solver: &Solver, state: &State) -> io::Result<()> {
    let values = solver.nim_heaps(&state.heaps).unwrap_or_default();
    if let Some(table) = solver.table() {
        writeln!(
            out,
            "A heap's value is its Grundy value: the least that no move leads to."
        )?;
        explain::write_period(out, table.period())?;
        columns::write(
            out,
            &values,
            2,
            columns::heap_label(&values, Some(&state.heaps)),
        )?;
    } else {
        writeln!(
            out,
            "Only the odd steps count: what comes down from an even one can be moved on at once."
        )?;
        columns::write(out, &values, 2, |place| {
            [format!("step {}", 2 * place + 1), values[place].to_string()]
        })?;
    }
    let sum = parlor_nim::nim_sum(&values);
    let source = match solver.table() {
        Some(table) if table.code().is_kayles() => "Sibert and Conway's solution",
        _ => "the rule of misère Nim",
    };
    let reason = match (
        solver.is_misere(),
        (sum != 0) == solver.first_wins(state),
        sum,
    ) {
        (true, true, _) => format!("By {source}, misère play has the usual winner here."),
        (true, false, _) => format!("By {source}, misère play turns the usual verdict round here."),
        (false, _, 0) => "Every column is even, and any move would make one odd.".to_owned(),
        (false, ..) => "A winning move makes every column even.".to_owned(),
    };
    writeln!(out, "\nThe nim-sum is {sum}. {reason}")
}
