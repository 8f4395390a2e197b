use rust_hdl::prelude::*;

/// The stages of a question. `docs/contributing/architecture.md` has their diagram.
///
/// The eight with a winner come last, so that one flop tells them from the rest.
#[derive(LogicState, Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Before start. The round is open if the rules heed an early press.
    Reading,
    /// The cycle after start, in which a press that came with it turns out to be early.
    Starting,
    /// From then until a verdict.
    Racing,
    /// The first cycle of a rebound or a restoration, which clears the round.
    Wiping,
    /// The second, which loads the clock and opens the round.
    Reopening,
    /// A third, which ends the round as won by a restored winner.
    Seating,
    /// A third, which ends the round since nobody may win it.
    Voiding,
    /// The third of any other restoration, so that all take equally long.
    Settling,
    Fouled,
    /// There is a winner, and answers are not timed.
    Decided,
    /// One cycle, which loads the answer time.
    AnswerDue,
    Answering,
    AnswerOver,
    /// One cycle, which loads the bonus time.
    BonusDue,
    Bonus,
    BonusOver,
}

/// A question's stage, and what that means.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Question {
    pub stage: Stage,
    /// It has not begun: the round is cleared or being read.
    pub waiting: Bit,
    /// It has been started, and has no winner.
    pub racing: Bit,
    /// A rebound or a restoration is under way.
    pub reopening: Bit,
    /// There is a winner.
    pub decided: Bit,
    pub in_bonus: Bit,
    /// An answer or a bonus part has run out of time.
    pub overtime: Bit,
    /// The stage lasts one cycle, and may lead to one with a clock.
    pub clock_ahead: Bit,
    /// The question left its reading by a press, and goes back to it after a rebound.
    pub interrupted: Bit,
    /// A winner would be a foul, or is one.
    pub foul: Bit,
}
