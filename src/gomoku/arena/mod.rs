//! Matches between two engines, ours or any that speaks the Gomocup protocol.

mod answer;
mod brain;
mod clock;
mod fault;
mod openings;
mod player;
mod process;
mod referee;
mod score;
mod seat;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

pub use clock::Control;
pub use fault::{Fault, FaultKind};
pub use openings::{Openings, scattered};
pub use player::Player;
pub use referee::Played;
pub use score::{Elo, Side, Totals};
pub use seat::Seat;

pub struct Match {
    pub players: [Player; 2],
    pub control: Control,
    /// Each is played twice running: the first player has black, then white.
    pub openings: Openings,
    pub games: usize,
    /// How many games are played at once.
    pub jobs: usize,
    /// For each player, in place of the control's.
    pub threads: [usize; 2],
}

impl Match {
    /// `report` sees each game as it ends, and says whether to go on. Stopping, by that or by
    /// `stop`, abandons the games in progress. No engine is left running.
    pub fn play(
        &self,
        stop: &Arc<AtomicBool>,
        mut report: impl FnMut(&Played, &Totals) -> bool,
    ) -> Totals {
        let next = AtomicUsize::new(0);
        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for _ in 0..self.jobs.min(self.games) {
                let (sender, next) = (sender.clone(), &next);
                scope.spawn(move || self.play_share(next, stop, &sender));
            }
            drop(sender);
            let mut totals = Totals::default();
            for played in finished {
                totals.add(&played);
                if !report(&played, &totals) {
                    stop.store(true, Ordering::Relaxed);
                }
            }
            totals
        })
    }

    /// Takes games from the common count until none is left, with one pair of engines.
    fn play_share(
        &self,
        next: &AtomicUsize,
        stop: &Arc<AtomicBool>,
        finished: &mpsc::Sender<Played>,
    ) {
        let mut seats = [0, 1].map(|player| {
            let threads = self.threads[player];
            Seat::new(
                &self.players[player],
                Control {
                    threads,
                    ..self.control
                },
                stop,
            )
        });
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= self.games {
                return;
            }
            let opening = self.openings.nth(index / 2);
            let played = referee::play(index, opening, &mut seats, stop);
            if played.is_none_or(|played| finished.send(played).is_err()) {
                return;
            }
        }
    }
}
