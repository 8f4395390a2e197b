//! What the threats on the board settle without a search: forced replies, and wins at hand.

use super::board::Board;
use super::cell::{Cell, CellSet};
use super::shape::Threat;
use crate::{Colour, Rule};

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
            1 => return self.cannot_block().then_some(ForcedResult::Loss(2)),
            _ => return Some(ForcedResult::Loss(2)),
        }
        win_by(Threat::OpenFour, 3).or_else(|| {
            let fork = win_by(Threat::FourThree, 5).or(win_by(Threat::DoubleThree, 5));
            // A four in reply could gain the time to stop a fork.
            fork.filter(|_| forks && !self.has_at_least(them, Threat::BareFour) && !self.is_bound())
        })
    }

    /// Whether the side to move has renju's fouls to fear, which can make its threes false.
    fn is_bound(&self) -> bool {
        self.rules().rule == Rule::Renju && self.to_move() == Colour::Black
    }

    #[inline]
    fn cannot_block(&self) -> bool {
        self.count(self.to_move(), Threat::Suspect) > 0
            && self
                .forced_block()
                .is_some_and(|block| self.is_forbidden(block))
    }

    /// Those of `cells` that the side to move may take.
    pub fn allowed(&self, mut cells: CellSet) -> CellSet {
        if self.count(self.to_move(), Threat::Suspect) > 0 {
            let suspects = cells & *self.cells(self.to_move(), Threat::Suspect);
            let forbidden = suspects.into_iter().filter(|&cell| self.is_forbidden(cell));
            forbidden.for_each(|cell| cells.toggle(cell));
        }
        cells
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

    /// The allowed moves worth a search: under a threat, only those that may meet it. The set is empty
    /// when nothing can.
    pub fn sensible_moves(&self) -> CellSet {
        self.allowed(if let Some(block) = self.forced_block() {
            [block].into_iter().collect()
        } else if self.faces_three() {
            self.defences() | self.cells_from(self.to_move(), Threat::BareFour)
        } else {
            self.candidates()
        })
    }

    /// The moves that make `least` or any greater threat.
    pub fn cells_from(&self, colour: Colour, least: Threat) -> CellSet {
        use Threat::*;

        let threats = [
            Three,
            DoubleThree,
            BareFour,
            Suspect,
            RichFour,
            FourThree,
            OpenFour,
        ];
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
