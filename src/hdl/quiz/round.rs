use rust_hdl::prelude::*;

use crate::common::register::Register;

#[derive(LogicState, Clone, Copy, Debug, PartialEq)]
pub enum RoundState {
    Cleared,
    Open,
    Won,
    TimedOut,
}

/// This is the round's state machine. The latency is 1 cycle.
///
/// A press in the cycle of `start` is early. A press in the cycle of `expiring` is in time.
#[derive(LogicBlock, Default)]
pub struct Round {
    /// Everything happens on the clock's rising edge.
    pub clock: Signal<In, Clock>,
    /// Clear beats every other input.
    pub clear: Signal<In, Bit>,
    /// Start opens a cleared round.
    pub start: Signal<In, Bit>,
    /// Some seat's press counts in this cycle.
    pub pressed: Signal<In, Bit>,
    /// This is the last cycle of the time limit.
    pub expiring: Signal<In, Bit>,
    /// The round is cleared at power-up.
    pub state: Signal<Out, RoundState>,
    current: Register<RoundState>,
}

impl Logic for Round {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, current);
        if self.current.q.val() == RoundState::Cleared && self.start.val() {
            self.current.d.next = RoundState::Open;
        }
        if self.current.q.val() == RoundState::Open {
            if self.pressed.val() {
                self.current.d.next = RoundState::Won;
            } else if self.expiring.val() {
                self.current.d.next = RoundState::TimedOut;
            }
        }
        if self.clear.val() {
            self.current.d.next = RoundState::Cleared;
        }
        self.state.next = self.current.q.val();
    }
}
