//! Moves as a player types and reads them, with heaps counted from 1.

use anyhow::{Result, ensure};
use parlor_support::text::numbers;

use super::family::{Game, State, Turn};
use super::position::Move;

/// A heap's number and a take of up to `max_take`. `None` unless the reply is two numbers, and an
/// error is a sentence for the player.
pub fn read_move(reply: &str, heaps: &[u64], max_take: u64) -> Option<Result<Move>> {
    let [place, take] = typed_numbers(reply)?.try_into().ok()?;
    Some(legal_move(place, take, heaps, max_take))
}

fn legal_move(place: u64, take: u64, heaps: &[u64], max_take: u64) -> Result<Move> {
    let count = heaps.len();
    ensure!(
        (1..=count as u64).contains(&place),
        "There is no heap {place}: they are numbered 1 to {count}."
    );
    let heap = place as usize - 1;
    let most = heaps[heap].min(max_take);
    ensure!(most > 0, "Heap {place} is empty.");
    ensure!(
        (1..=most).contains(&take),
        "Take 1 to {most} from heap {place}."
    );
    Ok(Move { heap, take })
}

/// `None` unless the reply has the shape of a move in this game. It may still be illegal.
pub fn read_turn(game: &Game, state: &State, reply: &str) -> Option<Turn> {
    let (is_both, reply) = reply
        .strip_prefix("both")
        .map_or((false, reply), |rest| (true, rest));
    let numbers = typed_numbers(reply)?;
    let from = |place: u64, take: u64| Move {
        heap: (place as usize).wrapping_sub(1),
        take,
    };
    match (game, is_both, &numbers[..]) {
        (Game::Wythoff, true, &[take]) => Turn::of([from(1, take), from(2, take)]),
        (_, true, _) => None,
        (Game::Fibonacci, _, &[take]) => Some(Turn::take(0, take)),
        (Game::Octal(_), _, &[place, take, part]) => {
            let turn = Turn::of([from(place, take)])?;
            let stones = state.heaps.get(turn.first.heap).copied().unwrap_or(0);
            let rest = stones.saturating_sub(take);
            let split = (part != 0 && part != rest).then(|| [part, rest.saturating_sub(part)]);
            Some(Turn { split, ..turn })
        }
        (_, _, numbers) => match numbers.as_chunks() {
            (pairs, []) => Turn::of(pairs.iter().map(|&[place, take]| from(place, take))),
            _ => None,
        },
    }
}

fn typed_numbers(reply: &str) -> Option<Vec<u64>> {
    let words = reply.split([' ', '\t', ',']).filter(|it| !it.is_empty());
    words.map(|word| numbers::argument(word).ok()).collect()
}

/// As an order: `take 2 from heap 1, leaving 1`.
pub fn turn_in_words(game: &Game, state: &State, turn: &Turn) -> String {
    let Move { heap, take } = turn.first;
    let list =
        |words: &dyn Fn(Move) -> String| Vec::from_iter(turn.takes().map(words)).join(" and ");
    let takes = list(&|it| format!("{} from heap {}", it.take, it.heap + 1));
    match (game, turn.split) {
        (Game::Staircase, _) if heap == 0 => format!("move {take} off step 1"),
        (Game::Staircase, _) => format!("move {take} from step {} to step {heap}", heap + 1),
        (_, Some([one, other])) => format!("take {takes}, leaving heaps of {one} and {other}"),
        (_, None) => format!(
            "take {takes}, leaving {}",
            list(&|it| (state.heaps[it.heap] - it.take).to_string())
        ),
    }
}
