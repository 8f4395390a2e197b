//! Takes out of a module's one process what a person would not have written there.

use std::collections::HashSet;

use super::expression::{Expression, Operator, Radix};
use super::module::{Module, Net, Role};
use super::statement::{Assignment, Statement};

pub fn simplify(module: &mut Module) {
    drop_masks(module);
    tabulate(module);
    drop_unread_constants(module);
    drop_overwritten(&mut module.process);
    lift_wiring(module);
    connect_directly(module);
}

fn sets_whole(statement: &Statement) -> Option<&Assignment> {
    match statement {
        Statement::Assign(assignment) if assignment.bit.is_none() => Some(assignment),
        _ => None,
    }
}

/// A Rust type has one width, so a block whose size is chosen later masks off the bits that it does
/// not need. Here its nets of that width are made as narrow as the mask.
fn drop_masks(module: &mut Module) {
    let is_port = |net: &Net| matches!(net.role, Role::Input | Role::Output);
    let masks = module.nets.iter().filter_map(|net| match net.role {
        Role::Constant(ones) if net.name.ends_with("_mask") => {
            Some((net.name.clone(), net.width, ones.trailing_ones()))
        }
        _ => None,
    });
    for (mask, wide, narrow) in Vec::from_iter(masks) {
        let narrowed = |part: Expression| match part {
            Expression::Binary(masked, Operator::Bitwise("&"), by) if by.names() == [&mask] => {
                *masked
            }
            _ if part.width() != wide || wide == narrow => part,
            Expression::Name(name, _) if module.net(&name).is_some_and(is_port) => {
                Expression::Low(name, narrow)
            }
            Expression::Name(name, _) => Expression::Name(name, narrow),
            Expression::Number { value, radix, .. } => Expression::Number {
                value,
                width: narrow,
                radix,
            },
            Expression::Padded(_, inner) if inner.width() == narrow => *inner,
            Expression::Padded(_, inner) => Expression::Padded(narrow - inner.width(), inner),
            _ => part,
        };
        let process = module
            .process
            .iter()
            .map(|it| it.map(&|whole| whole.map(&narrowed)));
        let is_idle =
            |it: &Assignment| matches!(&it.value, Expression::Name(name, _) if *name == it.target);
        module.process = process
            .filter(|it| !sets_whole(it).is_some_and(is_idle))
            .collect();
        for net in (module.nets.iter_mut()).filter(|net| net.width == wide && !is_port(net)) {
            net.width = narrow;
        }
    }
}

/// Zero, and then bits that each look one index up in a constant of their own, are a table.
fn tabulate(module: &mut Module) {
    let look_up = |statement: &Statement| match statement {
        Statement::Assign(Assignment {
            bit: Some(Expression::Count(place)),
            value: Expression::Bit(column, index),
            ..
        }) => match module.net(column)?.role {
            Role::Constant(column) => Some((*place, column, *index.clone())),
            _ => None,
        },
        _ => None,
    };
    let table_from = |first: usize| {
        let zeroing = sets_whole(&module.process[first])?;
        let Expression::Number {
            value: 0, width, ..
        } = zeroing.value
        else {
            return None;
        };
        let own = module.process[first + 1..]
            .iter()
            .take_while(|it| it.targets() == [&zeroing.target]);
        let columns = Vec::from_iter(own.map_while(look_up));
        let index = &columns.first()?.2;
        let rows = 1 << index.width();
        let arm = |row: u64| {
            let number = |value, width, radix| Expression::Number {
                value,
                width,
                radix,
            };
            let bits = columns
                .iter()
                .map(|(place, column, _)| (column >> row & 1) << place);
            let setting = Statement::Assign(Assignment {
                value: number(bits.sum(), width, Radix::Pattern),
                ..zeroing.clone()
            });
            (
                (row + 1 < rows).then(|| number(row, index.width(), Radix::Decimal)),
                vec![setting],
            )
        };
        let table = Statement::Case(index.clone(), (0..rows).map(arm).collect());
        (columns.iter().all(|it| it.2 == *index)).then_some((first..=first + columns.len(), table))
    };
    if let Some((replaced, table)) = (0..module.process.len()).find_map(table_from) {
        module.process.splice(replaced, [table]);
    }
}

fn drop_unread_constants(module: &mut Module) {
    let read = Vec::from_iter(module.process.iter().flat_map(Statement::reads));
    (module.nets)
        .retain(|net| !matches!(net.role, Role::Constant(_)) || read.contains(&net.name.as_str()));
}

/// `dff_setup!` makes every register hold, even one that is set in every cycle.
fn drop_overwritten(process: &mut Vec<Statement>) {
    let is_overwritten = |index: usize| {
        let target = sets_whole(&process[index])?.target.as_str();
        let mentions = |later: &&Statement| {
            later.targets().contains(&target) || later.reads().contains(&target)
        };
        let next = sets_whole(process[index + 1..].iter().find(mentions)?)?;
        Some(next.target == target && !next.value.names().contains(&target))
    };
    let kept = (0..process.len()).filter(|&index| is_overwritten(index) != Some(true));
    *process = kept.map(|index| process[index].clone()).collect();
}

/// A net that is set once, from nothing that the process sets, is a wire.
fn lift_wiring(module: &mut Module) {
    loop {
        let targets: Vec<&str> = module.process.iter().flat_map(Statement::targets).collect();
        let is_wire = |assignment: &Assignment| {
            targets
                .iter()
                .filter(|&&target| target == assignment.target)
                .count()
                == 1
                && !assignment
                    .value
                    .names()
                    .iter()
                    .any(|name| targets.contains(name))
        };
        let mut statements = module.process.iter();
        let Some(index) =
            statements.position(|statement| sets_whole(statement).is_some_and(is_wire))
        else {
            return;
        };
        module
            .wiring
            .extend(sets_whole(&module.process.remove(index)).cloned());
    }
}

/// A pin that nothing else reads needs no net.
fn connect_directly(module: &mut Module) {
    let in_wiring = module.wiring.iter().flat_map(|wire| wire.value.names());
    let in_process = module.process.iter().flat_map(Statement::reads);
    let read: HashSet<String> = in_wiring.chain(in_process).map(str::to_owned).collect();
    let mut gone = Vec::new();
    for instance in &mut module.instances {
        for (port, connection) in instance.module.ports().zip(&mut instance.connections) {
            let Some(Expression::Name(pin, _)) = connection.clone() else {
                continue;
            };
            let wire = module.wiring.iter().position(|wire| wire.target == pin);
            if !read.contains(&pin) && (wire.is_some() || port.role == Role::Output) {
                *connection = wire.map(|wire| module.wiring.remove(wire).value);
                gone.push(pin);
            }
        }
    }
    module.nets.retain(|net| !gone.contains(&net.name));
}
