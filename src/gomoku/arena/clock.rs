//! What a player may spend on a move, and what it has spent in a game.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Control {
    /// It bounds a search by nodes or depth too, so that a hang always ends.
    pub move_time: Duration,
    pub game_time: Option<Duration>,
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    pub threads: usize,
    /// How far past either time an answer still counts.
    pub tolerance: Duration,
    /// How long an engine has to say `OK`, and the extra time for its first move of a game.
    pub start_up: Duration,
}

impl Control {
    pub const TOLERANCE: Duration = Duration::from_millis(200);
    pub const START_UP: Duration = Duration::from_secs(5);

    pub fn per_move(move_time: Duration) -> Self {
        Self {
            move_time,
            game_time: None,
            nodes: None,
            depth: None,
            threads: 1,
            tolerance: Self::TOLERANCE,
            start_up: Self::START_UP,
        }
    }
}

/// One player's, for one game.
pub(super) struct Clock {
    pub control: Control,
    /// `None` until the first move.
    spent: Option<Duration>,
}

impl Clock {
    pub fn new(control: Control) -> Self {
        Self {
            control,
            spent: None,
        }
    }

    pub fn left(&self) -> Option<Duration> {
        let spent = self.spent.unwrap_or_default();
        Some(self.control.game_time?.saturating_sub(spent))
    }

    /// The longest that the next answer may take.
    pub fn allowed(&self) -> Duration {
        let control = &self.control;
        let spent = self.spent.unwrap_or_default();
        let for_game = (control.game_time).map_or(Duration::MAX, |time| {
            (time + control.tolerance).saturating_sub(spent)
        });
        let allowed = for_game.min(control.move_time + control.tolerance);
        allowed + self.spent.map_or(control.start_up, |_| Duration::ZERO)
    }

    pub fn charge(&mut self, elapsed: Duration) {
        self.spent = Some(match self.spent {
            Some(spent) => spent + elapsed,
            // The rest was start-up.
            None => elapsed.min(self.control.move_time),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn start_up_is_given_once_and_the_games_tolerance_cannot_be_spent_twice() {
        let ms = Duration::from_millis;
        let mut clock = Clock::new(Control {
            game_time: Some(ms(2500)),
            ..Control::per_move(ms(1000))
        });
        for (left, allowed, taken) in [
            (2500, 6200, 4000),
            (1500, 1200, 1100),
            (400, 600, 550),
            (0, 50, 50),
            (0, 0, 0),
        ] {
            assert_eq!(clock.left(), Some(ms(left)));
            assert_eq!(clock.allowed(), ms(allowed));
            clock.charge(ms(taken));
        }
    }
}
