//! A side's stock of elements, and which warrior it builds next.

use super::kind::Kind::{self, Dragon, Iceman, Lion, Ninja, Wolf};
use super::warrior::{Name, Side};

const BUILDING_ORDER: [[Kind; 5]; 2] = [
    [Iceman, Lion, Wolf, Ninja, Dragon],
    [Lion, Dragon, Ninja, Iceman, Wolf],
];

#[derive(Clone, Copy, Debug)]
pub struct Headquarters {
    pub elements: i32,
    pub built: u32,
}

impl Headquarters {
    pub fn new(elements: i32) -> Self {
        Self { elements, built: 0 }
    }

    pub fn next_name(&self, side: Side) -> Name {
        let order = BUILDING_ORDER[side as usize];
        Name {
            side,
            kind: order[self.built as usize % order.len()],
            number: self.built + 1,
        }
    }
}
