//! Situations that solutions often get wrong, and that few random wars meet.

use super::case::Case;
use super::economy::REWARD;
use super::event::Event;
use super::fighting::YELLING_MORALE;
use super::kind::Kind;
use super::rule::Rule;
use super::war::War;
use super::warrior::{Side, Warrior};

pub type Corner = fn(&Moment) -> bool;

pub const CORNERS: [Corner; 10] = [
    |moment| moment.births().any(|born| born.loyalty == Some(0)),
    |moment| moment.births().any(has_tied_morale),
    |moment| moment.count(|event| matches!(event, Event::Taken { .. })) == 2,
    |moment| {
        moment
            .attackers_morale()
            .any(|[_, new]| new == YELLING_MORALE)
    },
    |moment| moment.attackers_morale().any(falls_past_the_mark),
    Moment::ninja_costs_a_lion_its_loyalty,
    Moment::wolf_keeps_a_worse_weapon,
    Moment::both_shot_dead_between_wins,
    |moment| {
        Side::BOTH
            .into_iter()
            .any(|side| moment.last_element_is_a_reward(side))
    },
    |moment| {
        Side::BOTH
            .into_iter()
            .any(|side| moment.rewards_run_short(side))
    },
];

/// One step of a war.
pub struct Moment {
    before: War,
    events: Vec<(usize, Event)>,
}

pub fn meets(case: Case, corner: Corner) -> bool {
    let mut war = War::new(case);
    while war.next_time().is_some() {
        let (before, mut events) = (war.clone(), Vec::new());
        war.step(&mut |place, event| events.push((place, event)));
        if corner(&Moment { before, events }) {
            return true;
        }
    }
    false
}

fn has_tied_morale(dragon: Warrior) -> bool {
    dragon.morale.is_some_and(|morale| morale % 0.5 == 0.125)
}

fn falls_past_the_mark([old, new]: [f64; 2]) -> bool {
    old > YELLING_MORALE && new < YELLING_MORALE
}

impl Moment {
    fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events
            .iter()
            .filter(|(_, event)| wanted(event))
            .count()
    }

    fn births(&self) -> impl Iterator<Item = Warrior> {
        self.events.iter().filter_map(|&(_, event)| match event {
            Event::Born { warrior } => Some(warrior),
            _ => None,
        })
    }

    fn changed_by(&self, wanted: Rule) -> impl Iterator<Item = (usize, Warrior)> {
        self.events
            .iter()
            .filter_map(move |&(city, event)| match event {
                Event::Changed { rule, warrior } if rule == wanted => Some((city, warrior)),
                _ => None,
            })
    }

    /// Before and after the battle.
    fn attackers_morale(&self) -> impl Iterator<Item = [f64; 2]> {
        self.changed_by(Rule::Morale).filter_map(|(city, dragon)| {
            let mut place = self.before.places[city];
            let [attacker, _] = place.first_blow(city)?;
            (attacker.name == dragon.name).then_some([attacker.morale?, dragon.morale?])
        })
    }

    fn ninja_costs_a_lion_its_loyalty(&self) -> bool {
        self.changed_by(Rule::Loyalty).any(|(city, lion)| {
            let enemy = self.before.places[city].warrior(!lion.name.side);
            lion.loyalty <= Some(0) && enemy.is_some_and(|enemy| enemy.name.kind == Kind::Ninja)
        })
    }

    fn wolf_keeps_a_worse_weapon(&self) -> bool {
        self.changed_by(Rule::Loot).any(|(city, wolf)| {
            let fallen = self.before.places[city].warrior(!wolf.name.side);
            fallen.is_some_and(|&Warrior { weapons, .. }| {
                wolf.weapons.arrow < weapons.arrow || wolf.weapons.sword < weapons.sword / 2
            })
        })
    }

    fn both_shot_dead_between_wins(&self) -> bool {
        self.before.places.iter().any(|place| {
            let dead = place
                .warriors
                .iter()
                .flatten()
                .filter(|found| !found.is_alive());
            dead.count() == 2 && place.winner.is_some() && place.winner != place.flag
        })
    }

    fn rewards(&self, side: Side) -> usize {
        let rewarded = self.changed_by(Rule::Rewards);
        rewarded
            .filter(|(_, winner)| winner.name.side == side)
            .count()
    }

    fn last_element_is_a_reward(&self, side: Side) -> bool {
        self.before.headquarters[side as usize].elements == REWARD && self.rewards(side) == 1
    }

    fn rewards_run_short(&self, side: Side) -> bool {
        let won =
            |event: &Event| matches!(event, Event::Earned { warrior, .. } if warrior.side == side);
        (1..self.count(won)).contains(&self.rewards(side))
    }
}
