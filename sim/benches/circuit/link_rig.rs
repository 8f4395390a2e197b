//! The shipped core with a host on its byte port.

use parlor_hdl::spec::link::{Answer, Command, Deframer, Event, Query, Report, State};
use parlor_hdl::spec::panel::Inputs;
use parlor_hdl::spec::time::{Cycles, Timing};
use parlor_simulator::engine::{Engine, RustEngine};

use super::rig::{Changes, MS, US};

pub struct LinkRig {
    pub engine: RustEngine,
    pub inputs: Inputs,
    pub changes: Changes,
    /// Every event that has arrived, repeats too.
    pub events: Vec<Event>,
    pub state: Option<State>,
    /// Those since the last [`ask`](Self::ask) began.
    pub answers: Vec<Answer>,
    deframer: Deframer,
    tag: u8,
}

impl LinkRig {
    /// 1 ms after power-up. The host has said nothing yet.
    pub fn ready() -> Self {
        let mut rig = Self {
            engine: RustEngine::new(Timing::REAL),
            inputs: Inputs::default(),
            changes: Changes::default(),
            events: Vec::new(),
            state: None,
            answers: Vec::new(),
            deframer: Deframer::default(),
            tag: 0,
        };
        rig.wait(MS);
        rig
    }

    pub fn wait(&mut self, cycles: Cycles) {
        self.engine.byte_port();
        self.engine.set_inputs(self.inputs);
        let until = self.engine.now() + cycles;
        self.engine.run_until(until, &mut self.changes).unwrap();
        for byte in std::mem::take(&mut self.engine.byte_port().from_circuit) {
            match self.deframer.push(byte).map(|bytes| Report::parse(&bytes)) {
                None => {}
                Some(Some(Report::Event(event))) => self.events.push(event),
                Some(Some(Report::State(state))) => self.state = Some(state),
                Some(Some(Report::Answer(answer))) => self.answers.push(answer),
                Some(other) => panic!("the board sent {other:?}"),
            }
        }
    }

    pub fn tap(&mut self, change: impl FnOnce(&mut Inputs)) {
        let before = self.inputs;
        change(&mut self.inputs);
        self.wait(11 * US);
        self.inputs = before;
        self.wait(9 * MS);
    }

    /// Gives the board's answer, if it made one.
    pub fn send(&mut self, bytes: &[u8]) -> Option<State> {
        self.state = None;
        self.engine.byte_port().to_circuit.extend(bytes);
        self.wait(2 * MS);
        self.state
    }

    /// Sends `command` with a new tag.
    pub fn order(&mut self, command: Command) -> State {
        self.tag += 1;
        self.send(&command.frame(self.tag)).expect("no answer")
    }

    pub fn ask(&mut self, query: Query) -> Answer {
        self.answers.clear();
        assert!(!self.order(Command::Nim(query)).refused);
        assert_eq!((self.answers.len(), self.answers[0].tag), (1, self.tag));
        self.answers[0]
    }
}
