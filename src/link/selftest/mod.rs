//! Walks a person through a newly wired board. `docs/board/selftest.md` describes the steps.

mod board;
mod buttons;
mod clock;
mod control;
mod listening;
mod outputs;
mod person;
mod report;
mod virtual_panel;
mod walk;
mod xor_tree;

#[cfg(test)]
mod tests;

use parlor_hdl::spec::link::{Command, State, VERSION};

use crate::reach;
use board::{Board, LinkedBoard};
use report::Check;
use virtual_panel::VirtualPanel;
use walk::{Step, Stop, Walk};

pub use person::{Person, Prompt, Reply};
pub use report::{Finding, Report, Verdict};

/// What needs no person comes first, and the buttons before the steps that need one to work.
const STEPS: [fn(&mut Walk) -> Step; 5] = [
    xor_tree::check,
    buttons::check,
    outputs::check_digits,
    outputs::check_tones,
    clock::check,
];

/// Tests the board on `port`, which is a name or `auto`.
pub fn on_port(port: &str, person: &mut dyn Person) -> Report {
    let (probe, link) = reach(port);
    let mut report = Report::new(probe.port, probe.protocol, false);
    match link {
        Ok(link) => {
            let mut board = LinkedBoard::new(Box::new(link));
            run(&mut board, person, &STEPS, &mut report);
        }
        Err(error) => Stop::Link(error).enter_in(&mut report),
    }
    report
}

/// Tests the simulated circuit, whose buttons `person` presses by typing their names.
pub fn on_virtual_board(person: &mut dyn Person) -> Report {
    let (mut panel, link) = VirtualPanel::power_up(person);
    let mut report = Report::new(None, Some(VERSION), true);
    run(&mut LinkedBoard::new(link), &mut panel, &STEPS, &mut report);
    report
}

fn run(
    board: &mut dyn Board,
    person: &mut dyn Person,
    steps: &[fn(&mut Walk) -> Step],
    report: &mut Report,
) {
    let mut walk = match Walk::begin(board, person, report) {
        Ok(walk) => walk,
        Err(stop) => return stop.enter_in(report),
    };
    let found = walk.state;
    if let Err(stop) = steps.iter().try_for_each(|step| step(&mut walk)) {
        stop.enter_in(walk.report);
    }
    restore(&mut walk, found);
}

fn restore(walk: &mut Walk, found: State) {
    let rules = match walk.state.preset {
        moved if moved != found.preset => moved.rules(),
        _ => found.rules,
    };
    let finding = match walk.board.command(Command::SetRules(rules)) {
        Ok(_) => Finding::passed("put back as they were"),
        Err(_) => Finding::failed(
            "could not be put back",
            "Press reset on the Cu, unless it has lost power since.",
        ),
    };
    walk.report.enter(Check::Rules, finding);
}
