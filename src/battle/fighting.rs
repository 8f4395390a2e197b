//! The hour's battles.

use std::mem;

use super::economy::Victory;
use super::event::{Event, EventSink};
use super::kind::Kind;
use super::rule::Rule;
use super::war::War;
use super::warrior::Warrior;

pub const YELLING_MORALE: f64 = 0.8;

impl War {
    pub(super) fn battles(&mut self, sink: &mut impl EventSink) {
        let mut victories = Vec::new();
        for city in self.cities() {
            victories.extend(self.battle(city, sink));
            for slot in &mut self.places[city].warriors {
                slot.take_if(|warrior| !warrior.is_alive());
            }
        }
        self.rewards(&victories, sink);
        self.booty(&victories);
    }

    fn battle(&mut self, city: usize, sink: &mut impl EventSink) -> Option<Victory> {
        let place = &mut self.places[city];
        let [attacker, defender] = place.first_blow(city)?;
        let before = [attacker.health, defender.health];
        let field = &mut Battlefield { city, sink };
        match (attacker.is_alive(), defender.is_alive()) {
            (false, false) => return None,
            (true, true) => field.exchange_blows(attacker, defender),
            // A walkover.
            _ => {}
        }
        field.take_stock(attacker, defender, self.case.loyalty_loss);
        field.take_stock(defender, attacker, self.case.loyalty_loss);
        field.yelling(attacker);

        let (winner, fallen, its_health) = match (attacker.is_alive(), defender.is_alive()) {
            (true, true) => {
                place.flags(None);
                return None;
            }
            (true, false) => (attacker, defender, before[1]),
            (false, _) => (defender, attacker, before[0]),
        };
        field.lions_gift(winner, fallen, its_health);
        field.loot(winner, fallen);
        let (warrior, elements) = (winner.name, mem::take(&mut place.elements));
        field.emit(Event::Earned { warrior, elements });
        if let Some(side) = place.flags(Some(warrior.side)) {
            field.emit(Event::FlagRaised { side });
        }
        Some(Victory {
            city,
            side: warrior.side,
            booty: elements,
        })
    }
}

struct Battlefield<'a, W> {
    city: usize,
    sink: &'a mut W,
}

impl<W: EventSink> Battlefield<'_, W> {
    #[inline(always)]
    fn emit(&mut self, event: Event) {
        self.sink.emit(self.city, event);
    }

    #[inline(always)]
    fn emit_change(&mut self, rule: Rule, warrior: &Warrior) {
        self.sink.emit_change(self.city, rule, warrior);
    }

    fn exchange_blows(&mut self, attacker: &mut Warrior, defender: &mut Warrior) {
        self.emit(Event::Attacked {
            warrior: attacker.name,
            enemy: defender.name,
            health: attacker.health,
            force: attacker.force,
        });
        self.strike(Rule::Attack, attacker.attack(), attacker, defender);
        if let Some(damage) = defender.striking_back().filter(|_| defender.is_alive()) {
            let (warrior, enemy) = (defender.name, attacker.name);
            self.emit(Event::FoughtBack { warrior, enemy });
            self.strike(Rule::StrikingBack, damage, defender, attacker);
        }
    }

    fn strike(&mut self, rule: Rule, damage: i32, striker: &mut Warrior, target: &mut Warrior) {
        target.health -= damage;
        match target.is_alive() {
            true => self.emit_change(rule, target),
            false => self.emit(Event::Killed {
                warrior: target.name,
            }),
        }
        if striker.weapons.sword > 0 {
            striker.weapons.sword_wear();
            self.emit_change(Rule::SwordWear, striker);
        }
    }

    fn take_stock(&mut self, warrior: &mut Warrior, enemy: &Warrior, loyalty_loss: i32) {
        let won = !enemy.is_alive();
        if warrior.is_alive() && warrior.morale(won) {
            self.emit_change(Rule::Morale, warrior);
        }
        if warrior.is_alive() && warrior.loyalty(won, loyalty_loss) {
            self.emit_change(Rule::Loyalty, warrior);
        }
    }

    fn yelling(&mut self, attacker: &Warrior) {
        if attacker.is_alive()
            && attacker
                .morale
                .is_some_and(|morale| morale > YELLING_MORALE)
        {
            self.emit(Event::Yelled {
                warrior: attacker.name,
            });
        }
    }

    fn lions_gift(&mut self, winner: &mut Warrior, fallen: &Warrior, health_before: i32) {
        if fallen.name.kind == Kind::Lion {
            winner.health += health_before.max(0);
            self.emit_change(Rule::LionsGift, winner);
        }
    }

    fn loot(&mut self, winner: &mut Warrior, fallen: &Warrior) {
        if winner.name.kind == Kind::Wolf {
            winner.weapons.loot(fallen.weapons);
            self.emit_change(Rule::Loot, winner);
        }
    }
}
