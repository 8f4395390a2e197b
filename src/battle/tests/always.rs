//! What must hold in any war.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::rule::Rule;
use super::*;

/// Cases in which much happens, some with the largest damage or loss of loyalty.
fn any_case() -> impl Strategy<Value = Case> {
    (any::<u64>(), 0..10).prop_map(|(seed, extreme)| {
        let case = unaimed_cases(seed).next().unwrap();
        match extreme {
            0 => Case {
                arrow_damage: i32::MAX,
                ..case
            },
            1 => Case {
                loyalty_loss: i32::MAX,
                ..case
            },
            2 => Case {
                elements: 0,
                ..case
            },
            _ => case,
        }
    })
}

proptest! {
    #![proptest_config(parlor_testing::seeded::cases(300))]

    #[test]
    fn elements_are_neither_made_nor_lost(case in any_case()) {
        let mut stocks = [case.elements; 2];
        let mut emptied = vec![0; case.cities + 1];
        for (time, place, event) in War::new(case).events() {
            match event {
                Event::Born { warrior } => stocks[warrior.name.side as usize] -= warrior.health,
                Event::Changed { rule: Rule::Rewards, warrior } => stocks[warrior.name.side as usize] -= 8,
                Event::Collected { warrior, elements } | Event::Earned { warrior, elements } => {
                    stocks[warrior.side as usize] += elements;
                    emptied[place] += elements;
                    prop_assert_eq!(emptied[place], 10 * (time.hour() as i32 + 1));
                }
                Event::Stock { side, elements } => prop_assert_eq!(elements, stocks[side as usize]),
                _ => {}
            }
            prop_assert!(stocks.iter().all(|&stock| stock >= 0));
        }
    }

    #[test]
    fn the_living_march_one_place_an_hour_and_the_dead_are_silent(case in any_case()) {
        let mut living = BTreeMap::new();
        for (time, place, event) in War::new(case).events() {
            let gone = match event {
                Event::Born { warrior } => {
                    prop_assert_eq!(living.insert(warrior.name, (time.hour(), place)), None);
                    vec![]
                }
                Event::Marched { warrior, health, .. } | Event::Reached { warrior, health, .. } => {
                    let (hour, home) = living[&warrior];
                    prop_assert_eq!(place.abs_diff(home) as u32, time.hour() - hour + 1);
                    prop_assert!(health > 0);
                    vec![]
                }
                Event::Armed { warrior, .. } | Event::Earned { warrior, .. } => {
                    prop_assert!(living.contains_key(&warrior));
                    vec![]
                }
                Event::RanAway { warrior } | Event::Killed { warrior } => vec![warrior],
                Event::Shot { enemy, killed: true, .. } => vec![enemy],
                Event::Bombed { warrior, enemy } => vec![warrior, enemy],
                _ => vec![],
            };
            for name in gone {
                prop_assert!(living.remove(&name).is_some());
            }
        }
    }

    #[test]
    fn nobody_dies_in_battle_with_a_bomb_in_hand(case in any_case()) {
        let mut war = War::new(case);
        while war.next_time().is_some() {
            let before = war.clone();
            war.step(&mut |place, event| {
                if let Event::Killed { warrior } = event {
                    assert!(!before.at(place, warrior.side).weapons.bomb);
                }
            });
        }
    }

    #[test]
    fn time_runs_forward_and_stops_at_a_capture(case in any_case()) {
        let events = Vec::from_iter(War::new(case).events());
        prop_assert!(events.is_sorted_by_key(|(time, ..)| time));
        let taken = events.iter().find(|(.., event)| matches!(event, Event::Taken { .. }));
        let end = taken.map_or(Time(case.last_minute), |(time, ..)| *time);
        prop_assert!(events.iter().all(|(time, ..)| *time <= end));
    }

    #[test]
    fn a_shorter_war_is_the_start_of_a_longer_one(case in any_case()) {
        let longer = printed(&[Case { last_minute: 5000, ..case }], Ties::Up);
        prop_assert!(longer.starts_with(&printed(&[case], Ties::Up)));
    }
}
