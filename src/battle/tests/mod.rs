//! Small scenes for the rules' tests to play in.

mod always;
mod checking;
mod fighting;
mod headquarters;
mod input;
mod marching;
mod shooting;

use super::generator::unaimed_cases;
use super::kind::Kind::{self, *};
use super::warrior::Side::{self, *};
use super::warrior::{Name, Warrior};
use super::weapons::Weapons;
use super::*;

const THREE_CITIES: Case = Case {
    elements: 0,
    cities: 3,
    arrow_damage: 10,
    loyalty_loss: 30,
    last_minute: 5000,
    healths: [20; 5],
    forces: [10; 5],
};

/// Number 1, unarmed. A dragon has no morale to speak of, and a lion has 100 loyalty.
fn recruit(side: Side, kind: Kind, health: i32, force: i32) -> Warrior {
    Warrior {
        name: Name {
            side,
            kind,
            number: 1,
        },
        health,
        force,
        weapons: Weapons::default(),
        morale: (kind == Dragon).then_some(0.0),
        loyalty: (kind == Lion).then_some(100),
    }
}

fn red(kind: Kind, health: i32, force: i32) -> Warrior {
    recruit(Red, kind, health, force)
}

fn blue(kind: Kind, health: i32, force: i32) -> Warrior {
    recruit(Blue, kind, health, force)
}

impl Warrior {
    fn with_sword(mut self, power: i32) -> Self {
        self.weapons.sword = power;
        self
    }

    fn with_arrow(mut self, shots: i32) -> Self {
        self.weapons.arrow = shots;
        self
    }

    fn with_bomb(mut self) -> Self {
        self.weapons.bomb = true;
        self
    }

    fn with_morale(mut self, morale: f64) -> Self {
        self.morale = Some(morale);
        self
    }

    fn with_loyalty(mut self, loyalty: i32) -> Self {
        self.loyalty = Some(loyalty);
        self
    }
}

fn scene<const N: usize>(warriors: [(usize, Warrior); N]) -> War {
    let mut war = War::new(THREE_CITIES);
    war.put(warriors);
    war
}

impl War {
    fn put<const N: usize>(&mut self, warriors: [(usize, Warrior); N]) -> &mut Self {
        for (at, warrior) in warriors {
            *self.places[at].slot(warrior.name.side) = Some(warrior);
        }
        self
    }

    fn at(&self, place: usize, side: Side) -> Warrior {
        *self.places[place].warrior(side).unwrap()
    }

    /// What one step prints, without the times.
    fn lines(&mut self, step: fn(&mut Self, &mut Printer)) -> Vec<String> {
        let mut printer = Printer::new(Ties::Up);
        printer.set_time(Time(0));
        step(self, &mut printer);
        let text = String::from_utf8(printer.text).unwrap();
        Vec::from_iter(text.lines().map(|line| line.replace("000:00 ", "")))
    }
}

fn printed(cases: &[Case], ties: Ties) -> String {
    let mut out = Vec::new();
    let numbered = (1..).zip(cases.iter().copied());
    Printer::new(ties).print(numbered, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn cases(input: &str) -> Vec<Case> {
    read_cases(input.as_bytes()).unwrap()
}

fn output(input: &str) -> String {
    printed(&cases(input), Ties::Up)
}

#[test]
fn output_runs_through_the_hour_in_order() {
    let expected = "\
Case 1:
000:00 red iceman 1 born
000:00 blue lion 1 born
Its loyalty is 18
000:10 red iceman 1 marched to city 1 with 25 elements and force 6
000:10 blue lion 1 marched to city 2 with 12 elements and force 4
000:30 red iceman 1 earned 10 elements for his headquarter
000:30 blue lion 1 earned 10 elements for his headquarter
000:50 15 elements in red headquarter
000:50 28 elements in blue headquarter
000:55 red iceman 1 has bomb
000:55 blue lion 1 has no weapon
001:00 red lion 2 born
Its loyalty is 3
Case 2:
";
    let warriors = "40 40 25 12 40  1 1 6 4 1";
    let input = format!("2  30 2 5 5 64 {warriors}  0 2 5 5 49 {warriors}");
    assert_eq!(output(&input), expected);
}

#[test]
fn output_includes_the_last_minute_and_nothing_later() {
    let last_line = |minute: u32| {
        let output = output(&format!("1  0 1 1 1 {minute}  1 1 1 1 1  1 1 1 1 1"));
        output.lines().last().unwrap().to_owned()
    };
    assert_eq!(last_line(109), "000:50 0 elements in blue headquarter");
    assert_eq!(last_line(110), "001:50 0 elements in blue headquarter");
}

#[test]
fn long_numbers_keep_their_zeros() {
    let mut war = scene([(0, red(Wolf, 1_002_003, 1000))]);
    let expected = "red wolf 1 marched to city 1 with 1002003 elements and force 1000";
    assert_eq!(war.lines(War::marching), [expected]);
}

#[test]
fn weapon_report_lists_red_then_blue_from_the_west() {
    let mut war = scene([
        (0, blue(Iceman, 1, 1).with_sword(7)),
        (1, red(Wolf, 1, 1).with_sword(2).with_bomb().with_arrow(1)),
        (2, blue(Lion, 1, 1)),
        (4, red(Ninja, 1, 1).with_bomb().with_arrow(3)),
    ]);
    assert_eq!(
        war.lines(|war, printer| war.weapon_report(printer)),
        [
            "red wolf 1 has arrow(1),bomb,sword(2)",
            "red ninja 1 has arrow(3),bomb",
            "blue iceman 1 has sword(7)",
            "blue lion 1 has no weapon"
        ]
    );
}

#[test]
fn chart_has_a_track_for_each_warrior_and_a_mark_for_each_death() {
    let case = unaimed_cases(1).find(|case| {
        let output = printed(&[*case], Ties::Up);
        [" was killed", "shot and killed", "flag raised"].map(|it| output.contains(it)) == [true; 3]
    });
    let (output, svg) = (
        printed(&[case.unwrap()], Ties::Up),
        chart(1, case.unwrap(), Ties::Up),
    );
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let named = |name| {
        svg.descendants()
            .filter(move |node| node.has_tag_name(name))
    };
    assert_eq!(named("polyline").count(), output.matches(" born").count());
    let titles = Vec::from_iter(named("title").filter_map(|title| title.text()));
    for death in output.lines().filter(|line| line.contains(" killed")) {
        assert!(titles.contains(&death), "{death}");
    }
}

#[test]
fn manual_s_picture_is_what_its_command_draws() {
    let manual = include_str!("../../../docs/games/battle.md");
    let command = manual.lines().find(|line| line.contains("--svg")).unwrap();
    let drawn = chart(1, cases(command.split('\'').nth(1).unwrap())[0], Ties::Up);
    assert!(drawn == include_str!("../../../docs/images/battle.svg"));
}

#[test]
#[ignore = "needs outside data beside the checkout"]
fn shared_battle_data_is_matched_line_for_line() {
    let folder = parlor_testing::in_shared("data/battle");
    let small = folder.join("cases").read_dir().unwrap();
    let mut answers = Vec::from_iter(small.map(|entry| entry.unwrap().path()));
    answers.retain(|path| path.extension().unwrap() == "out");
    assert!(!answers.is_empty());
    answers.extend(["Warcraft.out", "sample.out"].map(|name| folder.join(name)));
    for path in answers {
        let read = |extension| std::fs::read_to_string(path.with_extension(extension)).unwrap();
        let (ours, theirs) = (output(&read("in")), read("out"));
        assert!(ours.lines().eq(theirs.lines()), "{}", path.display());
    }
}
