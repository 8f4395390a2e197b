//! Arrows and bombs, which kill before a battle.

use super::event::{Event, EventSink};
use super::rule::Rule;
use super::war::War;
use super::warrior::{Side, Warrior};

impl War {
    /// Nobody asks whether an archer lives, since all shots fly at once.
    pub(super) fn shooting(&mut self, sink: &mut impl EventSink) {
        for city in self.cities() {
            for side in Side::BOTH {
                let ahead = side.ahead_of(city);
                if self.cities().contains(&ahead)
                    && let Ok([here, there]) = self.places.get_disjoint_mut([city, ahead])
                    && let Some(archer) = here.slot(side)
                    && archer.weapons.arrow > 0
                    && let Some(target) = there.slot(!side)
                {
                    archer.weapons.arrow -= 1;
                    target.health -= self.case.arrow_damage;
                    let (warrior, enemy, killed) = (archer.name, target.name, !target.is_alive());
                    sink.emit(
                        city,
                        Event::Shot {
                            warrior,
                            enemy,
                            killed,
                        },
                    );
                    sink.emit_change(city, Rule::Shooting, archer);
                    sink.emit_change(ahead, Rule::Shooting, target);
                }
            }
        }
    }

    pub(super) fn bombing(&mut self, sink: &mut impl EventSink) {
        for city in self.cities() {
            let place = &mut self.places[city];
            if let Some([attacker, defender]) = place.first_blow(city)
                && let Some([doomed, other]) = forecast(attacker, defender)
                && doomed.weapons.bomb
            {
                let (warrior, enemy) = (doomed.name, other.name);
                sink.emit(city, Event::Bombed { warrior, enemy });
                place.warriors = [None, None];
            }
        }
    }
}

/// Who would die in the coming battle, and then the other.
fn forecast<'a>(attacker: &'a Warrior, defender: &'a Warrior) -> Option<[&'a Warrior; 2]> {
    if !attacker.is_alive() || !defender.is_alive() {
        None
    } else if attacker.attack() >= defender.health {
        Some([defender, attacker])
    } else {
        (defender.striking_back()? >= attacker.health).then_some([attacker, defender])
    }
}
