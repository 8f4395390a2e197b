//! The simulated circuit with faults planted at its pins, reached in simulated time.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use parlor_hdl::spec::contact::Contact;
use parlor_hdl::spec::link::{Answer, Command, Query, State};
use parlor_hdl::spec::panel::{Inputs, Outputs};
use parlor_hdl::spec::time::{Timing, cycles, duration};
use parlor_simulator::engine::{Engine, RustEngine};
use parlor_simulator::trace::{Recorder, Sample};

use crate::conversation::{Conversation, Effect};
use crate::selftest::board::Board;
use crate::selftest::control::Control;
use crate::selftest::virtual_panel::Perception;
use crate::virtual_board::BoardView;
use crate::virtual_board::view::Viewer;
use crate::{Outage, Update};

const STEP: Duration = Duration::from_millis(5);

pub struct Faults {
    /// What each listed button really closes. The others are wired as they should be.
    pub wiring: Vec<(Control, Vec<Control>)>,
    /// Inputs that never open again once they have closed.
    pub sticky: Vec<Control>,
    pub outputs: fn(&mut Outputs),
    pub answers: fn(&mut Answer),
    /// How long the board's second really lasts.
    pub second: f64,
}

impl Default for Faults {
    fn default() -> Self {
        Self {
            wiring: Vec::new(),
            sticky: Vec::new(),
            outputs: |_| {},
            answers: |_| {},
            second: 1.0,
        }
    }
}

/// Sees and hears the pins through their faults.
struct Watcher(fn(&mut Outputs), Viewer<Box<dyn FnMut(BoardView)>>);

impl Recorder for Watcher {
    fn record(&mut self, sample: &Sample<'_>) -> Result<()> {
        let mut sample = *sample;
        self.0(&mut sample.outputs);
        self.1.record(&sample)
    }
}

pub struct Bench {
    pub perception: Rc<RefCell<Perception>>,
    pub plugged: bool,
    faults: Faults,
    engine: RustEngine,
    before_power_up: Duration,
    inputs: Inputs,
    watcher: Watcher,
    conversation: Conversation,
    updates: Vec<(Duration, Update)>,
    answer: Option<Answer>,
    outcome: Option<Result<State>>,
}

impl Bench {
    pub fn new(faults: Faults) -> Self {
        let perception = Rc::<RefCell<Perception>>::default();
        let shared = perception.clone();
        let on_view: Box<dyn FnMut(BoardView)> =
            Box::new(move |view| shared.borrow_mut().take(view));
        let mut engine = RustEngine::new(Timing::REAL);
        engine.byte_port();
        Self {
            perception,
            plugged: true,
            watcher: Watcher(faults.outputs, Viewer::new(on_view)),
            faults,
            engine,
            before_power_up: Duration::ZERO,
            inputs: Inputs::default(),
            conversation: Conversation::new(None, 7, Outage::Silent),
            updates: Vec::new(),
            answer: None,
            outcome: None,
        }
    }

    pub fn set(&mut self, contact: Contact, closed: bool) {
        contact.set(&mut self.inputs, closed);
        self.engine.set_inputs(self.inputs);
    }

    /// Moves a button, through whatever it is wired to, and takes a moment over it.
    pub fn push(&mut self, button: Control, closed: bool) {
        let miswired = self.faults.wiring.iter().find(|wire| wire.0 == button);
        for input in miswired.map_or(vec![button], |wire| wire.1.clone()) {
            if closed || !self.faults.sticky.contains(&input) {
                self.set(input.contact(), closed);
            }
        }
        self.pass(3 * STEP);
    }

    pub fn tap(&mut self, button: Control) {
        self.push(button, true);
        self.push(button, false);
    }

    pub fn lose_power(&mut self) {
        self.before_power_up += duration(self.engine.now());
        self.engine = RustEngine::new(Timing::REAL);
        self.watcher.1 = Viewer::new(Box::new(|_| {}));
    }

    pub fn pass(&mut self, length: Duration) {
        for _ in 0..length.as_nanos() / STEP.as_nanos() {
            self.step();
        }
    }

    pub fn command(&mut self, command: Command) -> Result<State> {
        self.conversation.order(command, self.now());
        loop {
            self.step();
            if let Some(outcome) = self.outcome.take() {
                return outcome;
            }
        }
    }

    fn now(&self) -> Duration {
        self.before_power_up + duration(self.engine.now()).mul_f64(self.faults.second)
    }

    fn step(&mut self) {
        assert!(self.now().as_secs() < 120, "the self-test hangs");
        let until = self.engine.now() + cycles(STEP);
        self.engine.run_until(until, &mut self.watcher).unwrap();
        let said = std::mem::take(&mut self.engine.byte_port().from_circuit);
        let now = self.now();
        match self.plugged {
            true => self.conversation.hear(&said, now),
            false => self
                .conversation
                .lose_board(Outage::Failed("unplugged".to_owned()), now),
        }
        for effect in self.conversation.effects(now) {
            match effect {
                Effect::Send(_) if !self.plugged => {}
                Effect::Send(frame) => self.engine.byte_port().to_circuit.extend(frame),
                Effect::Deliver(update) => self.updates.push((now, update)),
                Effect::Answer(answer) => self.answer = Some(answer),
                Effect::Finish(outcome) => self.outcome = Some(outcome),
            }
        }
    }
}

impl Board for &RefCell<Bench> {
    fn command(&mut self, command: Command) -> Result<State> {
        self.borrow_mut().command(command)
    }

    fn query(&mut self, query: Query) -> Result<Answer> {
        let mut bench = self.borrow_mut();
        bench.command(Command::Nim(query))?;
        let mut answer = bench.answer.take().unwrap();
        (bench.faults.answers)(&mut answer);
        Ok(answer)
    }

    fn updates(&mut self, wait: Duration) -> Vec<(Duration, Update)> {
        self.borrow_mut().pass(wait);
        std::mem::take(&mut self.borrow_mut().updates)
    }

    fn now(&self) -> Duration {
        self.borrow().now()
    }
}
