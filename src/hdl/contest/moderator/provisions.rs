use rust_hdl::prelude::*;

use crate::common::defaults::Zero;
use crate::common::register::Register;
use crate::quiz::bcd_counter::Bcd;
use crate::spec::link::layout::Rules;
use crate::spec::rules::Early;

/// Which turns a question can take under the rules.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Provisions {
    /// The buzzers are live before start.
    pub live_early: Bit,
    pub calls_fouls: Bit,
    pub times_answers: Bit,
    pub has_bonuses: Bit,
}

/// Reads the [`Provisions`] off the rules. Latency: 1 cycle, but none for `live_early`.
///
/// The lag keeps the comparisons off the path to the next stage. It also lets the clear that comes
/// with new rules end a question before they could judge its press again.
#[derive(LogicBlock, Default)]
pub struct RuleReader {
    pub clock: Signal<In, Clock>,
    pub rules: Signal<In, Rules>,
    pub provisions: Signal<Out, Provisions>,
    calls_fouls: Register<Bit>,
    times_answers: Register<Bit>,
    has_bonuses: Register<Bit>,
    no_time: Zero<Bcd>,
}

impl Logic for RuleReader {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, calls_fouls, times_answers, has_bonuses);
        self.calls_fouls.d.next = self.rules.val().early == Early::Foul;
        self.times_answers.d.next = self.rules.val().answer != self.no_time.val();
        self.has_bonuses.d.next = self.rules.val().bonus != self.no_time.val();

        self.provisions.next.live_early =
            self.rules.val().early == Early::Foul || self.rules.val().early == Early::Legal;
        self.provisions.next.calls_fouls = self.calls_fouls.q.val();
        self.provisions.next.times_answers = self.times_answers.q.val();
        self.provisions.next.has_bonuses = self.has_bonuses.q.val();
    }
}
