use super::*;

/// In city 1, where red attacks.
fn duel(red: Warrior, blue: Warrior) -> (Vec<String>, [Option<Warrior>; 2]) {
    let mut war = scene([(1, red), (1, blue)]);
    (war.lines(War::battles), war.places[1].warriors)
}

fn survivor(red: Warrior, blue: Warrior, side: Side) -> Warrior {
    duel(red, blue).1[side as usize].unwrap()
}

#[test]
fn first_blow_goes_by_the_flag_and_else_by_the_city_s_number() {
    for (city, flag, attacker) in [
        (1, None, "red"),
        (2, None, "blue"),
        (1, Some(Blue), "blue"),
        (2, Some(Red), "red"),
    ] {
        let mut war = scene([(city, red(Wolf, 9, 1)), (city, blue(Wolf, 9, 1))]);
        war.places[city].flag = flag;
        assert!(war.lines(War::battles)[0].starts_with(attacker));
    }
}

#[test]
fn attack_adds_the_sword_which_its_line_leaves_out() {
    let (lines, left) = duel(red(Wolf, 9, 7).with_sword(3), blue(Iceman, 10, 99));
    assert_eq!(
        lines,
        [
            "red wolf 1 attacked blue iceman 1 in city 1 with 9 elements and force 7",
            "blue iceman 1 was killed in city 1",
            "red wolf 1 earned 0 elements for his headquarter"
        ]
    );
    assert_eq!(left, [Some(red(Wolf, 9, 7).with_sword(2)), None]);
}

#[test]
fn attack_is_skipped_in_a_walkover() {
    let (lines, left) = duel(red(Ninja, 0, 99), blue(Iceman, 5, 1).with_sword(9));
    assert_eq!(
        lines,
        ["blue iceman 1 earned 0 elements for his headquarter"]
    );
    assert_eq!(left, [None, Some(blue(Iceman, 5, 1).with_sword(9))]);
}

#[test]
fn striking_back_is_half_the_force_and_the_whole_sword() {
    let defender = blue(Iceman, 9, 7).with_sword(4);
    assert_eq!(survivor(red(Wolf, 8, 1), defender, Red).health, 1);
    assert_eq!(
        duel(red(Wolf, 7, 1), defender).0[1..3],
        [
            "blue iceman 1 fought back against red wolf 1 in city 1",
            "red wolf 1 was killed in city 1"
        ]
    );
}

#[test]
fn striking_back_is_not_for_a_ninja() {
    let (lines, left) = duel(red(Wolf, 1, 1), blue(Ninja, 9, 99).with_sword(9));
    assert_eq!(lines.len(), 1);
    assert_eq!(
        left,
        [
            Some(red(Wolf, 1, 1)),
            Some(blue(Ninja, 8, 99).with_sword(9))
        ]
    );
}

#[test]
fn sword_wear_takes_a_fifth_from_each_sword_that_strikes() {
    let (_, left) = duel(
        red(Iceman, 99, 1).with_sword(1),
        blue(Iceman, 99, 1).with_sword(14),
    );
    assert_eq!(left.map(|warrior| warrior.unwrap().weapons.sword), [0, 11]);
}

#[test]
fn morale_rises_with_a_win_and_falls_with_a_draw_on_either_side() {
    let morale = |red, blue, side| survivor(red, blue, side).morale.unwrap();
    assert_eq!(morale(red(Dragon, 9, 1), blue(Wolf, 1, 1), Red), 0.2);
    assert_eq!(morale(red(Dragon, 9, 1), blue(Wolf, 0, 1), Red), 0.2);
    assert_eq!(morale(red(Dragon, 9, 1), blue(Wolf, 9, 1), Red), -0.2);
    assert_eq!(morale(red(Wolf, 1, 1), blue(Dragon, 9, 2), Blue), 0.2);
    assert_eq!(morale(red(Wolf, 9, 1), blue(Dragon, 9, 2), Blue), -0.2);
}

