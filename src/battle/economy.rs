//! Elements: how a headquarters gets them, and what it spends them on.

use std::mem;

use super::event::{Event, EventSink};
use super::rule::Rule;
use super::war::War;
use super::warrior::{Side, Warrior};

const GROWTH: i32 = 10;
pub const REWARD: i32 = 8;

/// A battle's winner, and the elements that it took from the city.
pub struct Victory {
    pub city: usize,
    pub side: Side,
    pub booty: i32,
}

impl War {
    pub(super) fn building(&mut self, sink: &mut impl EventSink) {
        for side in Side::BOTH {
            let home = self.home(side);
            let headquarters = &mut self.headquarters[side as usize];
            let name = headquarters.next_name(side);
            let price = self.case.healths[name.kind as usize];
            if headquarters.elements >= price {
                headquarters.elements -= price;
                headquarters.built += 1;
                let warrior = Warrior::new(name, &self.case, headquarters.elements);
                *self.places[home].slot(side) = Some(warrior);
                sink.emit(home, Event::Born { warrior });
            }
        }
    }

    pub(super) fn growth(&mut self) {
        for city in self.cities() {
            self.places[city].elements += GROWTH;
        }
    }

    pub(super) fn collecting(&mut self, sink: &mut impl EventSink) {
        for city in self.cities() {
            let place = &mut self.places[city];
            if let [Some(alone), None] | [None, Some(alone)] = &place.warriors {
                let (warrior, elements) = (alone.name, mem::take(&mut place.elements));
                self.headquarters[warrior.side as usize].elements += elements;
                sink.emit(city, Event::Collected { warrior, elements });
            }
        }
    }

    /// `victories` run from west to east.
    pub(super) fn rewards(&mut self, victories: &[Victory], sink: &mut impl EventSink) {
        let red = victories.iter().rev().filter(|won| won.side == Side::Red);
        let blue = victories.iter().filter(|won| won.side == Side::Blue);
        for &Victory { city, side, .. } in red.chain(blue) {
            let stock = &mut self.headquarters[side as usize].elements;
            if let Some(winner) = self.places[city].slot(side)
                && *stock >= REWARD
            {
                *stock -= REWARD;
                winner.health += REWARD;
                sink.emit_change(city, Rule::Rewards, winner);
            }
        }
    }

    pub(super) fn booty(&mut self, victories: &[Victory]) {
        for victory in victories {
            self.headquarters[victory.side as usize].elements += victory.booty;
        }
    }

    pub(super) fn stock_report(&self, sink: &mut impl EventSink) {
        for side in Side::BOTH {
            let elements = self.headquarters[side as usize].elements;
            sink.emit(self.home(side), Event::Stock { side, elements });
        }
    }
}
