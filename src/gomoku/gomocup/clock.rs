//! How much of the manager's time a move may take.

use std::time::Duration;

/// What pipes and a busy machine may add to a move.
const DELAY: Duration = Duration::from_millis(10);
const WIDEST_MARGIN: Duration = Duration::from_millis(250);
/// Games are mostly decided early, so a move takes this part of what is left, however long it gets.
const PARTS_OF_THE_MATCH: u32 = 16;
/// Kept back for each move that may be still to come.
const INSTANT_MOVE: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct Clock {
    pub per_turn: Option<Duration>,
    /// Zero is no limit.
    pub per_match: Option<Duration>,
    /// The manager's last word on what is left of the match.
    reported: Option<Duration>,
    /// Since that word, or else since the game began.
    spent: Duration,
}

impl Clock {
    pub fn report(&mut self, left: Option<Duration>) {
        (self.reported, self.spent) = (left, Duration::ZERO);
    }

    pub fn spend(&mut self, time: Duration) {
        self.spent += time;
    }

    pub fn new_game(&mut self) {
        // A report that no move has followed is about the new game.
        if !self.spent.is_zero() {
            self.report(None);
        }
    }

    /// `None` if the manager has set no limit.
    pub fn allowance(&self, empty_points: usize) -> Option<Duration> {
        let margin = |turn: Duration| (DELAY + turn / 20).min(WIDEST_MARGIN);
        let of_turn = self.per_turn.map(|turn| turn.saturating_sub(margin(turn)));
        let reserve = DELAY + INSTANT_MOVE * empty_points.div_ceil(2) as u32;
        let share = |left: Duration| left.saturating_sub(reserve) / PARTS_OF_THE_MATCH;
        of_turn.into_iter().chain(self.left().map(share)).min()
    }

    fn left(&self) -> Option<Duration> {
        let is_limited = self.per_match != Some(Duration::ZERO);
        let whole = self.reported.or(self.per_match).filter(|_| is_limited)?;
        Some(whole.saturating_sub(self.spent))
    }
}
