use super::*;

#[test]
fn desertion_takes_disloyal_lions_from_all_but_the_enemy_s_headquarters() {
    let lion = |side, loyalty| recruit(side, Lion, 1, 1).with_loyalty(loyalty);
    let mut war = scene([
        (0, lion(Red, 0)),
        (0, lion(Blue, 0)),
        (1, lion(Blue, -5)),
        (2, lion(Red, 1)),
    ]);
    assert_eq!(
        war.lines(War::desertion),
        ["red lion 1 ran away", "blue lion 1 ran away"]
    );
    assert_eq!(war.places[0].warriors, [None, Some(lion(Blue, 0))]);
    assert_eq!(war.places[1].warriors, [None, None]);
    assert_eq!(war.at(2, Red), lion(Red, 1));
}

#[test]
fn marching_is_reported_by_destination_and_neighbours_pass() {
    let mut war = scene([
        (1, red(Wolf, 5, 6)),
        (2, blue(Lion, 7, 8)),
        (3, blue(Ninja, 1, 2)),
        (3, red(Dragon, 3, 4)),
    ]);
    assert_eq!(
        war.lines(War::marching),
        [
            "blue lion 1 marched to city 1 with 7 elements and force 8",
            "red wolf 1 marched to city 2 with 5 elements and force 6",
            "blue ninja 1 marched to city 2 with 1 elements and force 2",
            "red dragon 1 reached blue headquarter with 3 elements and force 4",
        ]
    );
}

#[test]
fn marching_leaves_an_invader_waiting() {
    let mut war = scene([(0, blue(Iceman, 20, 5)), (4, red(Iceman, 20, 5))]);
    let before = war.places.clone();
    assert_eq!(war.lines(War::marching), [""; 0]);
    assert_eq!(war.places, before);
}

#[test]
fn melting_comes_every_second_step_and_never_kills() {
    for (side, route) in [(Red, [0, 1, 2, 3, 4]), (Blue, [4, 3, 2, 1, 0])] {
        let mut war = scene([(route[0], recruit(side, Iceman, 18, 5).with_sword(1))]);
        let steps = route[1..].iter().map(|&place| {
            war.lines(War::marching);
            let iceman = war.at(place, side);
            (iceman.health, iceman.force, iceman.weapons.sword)
        });
        assert_eq!(
            Vec::from_iter(steps),
            [(18, 5, 1), (9, 25, 1), (9, 25, 1), (1, 45, 1)]
        );
    }
}

#[test]
fn capture_needs_a_second_invader_and_both_sides_can_fall() {
    let mut war = scene([(1, blue(Wolf, 1, 1)), (3, red(Wolf, 1, 1))]);
    war.lines(War::marching);
    assert!(war.next_time().is_some());
    war.put([
        (1, blue(Lion, 1, 1)),
        (1, red(Ninja, 1, 1)),
        (3, red(Lion, 1, 1)),
    ]);
    assert_eq!(
        war.lines(War::marching),
        [
            "blue lion 1 reached red headquarter with 1 elements and force 1",
            "red headquarter was taken",
            "red ninja 1 marched to city 2 with 1 elements and force 1",
            "red lion 1 reached blue headquarter with 1 elements and force 1",
            "blue headquarter was taken",
        ]
    );
    assert_eq!(war.next_time(), None);
}
