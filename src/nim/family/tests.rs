//! Each game against a search that knows only the rules, written here a second time.

use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::Period;

struct Search {
    game: Game,
    misere: bool,
    known: HashMap<State, bool>,
}

impl Search {
    fn new(name: &str, misere: bool) -> Self {
        Self {
            game: name.parse().unwrap(),
            misere,
            known: HashMap::new(),
        }
    }

    fn successors(&self, state: &State) -> Vec<State> {
        let heaps = &state.heaps;
        let lowered = |most: u64| {
            let all = positions(heaps.iter().map(|&stones| 0..=stones)).into_iter();
            all.filter(move |next| {
                (1..=most)
                    .contains(&(next.iter().zip(heaps).filter(|(a, b)| a != b).count() as u64))
            })
        };
        let mut found = Vec::new();
        match &self.game {
            Game::Moore(most) => found.extend(lowered(*most)),
            Game::Wythoff => {
                found.extend(lowered(1));
                found.extend(
                    (1..=heaps[0].min(heaps[1])).map(|take| vec![heaps[0] - take, heaps[1] - take]),
                );
            }
            Game::Fibonacci => {
                let takes = (1..=heaps[0]).filter(|&take| {
                    state
                        .last_take
                        .map_or(take < heaps[0], |last| take <= 2 * last)
                });
                return takes
                    .map(|take| State {
                        heaps: vec![heaps[0] - take],
                        last_take: Some(take),
                    })
                    .collect();
            }
            Game::Staircase => {
                for (step, take) in (0..heaps.len())
                    .flat_map(|step| (1..=heaps[step]).map(move |take| (step, take)))
                {
                    let mut next = heaps.clone();
                    next[step] -= take;
                    next[..step]
                        .last_mut()
                        .into_iter()
                        .for_each(|below| *below += take);
                    found.push(next);
                }
            }
            Game::Octal(code) => {
                for heap in 0..heaps.len() {
                    found
                        .extend(remains(code, heaps[heap]).map(|parts| {
                            [&heaps[..heap], &parts[..], &heaps[heap + 1..]].concat()
                        }));
                }
            }
        }
        found.into_iter().map(State::opening).collect()
    }

    fn wins(&mut self, state: &State) -> bool {
        let mut state = state.clone();
        if matches!(self.game, Game::Octal(_)) {
            state.heaps.retain(|&stones| stones > 0);
            state.heaps.sort_unstable();
        }
        if let Some(&wins) = self.known.get(&state) {
            return wins;
        }
        let successors = self.successors(&state);
        let wins = (self.misere && successors.is_empty())
            || successors.iter().any(|next| !self.wins(next));
        self.known.insert(state, wins);
        wins
    }
}

fn remains(code: &Code, stones: u64) -> impl Iterator<Item = Vec<u64>> {
    (0..=stones.min(code.largest_take())).flat_map(move |take| {
        let rest = stones - take;
        let ways = (0..=rest / 2).map(move |part| {
            if part == 0 {
                vec![rest]
            } else {
                vec![part, rest - part]
            }
        });
        ways.filter(move |parts| {
            code.allows(take, parts.iter().filter(|&&part| part > 0).count() as u32)
        })
    })
}

fn positions(sizes: impl IntoIterator<Item = impl Iterator<Item = u64> + Clone>) -> Vec<Vec<u64>> {
    sizes.into_iter().fold(vec![vec![]], |starts, sizes| {
        starts
            .iter()
            .flat_map(|start| {
                sizes
                    .clone()
                    .map(move |size| [&start[..], &[size]].concat())
            })
            .collect()
    })
}

fn solver(name: &str, misere: bool, heaps: &[u64]) -> Solver {
    let mut solver = Solver::new(name.parse().unwrap(), misere).unwrap();
    solver.prepare(heaps, &mut |_| ()).unwrap();
    solver
}

fn assert_agrees(name: &str, misere: bool, states: impl IntoIterator<Item = State>) {
    let mut search = Search::new(name, misere);
    let mut solver = Solver::new(search.game.clone(), misere).unwrap();
    for state in states {
        solver.prepare(&state.heaps, &mut |_| ()).unwrap();
        let (game, about) = (solver.game(), format!("{name}, misère {misere}, {state:?}"));
        assert_eq!(solver.first_wins(&state), search.wins(&state), "{about}");
        let successors = search.successors(&state);
        let any = game
            .any_turn(&state)
            .map(|turn| game.after(&state, &turn).unwrap());
        assert!(
            any.map_or(successors.is_empty(), |next| successors.contains(&next)),
            "{about}"
        );
        let wanted = BTreeSet::from_iter(
            successors
                .into_iter()
                .filter(|next| !search.wins(next))
                .map(|it| it.heaps),
        );
        let found = BTreeSet::from_iter(
            solver
                .winning_turns(&state)
                .map(|turn| game.after(&state, &turn).unwrap().heaps),
        );
        match solver.lists_every_turn(&state) {
            true => assert_eq!(found, wanted, "{about}"),
            false => assert!(!found.is_empty() && found.is_subset(&wanted), "{about}"),
        }
    }
}

fn openings(heaps: usize, largest: u64) -> impl Iterator<Item = State> {
    positions(vec![0..=largest; heaps])
        .into_iter()
        .map(State::opening)
}

