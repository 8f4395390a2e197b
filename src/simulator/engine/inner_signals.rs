//! The inner signals that an ordinary trace of the `rust` engine shows.

use parlor_hdl::core::Core;
use parlor_hdl::quiz::bcd_counter::Bcd;
use rust_hdl::prelude::*;

use crate::trace::InnerSignal;

const fn number(group: &'static str, name: &'static str, width: u32) -> InnerSignal {
    InnerSignal {
        group,
        name,
        width,
        states: &[],
    }
}

pub static INNER_SIGNALS: [InnerSignal; 20] = [
    number("contacts", "press", 8),
    InnerSignal {
        states: &["Cleared", "Open", "Won", "TimedOut"],
        ..number("round", "state", 2)
    },
    number("round", "winner", 8),
    number("round", "tie", 1),
    number("round", "favoured", 8),
    number("timer", "limit", 8),
    number("timer", "time_left", 8),
    InnerSignal {
        states: &[
            "Cleared", "Reading", "Open", "Won", "TimedOut", "Foul", "Bonus",
        ],
        ..number("contest", "phase", 3)
    },
    number("contest", "paused", 1),
    number("contest", "locked", 8),
    number("nim", "nim_sum", 4),
    InnerSignal {
        states: &[
            "Dealing",
            "Asking",
            "Solving",
            "Choosing",
            "Settling",
            "Hinting",
            "Thinking",
            "ShowingSum",
            "ShowingHeap",
            "Taking",
            "PlayerWon",
            "PlayerLost",
        ],
        ..number("nim", "game", 4)
    },
    number("calculator", "x_low", 32),
    number("calculator", "y_low", 32),
    number("calculator", "heap", 8),
    number("calculator", "remainder", 8),
    number("calculator", "worth_sum", 8),
    number("calculator", "stones_busy", 1),
    number("calculator", "first_wins", 1),
    number("calculator", "duplicate", 32),
];

/// A value for each of [`INNER_SIGNALS`], in its order.
pub fn read(core: &Core) -> [u32; INNER_SIGNALS.len()] {
    let quiz = &core.quiz.classic;
    let standing = core.quiz.status.val().standing;
    let calculator = &core.link.calculator;
    let digits = |number: Bcd| Bits::<8>::from(number).to_u32();
    [
        core.panel.presses.val().to_u32(),
        quiz.state.val() as u32,
        quiz.verdict.val().to_u32(),
        quiz.tie.val().into(),
        quiz.latch.favoured.q.val().to_u32(),
        digits(quiz.time_limit.val()),
        digits(quiz.time_left.val()),
        standing.phase as u32,
        standing.paused.into(),
        standing.locked.to_u32(),
        core.nim.evaluator.nim_sum.val().to_u32(),
        core.nim_machine.game.state.val() as u32,
        calculator.registers.x.val().to_u64() as u32,
        calculator.registers.y.val().to_u64() as u32,
        calculator.solver.reducer.stones.val().to_u32(),
        calculator.solver.reducer.worth.val().to_u32(),
        calculator.solver.nim_sum.val().to_u32(),
        calculator.stones.busy.val().into(),
        calculator.first_wins.val().into(),
        calculator.finder.duplicate.val().to_u32(),
    ]
}
