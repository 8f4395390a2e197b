//! What the threats on the board settle without a search: forced replies, and wins at hand.

use super::board::Board;
use super::cell::{Cell, CellSet};
use super::shape::Threat;
use crate::Colour;

/// A result that no play can change, in moves up to and including the five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForcedResult {
    /// By any move that makes this threat.
    Win(Threat, i32),
    Loss(i32),
}

impl Board {
    /// For the side to move. With `forks`, wins in five count too.
    #[inline]
    pub fn forced_result(&self, forks: bool) -> Option<ForcedResult> {
        let (us, them) = (self.to_move(), !self.to_move());
        let win_by = |threat: Threat, moves: i32| {
            (self.count(us, threat) > 0).then_some(ForcedResult::Win(threat, moves))
        };
        if self.has_at_least(us, Threat::Five) {
            return Some(ForcedResult::Win(Threat::Five, 1));
        }
        match self.count(them, Threat::Five) {
            0 => {}
            1 => return None,
            _ => return Some(ForcedResult::Loss(2)),
        }
        win_by(Threat::OpenFour, 3).or_else(|| {
            let fork = win_by(Threat::FourThree, 5).or(win_by(Threat::DoubleThree, 5));
            // A four in reply could gain the time to stop a fork.
            fork.filter(|_| forks && !self.has_at_least(them, Threat::BareFour))
        })
    }

    /// Where the other side would make five.
    pub fn forced_block(&self) -> Option<Cell> {
        let them = !self.to_move();
        match self.count(them, Threat::Five) {
            0 => None,
            _ => self.cells(them, Threat::Five).first(),
        }
    }

    /// Whether the other side could make an open four.
    pub fn faces_three(&self) -> bool {
        self.count(!self.to_move(), Threat::OpenFour) > 0
    }

    /// The moves worth a search: under a threat, only those that may meet it. The set is empty
    /// when nothing can.
    pub fn sensible_moves(&self) -> CellSet {
        if let Some(block) = self.forced_block() {
            [block].into_iter().collect()
        } else if self.faces_three() {
            self.defences() | self.cells_from(self.to_move(), Threat::BareFour)
        } else {
            self.candidates()
        }
    }

    /// The moves that make `least` or any greater threat.
    pub fn cells_from(&self, colour: Colour, least: Threat) -> CellSet {
        use Threat::*;

        let threats = [Three, DoubleThree, BareFour, RichFour, FourThree, OpenFour];
        let wanted = threats.into_iter().filter(|&threat| threat >= least);
        wanted.fold(CellSet::default(), |cells, threat| {
            cells | *self.cells(colour, threat)
        })
    }

    /// To stop an open four, a stone must take its cell or one where it would go on to make five.
    /// A defence has to stop every one.
    fn defences(&self) -> CellSet {
        let them = !self.to_move();
        let stoppers = |threat: Cell| -> CellSet {
            let lines = (0..4).filter(|&direction| self.makes_four(them, threat, direction));
            let fours_along = |direction: usize| {
                let cells = self.empty_in_line(threat, direction);
                cells.filter(move |&cell| self.makes_four(them, cell, direction))
            };
            lines.flat_map(fours_along).collect()
        };
        let threats = self.cells(them, Threat::OpenFour).into_iter();
        let common = threats.map(stoppers).reduce(|common, more| common & more);
        common.unwrap_or_default()
    }
}