#[test]
fn games_of_two_or_more_heaps_agree_with_the_search() {
    assert_agrees("staircase", false, openings(4, 4).chain(openings(5, 2)));
    for misere in [false, true] {
        assert_agrees("wythoff", misere, openings(2, 24));
        for name in [
            "moore:1",
            "moore:2",
            "moore:3",
            "moore:18446744073709551615",
        ] {
            assert_agrees(
                name,
                misere,
                openings(3, 7).chain(openings(5, 2)).chain(openings(4, 4)),
            );
        }
    }
}

#[test]
fn fibonacci_nim_agrees_with_the_search_after_any_take() {
    for misere in [false, true] {
        let takes = || [None].into_iter().chain((1..20).map(Some));
        let states = (0..100).flat_map(|stones| {
            takes().map(move |last_take| State {
                heaps: vec![stones],
                last_take,
            })
        });
        assert_agrees("fibonacci", misere, states);
    }
}

#[test]
fn octal_games_agree_with_the_search() {
    for name in ["kayles", "dawson", "0.07", "0.6", "4.3", ".156", "0.007"] {
        assert_agrees(name, false, openings(2, 11).chain(openings(3, 4)));
    }
    assert_agrees("0.033", true, openings(3, 9));
}

#[test]
fn misere_kayles_agrees_with_the_search_in_every_exceptional_family() {
    let long = [
        &[25, 1][..],
        &[25, 9, 1],
        &[25, 4],
        &[17, 12],
        &[17, 9, 4],
        &[20, 4, 1],
        &[25],
        &[12, 4, 4],
        &[5, 5, 5, 1],
    ];
    assert_agrees(
        "kayles",
        true,
        openings(3, 9).chain(long.map(|heaps| State::opening(heaps.into()))),
    );
}

#[test]
fn sparse_table_has_the_values_of_a_plain_one() {
    for name in ["0.16", "0.56", "0.6", "0.007", "4.007", "0.7777", "0.4"] {
        let solver = solver(name, false, &[1700]);
        let (table, mut plain) = (solver.table().unwrap(), Vec::new());
        for stones in 0..=1700 {
            let value = |parts: Vec<u64>| {
                parts
                    .iter()
                    .fold(0, |sum, &part| sum ^ plain[part as usize])
            };
            let mut is_reached = [false; 1024];
            remains(table.code(), stones)
                .for_each(|parts| is_reached[value(parts) as usize] = true);
            plain.push(is_reached.iter().take_while(|&&it| it).count() as u64);
            assert_eq!(
                table.value(stones),
                plain[stones as usize],
                "{name} at {stones}"
            );
        }
    }
}

#[test]
fn periods_are_the_published_ones() {
    for (name, start, length) in [
        ("kayles", 71, 12),
        ("dawson", 52, 34),
        ("0.156", 3479, 349),
        ("0.356", 7315, 142),
        ("0.16", 105_351, 149_459),
    ] {
        let period = solver(name, false, &[u64::MAX]).table().unwrap().period();
        assert_eq!(period, Some(Period { start, length }), "{name}");
    }
}

#[test]
fn largest_heaps_get_moves_that_leave_a_loss() {
    let most = u64::MAX;
    for (name, heaps) in [
        ("wythoff", &[most, most - 12_345][..]),
        ("wythoff", &[most / 3 * 2, most]),
        ("wythoff", &[5, most]),
        ("fibonacci", &[most]),
        ("staircase", &[most, 1, most / 3]),
        ("moore:2", &[most, most / 3, 77, most - 5]),
        ("kayles", &[most]),
        ("dawson", &[most, 3]),
    ] {
        let (solver, state) = (solver(name, false, heaps), State::opening(heaps.into()));
        assert!(solver.first_wins(&state), "{name}");
        for turn in solver.winning_turns(&state) {
            assert!(
                !solver.first_wins(&solver.game().after(&state, &turn).unwrap()),
                "{name}: {turn:?}"
            );
        }
    }
}

#[test]
fn golden_pairs_are_exact_where_floats_fail() {
    // Fibonacci numbers' ratios come closest to φ, from above and below by turns.
    let [f91, f92, f93] = [
        4_660_046_610_375_530_309,
        7_540_113_804_746_346_429,
        12_200_160_415_121_876_738_u64,
    ];
    assert_eq!(wythoff::lost_with_difference(f91, false), f92.into());
    assert_eq!(
        wythoff::lost_with_difference(f92, false),
        u128::from(f93) - 1
    );
    assert_eq!(fibonacci::zeckendorf(f93 + f91 + 1), [f93, f91, 1]);
}

#[test]
fn tables_of_values_are_zero_at_the_lost_positions() {
    let (mut search, rows) = (Search::new("wythoff", false), wythoff::grundy_values(15));
    assert_eq!(rows[3][..6], [3, 4, 5, 6, 2, 0]);
    for state in openings(2, 15) {
        assert_eq!(
            rows[state.heaps[0] as usize][state.heaps[1] as usize] > 0,
            search.wins(&state)
        );
    }
    let (mut search, values) = (
        Search::new("fibonacci", false),
        fibonacci::grundy_values(60),
    );
    for (state, value) in openings(1, 60).zip(values) {
        assert_eq!(value > 0, search.wins(&state));
    }
}
