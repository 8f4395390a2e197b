//! Swords, bombs and arrows.

use serde::Serialize;

const SHOTS: i32 = 3;

/// A sword of power 0 is no sword, and an arrow with no shots left is no arrow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Weapons {
    pub arrow: i32,
    pub bomb: bool,
    pub sword: i32,
}

impl Weapons {
    pub fn issue(&mut self, code: u32, force: i32) {
        match code % 3 {
            0 => self.sword = force / 5,
            1 => self.bomb = true,
            _ => self.arrow = SHOTS,
        }
    }

    pub fn sword_wear(&mut self) {
        self.sword = self.sword * 4 / 5;
    }

    pub fn loot(&mut self, fallen: Self) {
        let own_or = |own: i32, found: i32| if own > 0 { own } else { found };
        self.arrow = own_or(self.arrow, fallen.arrow);
        self.bomb |= fallen.bomb;
        self.sword = own_or(self.sword, fallen.sword);
    }
}
