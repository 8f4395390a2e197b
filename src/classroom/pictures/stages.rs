//! Finds the turns of an unrolled loop, so that one stage can be drawn for them all.

use crate::readable::{Expression, Statement};

/// Takes from `process` the first statement's later turns. Gives the stage, and how many there are.
///
/// In the stage, `i` is the turn, from 0: it has `first[i+1]` and `heaps_i`.
pub fn take_turns(first: &Statement, process: &mut Vec<Statement>) -> Option<(Statement, usize)> {
    let stage = in_terms_of(first, 0);
    if matches!(&stage, Statement::Assign(it) if matches!(it.value, Expression::Name(..))) {
        return None;
    }
    let (mut place, mut turns) = (0, 1);
    while let Some(next) = process.get(place) {
        let touches = |one: &Statement, other: &Statement| {
            let used = [other.reads(), other.targets()].concat();
            one.targets().iter().any(|it| used.contains(it))
        };
        if in_terms_of(next, turns) == stage {
            process.remove(place);
            turns += 1;
        } else if touches(next, first) || touches(first, next) {
            break;
        } else {
            place += 1;
        }
    }
    (turns > 1).then_some((stage, turns))
}

/// What a stage reads, and what it sets, with their widths.
pub fn nets_of(stage: &Statement) -> [Vec<(String, u32)>; 2] {
    let (mut read, mut set) = (Vec::new(), Vec::new());
    for expression in stage.expressions() {
        expression.walk(&mut |part| match part {
            Expression::Name(name, width) if *width < u32::BITS => {
                read.push((name.clone(), *width))
            }
            _ => {}
        });
    }
    stage.walk(&mut |statement| {
        if let Statement::Assign(it) = statement {
            let place = it.bit.as_ref().map(|place| format!("[{place}]"));
            set.push((
                it.target.clone() + &place.unwrap_or_default(),
                it.value.width(),
            ));
        }
    });
    [read, set]
}

/// The nets that a name in a stage stands for.
pub fn outside(name: &str, turns: usize) -> Vec<String> {
    match name.strip_suffix("_i") {
        Some(array) => (0..turns).map(|turn| format!("{array}_{turn}")).collect(),
        None => name.split('[').take(1).map(str::to_owned).collect(),
    }
}

fn in_terms_of(statement: &Statement, turn: usize) -> Statement {
    let relative = |place: &Expression| match place {
        Expression::Count(place) => {
            let text = match *place as i64 - turn as i64 {
                0 => "i".to_owned(),
                offset => format!("i{offset:+}"),
            };
            Expression::Name(text, u32::BITS)
        }
        other => other.clone(),
    };
    let part = |part: Expression| match part {
        Expression::Bit(name, place) => {
            Expression::Name(format!("{name}[{}]", relative(&place)), 1)
        }
        Expression::Name(ref name, width) => match name.strip_suffix(&format!("_{turn}")) {
            Some(array) => Expression::Name(format!("{array}_i"), width),
            None => part,
        },
        _ => part,
    };
    // A whole expression that is a count is the place of a target's bit.
    statement.map(&|whole| relative(&whole.map(&part)))
}
