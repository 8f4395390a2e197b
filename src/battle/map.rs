//! The places on the road: red's headquarters, the cities from west to east, and blue's.

use super::warrior::{Side, Warrior};

/// Only a city has elements, a flag and a winner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    /// By side. Whoever is shot dead lies here until the hour's battles are over.
    pub warriors: [Option<Warrior>; 2],
    pub elements: i32,
    pub flag: Option<Side>,
    /// Of the latest battle, unless that was a draw.
    pub winner: Option<Side>,
}

impl Place {
    pub fn warrior(&self, side: Side) -> Option<&Warrior> {
        self.warriors[side as usize].as_ref()
    }

    pub fn slot(&mut self, side: Side) -> &mut Option<Warrior> {
        &mut self.warriors[side as usize]
    }

    /// If both sides are here: the attacker, then the defender.
    pub fn first_blow(&mut self, city: usize) -> Option<[&mut Warrior; 2]> {
        let [Some(red), Some(blue)] = &mut self.warriors else {
            return None;
        };
        let by_number = [Side::Blue, Side::Red][city % 2];
        Some(match self.flag.unwrap_or(by_number) {
            Side::Red => [red, blue],
            Side::Blue => [blue, red],
        })
    }

    /// Notes a battle's result, and gives the side whose flag goes up.
    pub fn flags(&mut self, winner: Option<Side>) -> Option<Side> {
        let previous = std::mem::replace(&mut self.winner, winner);
        let raised = winner.filter(|_| winner == previous && winner != self.flag);
        self.flag = raised.or(self.flag);
        raised
    }
}
