use rust_hdl::prelude::*;

use crate::common::register::Register;
use crate::contest::quiz::QuizStatus;
use crate::front_panel::Options;
use crate::quiz::bcd_counter::Bcd;
use crate::spec::link::layout::Rules;
use crate::spec::panel::SEATS;

#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
struct Watched {
    time_left: Bcd,
    buzz_time: Bcd,
    rules_from_host: Bit,
    options: Options,
    seats_down: Bits<SEATS>,
}

/// Watches the parts of the state that can change with no event and no command. Latency: 1 cycle.
#[derive(LogicBlock, Default)]
pub struct ChangeDetector {
    pub clock: Signal<In, Clock>,
    pub quiz: Signal<In, QuizStatus>,
    pub options: Signal<In, Options>,
    pub seats_down: Signal<In, Bits<SEATS>>,
    /// A pulse for each change.
    pub changed: Signal<Out, Bit>,
    rules: Signal<Local, Rules>,
    watched: Signal<Local, Watched>,
    last: Register<Watched>,
    differed: Register<Bit>,
}

impl Logic for ChangeDetector {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, last, differed);
        self.rules.next = self.quiz.val().rules;
        self.watched.next.time_left = self.quiz.val().time_left;
        self.watched.next.buzz_time = self.rules.val().buzz;
        self.watched.next.rules_from_host = self.quiz.val().rules_from_host;
        self.watched.next.options = self.options.val();
        self.watched.next.seats_down = self.seats_down.val();
        self.last.d.next = self.watched.val();
        self.differed.d.next = self.watched.val() != self.last.q.val();
        self.changed.next = self.differed.q.val();
    }
}
