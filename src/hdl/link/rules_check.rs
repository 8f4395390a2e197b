use rust_hdl::prelude::*;

use crate::common::defaults::Zero;
use crate::common::register::Register;
use crate::quiz::bcd_counter::Bcd;
use crate::spec::link::layout::Rules;

const TIMES: usize = 5;

/// Tells whether every time is decimal, and there is some time to buzz. Latency: 2 cycles.
#[derive(LogicBlock, Default)]
pub struct RulesCheck {
    pub clock: Signal<In, Clock>,
    pub rules: Signal<In, Rules>,
    pub in_range: Signal<Out, Bit>,
    times: [Signal<Local, Bcd>; TIMES],
    seconds: Signal<Local, Bcd>,
    decimal: Signal<Local, Bits<TIMES>>,
    were_decimal: Register<Bits<TIMES>>,
    verdict: Register<Bit>,
    no_time: Zero<Bcd>,
}

impl Logic for RulesCheck {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, were_decimal, verdict);
        self.times[0].next = self.rules.val().buzz;
        self.times[1].next = self.rules.val().answer;
        self.times[2].next = self.rules.val().rebound;
        self.times[3].next = self.rules.val().bonus;
        self.times[4].next = self.rules.val().warning;
        self.decimal.next = 0.into();
        for each in 0..TIMES {
            self.seconds.next = self.times[each].val();
            self.decimal.next = self.decimal.val().replace_bit(
                each,
                self.seconds.val().ones < 10 && self.seconds.val().tens < 10,
            );
        }
        self.were_decimal.d.next = self.decimal.val();
        self.verdict.d.next = self.were_decimal.q.val().all()
            && self.rules.val().buzz != self.no_time.val()
            && self.rules.val().rebound != self.no_time.val();
        self.in_range.next = self.verdict.q.val();
    }
}