#[test]
fn yelling_needs_a_living_attacker_whose_new_morale_is_above_the_mark() {
    let yells = |red, blue| {
        duel(red, blue)
            .0
            .iter()
            .any(|line| line.contains(" yelled"))
    };
    let dragon = |morale| red(Dragon, 9, 1).with_morale(morale);
    assert!(yells(dragon(0.7), blue(Wolf, 1, 1)));
    assert!(yells(dragon(0.7), blue(Wolf, 0, 1)));
    assert!(yells(dragon(1.1), blue(Wolf, 9, 1)));
    assert!(!yells(dragon(1.0), blue(Wolf, 9, 1)));
    assert!(!yells(dragon(5.0), blue(Wolf, 9, 99)));
    assert!(!yells(red(Wolf, 0, 1), blue(Dragon, 9, 1).with_morale(5.0)));
}

#[test]
fn a_city_s_lines_come_in_order() {
    let mut war = scene([
        (1, red(Dragon, 9, 1).with_morale(1.0)),
        (1, blue(Wolf, 1, 1)),
    ]);
    war.places[1].winner = Some(Red);
    assert_eq!(
        war.lines(War::battles)[1..],
        [
            "blue wolf 1 was killed in city 1",
            "red dragon 1 yelled in city 1",
            "red dragon 1 earned 0 elements for his headquarter",
            "red flag raised in city 1"
        ]
    );
}

#[test]
fn loyalty_falls_in_each_battle_that_is_not_won() {
    let loyalty = |red, blue, side| survivor(red, blue, side).loyalty.unwrap();
    assert_eq!(loyalty(red(Lion, 9, 1), blue(Ninja, 9, 1), Red), 70);
    assert_eq!(loyalty(red(Wolf, 9, 1), blue(Lion, 9, 1), Blue), 70);
    assert_eq!(loyalty(red(Lion, 9, 1), blue(Wolf, 1, 1), Red), 100);
    assert_eq!(loyalty(red(Lion, 9, 1), blue(Wolf, 0, 1), Red), 100);
}

#[test]
fn lions_gift_is_its_health_before_the_battle_and_never_negative() {
    assert_eq!(
        survivor(red(Wolf, 5, 99), blue(Lion, 30, 1), Red).health,
        35
    );
    assert_eq!(
        survivor(red(Lion, 30, 2), blue(Wolf, 5, 99), Blue).health,
        33
    );
    assert_eq!(survivor(red(Wolf, 5, 99), blue(Lion, -7, 1), Red).health, 5);
}

#[test]
fn loot_is_only_for_a_wolf_and_only_what_it_lacks() {
    let fallen = blue(Ninja, 0, 1).with_sword(9).with_arrow(2).with_bomb();
    let weapons = |winner| survivor(winner, fallen, Red).weapons;
    assert_eq!(weapons(red(Wolf, 5, 1)), fallen.weapons);
    assert_eq!(weapons(red(Iceman, 5, 1)), Weapons::default());
    let armed = red(Wolf, 5, 1).with_sword(1).with_arrow(1);
    assert_eq!(weapons(armed), armed.with_bomb().weapons);
}

#[test]
fn loot_is_as_worn_as_the_battle_left_it() {
    let wolf = blue(Wolf, 99, 2);
    assert_eq!(
        survivor(red(Ninja, 1, 1).with_sword(10), wolf, Blue)
            .weapons
            .sword,
        8
    );
    let (wolf, fallen) = (
        red(Wolf, 9, 9).with_sword(1),
        blue(Iceman, 1, 1).with_sword(10),
    );
    assert_eq!(survivor(wolf, fallen, Red).weapons.sword, 10);
}

#[test]
fn flags_go_up_after_two_wins_running() {
    // A battle won by red or blue, a draw, two dead, and no battle. A capital raises a flag.
    for story in ["rRrr", "rbrb", "r=rR", "rxR", "r-R", "rRbBrR", "rR=rr"] {
        let mut war = scene([]);
        for turn in story.chars() {
            let [red_health, blue_health] = match turn.to_ascii_lowercase() {
                'r' => [9, 0],
                'b' => [0, 9],
                '=' => [9, 9],
                _ => [0, 0],
            };
            war.put([
                (1, red(Wolf, red_health, 1)),
                (1, blue(Wolf, blue_health, 1)),
            ]);
            if turn == '-' {
                war.places[1].warriors = [None, None];
            }
            let raised = war
                .lines(War::battles)
                .pop()
                .filter(|line| line.contains("flag"));
            let initial = raised.map(|line| line[..1].to_uppercase());
            assert_eq!(
                initial,
                turn.is_uppercase().then(|| turn.to_string()),
                "{story}"
            );
        }
    }
}
