//! Takes out of a module's one process what a person would not have written there.

use std::collections::HashSet;

use super::expression::Expression;
use super::module::{Module, Role};
use super::statement::{Assignment, Statement};

pub fn simplify(module: &mut Module) {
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
