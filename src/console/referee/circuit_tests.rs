//! The referee on the simulated circuit, which checks what it assumes about events and commands.

use std::time::Duration;

use parlor_hdl::spec::link::{Command, Deframer, Phase, Report};
use parlor_hdl::spec::panel::Inputs;
use parlor_hdl::spec::rules::Preset;
use parlor_hdl::spec::time::{Cycles, Timing, cycles};
use parlor_simulator::engine::{Engine, RustEngine};
use parlor_simulator::trace::Unrecorded;

use super::press_order::PressClass::{Foul, Late, Later, LockedOut, Paused, Tie, Won};
use super::{Action, Match, Record, Setup};

/// Long enough for a released contact to count again.
const REST: Cycles = cycles(Duration::from_millis(12));

struct Rig {
    engine: RustEngine,
    deframer: Deframer,
    tag: u8,
    books: Match,
}

impl Rig {
    fn new(setup: Setup) -> Self {
        let mut rig = Self {
            engine: RustEngine::new(Timing::REAL),
            deframer: Deframer::default(),
            tag: 0,
            books: Match::new(setup),
        };
        rig.wait(REST);
        rig.send(Command::SetRules(rig.books.setup().rules));
        rig
    }

    fn wait(&mut self, cycles: Cycles) {
        let until = self.engine.now() + cycles;
        self.engine.run_until(until, &mut Unrecorded).unwrap();
        for byte in std::mem::take(&mut self.engine.byte_port().from_circuit) {
            let report = self
                .deframer
                .push(byte)
                .and_then(|bytes| Report::parse(&bytes));
            if let Some(Report::Event(event)) = report {
                self.books.apply(&Record::Event(event));
            }
        }
    }

    fn send(&mut self, command: Command) {
        self.tag += 1;
        self.engine
            .byte_port()
            .to_circuit
            .extend(command.frame(self.tag));
        self.wait(REST);
    }

    #[track_caller]
    fn act(&mut self, action: Action) {
        let plan = self.books.plan(action).unwrap();
        self.books.apply(&plan.record);
        plan.commands
            .into_iter()
            .for_each(|command| self.send(command));
    }

    /// Closes each seat so many cycles after the one before, and then releases them all.
    fn press(&mut self, presses: &[(Cycles, u8)]) {
        let mut inputs = Inputs::default();
        for &(after, seat) in presses {
            self.wait(after);
            inputs.seats |= 1 << seat;
            self.engine.set_inputs(inputs);
        }
        self.wait(REST);
        self.engine.set_inputs(Inputs::default());
        self.wait(REST);
    }
}

#[test]
fn quiz_bowl_question_keeps_margins_to_the_cycle() {
    let mut rig = Rig::new(Setup::new(Preset::QuizBowl));
    rig.press(&[(0, 1), (0, 2), (1, 5), (1, 6), (1, 7), (500, 4)]);
    let presses = rig.books.view().presses.into_iter();
    let seen: Vec<_> = presses.map(|press| (press.class, press.margin)).collect();
    assert_eq!(
        seen,
        [
            (Won, 0),
            (Tie, 0),
            (Later, 1),
            (Later, 2),
            (Later, 3),
            (Later, 503)
        ]
    );

    let (power, value) = (false, None);
    rig.act(Action::Wrong { buzz: 1, value });
    rig.act(Action::Start);
    rig.act(Action::Pause);
    rig.press(&[(0, 4)]);
    rig.act(Action::Start);
    rig.press(&[(0, 0), (1, 5)]);
    let presses = rig.books.view().presses.into_iter().skip(6);
    assert!(
        presses
            .map(|press| press.class)
            .eq([Paused, LockedOut, Won])
    );

    rig.act(Action::Right {
        buzz: 2,
        power,
        value,
    });
    for part in 1..=3 {
        assert_eq!(rig.books.standing.phase, Phase::Bonus);
        rig.act(Action::Start);
        rig.act(Action::Bonus {
            buzz: 2,
            part,
            right: part > 1,
        });
    }
    assert!(rig.books.standing.paused);
    rig.act(Action::Clear);
    let view = rig.books.view();
    assert_eq!((view.sides[0].score, view.sides[1].score), (-5, 30));
    assert_eq!((view.question, view.buzz), (2, None));
}

#[test]
fn foul_shuts_its_seat_out_and_the_question_can_still_time_out() {
    let mut setup = Setup::new(Preset::Knowledge);
    setup.rules.buzz = 1;
    let mut rig = Rig::new(setup);
    rig.press(&[(0, 3)]);
    rig.act(Action::Foul { buzz: 1 });
    rig.act(Action::Start);
    rig.press(&[(0, 3)]);
    rig.press(&[(Timing::REAL.second, 6)]);
    let view = rig.books.view();
    assert!(
        view.presses
            .iter()
            .map(|press| press.class)
            .eq([Foul, LockedOut, Late])
    );
    assert_eq!((view.sides[3].score, view.question), (-10, 1));
}
