use super::event::EventSink;
use super::*;

fn births(input: &str, side: Side) -> Vec<Warrior> {
    let events = War::new(cases(input)[0]).events();
    Vec::from_iter(events.filter_map(|(.., event)| match event {
        Event::Born { warrior } if warrior.name.side == side => Some(warrior),
        _ => None,
    }))
}

#[test]
fn building_goes_round_each_side_s_order() {
    let input = "1  1000 20 1 1 300  1 2 3 4 5  6 7 8 9 10";
    let kinds = |side| Vec::from_iter(births(input, side).iter().map(|born| born.name.kind));
    assert_eq!(kinds(Red), [Iceman, Lion, Wolf, Ninja, Dragon, Iceman]);
    assert_eq!(kinds(Blue), [Lion, Dragon, Ninja, Iceman, Wolf, Lion]);
    let wolf = births(input, Red)[2];
    assert_eq!((wolf.name.number, wolf.health, wolf.force), (3, 5, 10));
}

#[test]
fn building_waits_for_the_price_and_skips_no_kind() {
    let mut war = War::new(Case {
        healths: [1, 1, 20, 20, 1],
        ..THREE_CITIES
    });
    war.headquarters[0].elements = 19;
    assert_eq!(war.lines(War::building), [""; 0]);
    war.headquarters[0].elements = 20;
    assert_eq!(war.lines(War::building), ["red iceman 1 born"]);
    assert_eq!(war.headquarters[0].elements, 0);
}

#[test]
fn arming_goes_by_kind_and_number() {
    let weapons = |kind, number, force| {
        let case = Case {
            forces: [force; 5],
            ..THREE_CITIES
        };
        let found = Warrior::new(
            Name {
                side: Red,
                kind,
                number,
            },
            &case,
            0,
        )
        .weapons;
        (found.arrow, found.bomb, found.sword)
    };
    for kind in [Dragon, Iceman] {
        assert_eq!(weapons(kind, 3, 14), (0, false, 2));
        assert_eq!(weapons(kind, 3, 4), (0, false, 0));
        assert_eq!(weapons(kind, 4, 14), (0, true, 0));
        assert_eq!(weapons(kind, 5, 14), (3, false, 0));
    }
    assert_eq!(weapons(Ninja, 3, 14), (0, true, 2));
    assert_eq!(weapons(Ninja, 4, 14), (3, true, 0));
    assert_eq!(weapons(Ninja, 5, 14), (3, false, 2));
    assert_eq!(weapons(Lion, 3, 14), (0, false, 0));
    assert_eq!(weapons(Wolf, 3, 14), (0, false, 0));
}

#[test]
fn rounding_takes_only_exact_ties_up_unless_asked_for_even() {
    for (left, price, up, even) in [
        (1, 8, "0.13", "0.12"),
        (3, 8, "0.38", "0.38"),
        (93, 8, "11.63", "11.62"),
        (1362, 80, "17.02", "17.02"),
        (201, 200, "1.00", "1.00"),
        (2, 3, "0.67", "0.67"),
        (0, 3, "0.00", "0.00"),
    ] {
        let case = Case {
            healths: [price; 5],
            ..THREE_CITIES
        };
        let name = Name {
            side: Blue,
            kind: Dragon,
            number: 2,
        };
        let warrior = Warrior::new(name, &case, left);
        for (ties, morale) in [(Ties::Up, up), (Ties::ToEven, even)] {
            let mut printer = Printer::new(ties);
            printer.emit(0, Event::Born { warrior });
            assert!(
                printer
                    .text
                    .ends_with(format!("\nIts morale is {morale}\n").as_bytes())
            );
        }
    }
}

#[test]
fn collecting_takes_all_the_growth_of_a_city_with_no_enemy() {
    let mut war = scene([
        (1, blue(Wolf, 1, 1)),
        (2, red(Lion, 1, 1)),
        (2, blue(Lion, 1, 1)),
        (4, red(Ninja, 1, 1)),
    ]);
    war.growth();
    war.growth();
    assert_eq!(
        war.lines(War::collecting),
        ["blue wolf 1 earned 20 elements for his headquarter"]
    );
    let stocks = war.places.iter().map(|place| place.elements);
    assert_eq!(Vec::from_iter(stocks), [0, 0, 20, 20, 0]);
    assert_eq!(
        war.lines(|war, printer| war.stock_report(printer)),
        [
            "0 elements in red headquarter",
            "20 elements in blue headquarter"
        ]
    );
}

#[test]
fn rewards_go_first_to_the_winner_nearest_the_enemy() {
    for (side, healths) in [(Red, [50, 58, 58]), (Blue, [58, 58, 50])] {
        let mut war = scene([]);
        for city in 1..=3 {
            war.put([
                (city, recruit(side, Wolf, 50, 9)),
                (city, recruit(!side, Wolf, 0, 9)),
            ]);
        }
        war.headquarters[side as usize].elements = 16;
        war.lines(War::battles);
        assert_eq!([1, 2, 3].map(|city| war.at(city, side).health), healths);
        assert_eq!(war.headquarters[side as usize].elements, 0);
    }
}

#[test]
fn booty_comes_home_too_late_for_the_rewards() {
    let mut war = scene([(1, red(Wolf, 50, 9)), (1, blue(Wolf, 9, 9))]);
    war.growth();
    war.headquarters[0].elements = 7;
    let lines = war.lines(War::battles);
    assert_eq!(
        lines[2],
        "red wolf 1 earned 10 elements for his headquarter"
    );
    assert_eq!(war.at(1, Red).health, 50);
    assert_eq!(
        (war.headquarters[0].elements, war.places[1].elements),
        (17, 0)
    );
}
