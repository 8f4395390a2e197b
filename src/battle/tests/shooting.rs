use super::*;

#[test]
fn shooting_is_simultaneous_and_gains_nothing() {
    let mut war = scene([
        (1, red(Wolf, 11, 1).with_arrow(3)),
        (2, blue(Lion, 10, 1).with_arrow(1)),
    ]);
    assert_eq!(
        war.lines(War::shooting),
        ["red wolf 1 shot and killed blue lion 1", "blue lion 1 shot"]
    );
    assert_eq!(war.lines(War::battles), [""; 0]);
    assert_eq!(war.at(1, Red), red(Wolf, 1, 1).with_arrow(2));
    assert_eq!(war.places[2].warriors, [None, None]);
}

#[test]
fn shooting_needs_an_arrow_and_an_enemy_in_the_next_city() {
    let archer = |side| recruit(side, Wolf, 9, 1).with_arrow(3);
    for warriors in [
        [(3, archer(Red)), (4, archer(Blue))],
        [(0, archer(Red)), (1, archer(Blue))],
        [(2, archer(Red)), (1, archer(Blue))],
        [(2, archer(Red)), (2, archer(Blue))],
        [(1, archer(Red)), (3, archer(Blue))],
        [(1, archer(Red)), (2, archer(Red))],
        [(1, red(Wolf, 9, 1)), (2, blue(Wolf, 9, 1))],
    ] {
        assert_eq!(scene(warriors).lines(War::shooting), [""; 0]);
    }
}

/// Red attacks.
fn bomber(red: Warrior, blue: Warrior) -> Option<String> {
    let line = scene([(1, red), (1, blue)]).lines(War::bombing).pop()?;
    Some(line.split(' ').next().unwrap().to_owned())
}

#[test]
fn bombing_is_for_a_defender_who_would_die() {
    let attacker = red(Wolf, 50, 7).with_sword(3).with_bomb();
    assert_eq!(
        bomber(attacker, blue(Wolf, 10, 1).with_bomb()).unwrap(),
        "blue"
    );
    assert_eq!(bomber(attacker, blue(Wolf, 11, 1).with_bomb()), None);
    assert_eq!(bomber(attacker, blue(Wolf, 10, 999)), None);
}

#[test]
fn bombing_is_for_an_attacker_who_would_die_of_the_blow_back() {
    let attacker = |health| red(Wolf, health, 1).with_bomb();
    let defender = |kind| blue(kind, 50, 9).with_sword(6);
    assert_eq!(bomber(attacker(10), defender(Wolf)).unwrap(), "red");
    assert_eq!(bomber(attacker(11), defender(Wolf)), None);
    assert_eq!(bomber(attacker(1), defender(Ninja)), None);
}

#[test]
fn bombing_is_neither_by_the_dead_nor_against_them() {
    let warrior = |side, health| recruit(side, Wolf, health, 99).with_bomb();
    assert_eq!(bomber(warrior(Red, 0), warrior(Blue, 5)), None);
    assert_eq!(bomber(warrior(Red, 5), warrior(Blue, 0)), None);
}

#[test]
fn bombing_clears_the_warriors_and_leaves_the_city_as_it_was() {
    let mut war = scene([]);
    war.growth();
    (war.places[1].flag, war.places[1].winner) = (Some(Blue), Some(Red));
    let before = war.places.clone();
    war.put([(1, red(Ninja, 5, 99).with_bomb()), (1, blue(Lion, 5, 99))]);
    assert_eq!(
        war.lines(War::bombing),
        ["red ninja 1 used a bomb and killed blue lion 1"]
    );
    war.lines(War::battles);
    assert_eq!(war.places, before);
}
