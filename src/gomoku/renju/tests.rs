use std::collections::BTreeSet;

use super::Foul;
use crate::engine::tests::scuffles;
use crate::{Colour, Ending, Engine, Game, Limits, Point, Rule, Rules, Size, record};

type Place = (i64, i64);

/// The rule as it is written, on sets of stones.
#[derive(Clone)]
struct Plain {
    size: Size,
    black: BTreeSet<Place>,
    white: BTreeSet<Place>,
}

const WAYS: [Place; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

impl Plain {
    fn of(game: &Game) -> Self {
        let stones = |colour| {
            game.stones()
                .filter(|it| it.1 == colour)
                .map(|it| place(it.0))
                .collect()
        };
        Self {
            size: game.rules().size,
            black: stones(Colour::Black),
            white: stones(Colour::White),
        }
    }

    fn with(&self, stone: Place) -> Self {
        let mut next = self.clone();
        next.black.insert(stone);
        next
    }

    fn free_along(&self, (x, y): Place, (dx, dy): Place) -> Vec<Place> {
        let is_free = |at: &Place| {
            let is_on_board = Point::new(at.0, at.1).is_some_and(|it| self.size.contains(it));
            is_on_board && !self.black.contains(at) && !self.white.contains(at)
        };
        (-4..=4)
            .map(|steps| (x + dx * steps, y + dy * steps))
            .filter(is_free)
            .collect()
    }

    fn row(&self, (x, y): Place, (dx, dy): Place) -> BTreeSet<Place> {
        let arm = |sign: i64| {
            let places = (0..).map(move |steps| (x + sign * dx * steps, y + sign * dy * steps));
            places.take_while(|at| self.black.contains(at))
        };
        arm(1).chain(arm(-1)).collect()
    }

    /// For each way to make five through `stone`, the four stones that are there.
    fn fours(&self, stone: Place, way: Place) -> Vec<BTreeSet<Place>> {
        let four = |fifth: Place| {
            let mut row = self.with(fifth).row(stone, way);
            (row.len() == 5 && row.remove(&fifth)).then_some(row)
        };
        self.free_along(stone, way)
            .into_iter()
            .filter_map(four)
            .collect()
    }

    fn makes_five(&self, stone: Place) -> bool {
        WAYS.iter()
            .any(|&way| self.with(stone).row(stone, way).len() == 5)
    }

    fn is_three(&self, stone: Place, way: Place) -> bool {
        self.free_along(stone, way).into_iter().any(|next| {
            let fours = self.with(next).fours(stone, way);
            let is_straight = fours.len() == 2 && fours[0] == fours[1] && fours[0].contains(&next);
            is_straight && !self.makes_five(next) && self.foul(next).is_none()
        })
    }

    fn foul(&self, stone: Place) -> Option<Foul> {
        let after = self.with(stone);
        let fours = BTreeSet::from_iter(WAYS.iter().flat_map(|&way| after.fours(stone, way)));
        if self.makes_five(stone) {
            None
        } else if WAYS.iter().any(|&way| after.row(stone, way).len() > 5) {
            Some(Foul::Overline)
        } else if fours.len() >= 2 {
            Some(Foul::DoubleFour)
        } else {
            let threes = WAYS.iter().filter(|&&way| after.is_three(stone, way));
            (threes.count() >= 2).then_some(Foul::DoubleThree)
        }
    }
}

fn place(point: Point) -> Place {
    (point.x().into(), point.y().into())
}

fn renju(moves: &str) -> Game {
    let rules = Rules {
        rule: Rule::Renju,
        ..Rules::default()
    };
    record::parse(moves, rules).unwrap().game
}

#[test]
fn forbidden_points_are_those_of_the_rule_as_written() {
    let mut seen = [0; 3];
    for game in scuffles(11, 60).take(250) {
        // With few white stones, threes cross each other often enough to be false.
        let stones = game
            .stones()
            .enumerate()
            .filter(|(at, it)| it.1 == Colour::Black || at % 8 == 1);
        let rules = Rules {
            rule: Rule::Renju,
            ..game.rules()
        };
        let game =
            Game::set_up(rules, &Vec::from_iter(stones.map(|it| it.1)), Colour::Black).unwrap();
        let plain = Plain::of(&game);
        for point in rules
            .size
            .points()
            .filter(|&it| game.ending().is_none() && game.stone(it).is_none())
        {
            let foul = game.foul_at(point);
            assert_eq!(foul, plain.foul(place(point)), "{point} in {game:?}");
            foul.inspect(|&foul| seen[foul as usize] += 1);
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn foul_loses_but_five_comes_first_and_white_may_do_as_it_likes() {
    let ending = |moves: &str| renju(moves).ending().cloned();
    let winner = |moves: &str| ending(moves).and_then(|ending| ending.winner());
    assert_eq!(
        ending("h8a1i8a3j10a5j9a7j8"),
        Some(Ending::Fouled(Foul::DoubleThree))
    );
    assert_eq!(
        ending("d8a1f8a3h8a5j8a7g8"),
        Some(Ending::Fouled(Foul::DoubleFour))
    );
    assert_eq!(
        ending("c8a1d8a3e8a5g8a7h8a9f8"),
        Some(Ending::Fouled(Foul::Overline))
    );
    assert_eq!(
        winner("f8a1g8a3h8a5i8a7j10a9j9a11k9a13l10a15j8"),
        Some(Colour::Black)
    );
    assert_eq!(winner("a1c8a3d8a5e8a7g8a9h8a11f8"), Some(Colour::White));
    assert_eq!(ending("a1h8a3i8a5j10a7j9a9j8"), None);
}

/// A full board but for d1, where black would make six. Also that point, as SGF writes it.
pub fn only_fouls_left() -> (Game, &'static str) {
    const ROWS: [&str; 9] = [
        "XXX.XXOOX",
        "OOXXOOXXO",
        "XXOOXXOOX",
        "OOXXOOXXO",
        "XXOOXXOOX",
        "OOXXOOXXO",
        "XXOOXXOOX",
        "OOXXOOXXO",
        "XOOOXXOOO",
    ];
    let rules = Rules {
        size: Size::square(9).unwrap(),
        rule: Rule::Renju,
    };
    let stones = |mark: u8| {
        let holds =
            move |it: &Point| ROWS[usize::from(it.y())].as_bytes()[usize::from(it.x())] == mark;
        rules.size.points().filter(holds)
    };
    let moves = stones(b'X').zip(stones(b'O')).flat_map(<[Point; 2]>::from);
    (Game::replay(rules, &Vec::from_iter(moves)).unwrap(), "di")
}

#[test]
fn black_with_only_fouls_left_has_lost_and_gets_no_advice() {
    let (mut game, _) = only_fouls_left();
    assert_eq!(game.ending(), Some(&Ending::OnlyFoulsLeft));
    assert_eq!(game.ending().unwrap().winner(), Some(Colour::White));
    let advice = Engine::new(1 << 20).think(&game, &Limits::default(), |_| ());
    assert_eq!(advice, None);
    assert!(game.play("a1".parse().unwrap()).is_err());

    game.play("d1".parse().unwrap()).unwrap();
    assert_eq!(game.ending(), Some(&Ending::Fouled(Foul::Overline)));
    game.undo();
    assert_eq!(game.ending(), Some(&Ending::OnlyFoulsLeft));
    game.undo();
    assert_eq!(game.ending(), None);
}

#[test]
#[ignore = "needs outside data beside the checkout"]
fn forbidden_points_are_those_in_shared_gomoku_data() {
    let path = parlor_testing::in_shared("data/gomoku/renju-forbidden.jsonl");
    let lines = std::fs::read_to_string(path).unwrap();
    assert_eq!(lines.lines().count(), 200);
    for line in lines.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let expected: BTreeSet<String> = serde_json::from_value(case["forbidden"].clone()).unwrap();
        let game = renju(case["pos"].as_str().unwrap());
        let found = BTreeSet::from_iter(game.forbidden().map(|(point, _)| point.to_string()));
        assert_eq!(found, expected, "{line}");
    }
}
