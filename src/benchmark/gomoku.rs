//! The Gomoku engine's speed beside figrid's, and how soon it sees forced wins.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use parlor_gomoku::arena::{Control, Player, Seat};
use parlor_gomoku::{Ending, Engine, Game, Limits, Rules, Score, record};
use parlor_support::text;
use serde::{Deserialize, Serialize};

pub const PEER: &str = "pbrain-figrid";
const MOVE_TIME: Duration = Duration::from_secs(1);
const MOST_MEGABYTES: u64 = 1;
/// From the engine's own games. None is near its end, so both engines use all their time.
const POSITIONS: [&str; 6] = [
    "i10h11j13j12g12j10",
    "i14j15f15i11j12j10h12k11i9l11",
    "i3h6k4j4j3l5i5i6k3l3h5l4g3h3",
    "g9g10j12h10i10f10i12h12i9i13g11f9f11e10d10h11h9g8",
    "f11d10f10g11b12f12e11e13d14g9g10i9h10e10j10i10h9i8i11h11d12d13c13b14",
    "j1k1m4j7l5k4l3l4j5k5k3m3j6l2k7l8k6i4l6n4o5n2o1i6k8k2j2o2m2k9",
];

#[derive(Serialize)]
pub struct GomokuFigures {
    pub parlor: Speed,
    /// Absent if figrid is not on the `PATH`.
    pub figrid: Option<Speed>,
    pub forced_wins: Option<ForcedWins>,
}

#[derive(Default, Serialize)]
pub struct Speed {
    pub nodes: u64,
    pub seconds: f64,
}

impl Speed {
    pub fn nodes_per_second(&self) -> f64 {
        self.nodes as f64 / self.seconds
    }

    fn add(&mut self, nodes: u64, elapsed: Duration) {
        self.nodes += nodes;
        self.seconds += elapsed.as_secs_f64();
    }
}

#[derive(Default, Serialize)]
pub struct ForcedWins {
    pub positions: usize,
    /// Announced at the first move, and then played out to five.
    pub won: usize,
    pub slowest_ms: f64,
}

/// The two engines take turns, so that a busy machine slows both.
pub fn measure(wins: &[Game]) -> Result<GomokuFigures> {
    let seat = |peer: Player| Seat::new(&peer, Control::per_move(MOVE_TIME), &Arc::default());
    let mut peer = PEER.parse().ok().map(|peer| (seat(peer), Speed::default()));
    let mut parlor = Speed::default();
    for position in POSITIONS {
        let game = record::parse(position, Rules::default())?.game;
        let analysis = fresh_engine().think(&game, &limits(), |_| ());
        let analysis = analysis.context("the position is a finished game")?;
        parlor.add(analysis.nodes, analysis.elapsed);
        if let Some((seat, speed)) = &mut peer {
            seat.new_game(0);
            let answer = seat
                .answer(&game)
                .map_err(|fault| anyhow!("{PEER} failed: {fault}"))?;
            let report = answer
                .messages
                .iter()
                .rev()
                .find_map(|message| reported_work(message));
            let (nodes, elapsed) = report.with_context(|| format!("{PEER} gave no node count"))?;
            speed.add(nodes, elapsed);
        }
    }
    Ok(GomokuFigures {
        parlor,
        figrid: peer.map(|(_, speed)| speed),
        forced_wins: (!wins.is_empty()).then(|| play_out(wins)),
    })
}

/// A JSON object on each line, whose `pos` is a position that the side to move wins.
pub fn read_wins(path: &Path) -> Result<Vec<Game>> {
    #[derive(Deserialize)]
    struct Line {
        pos: String,
    }
    let text = text::read(path, MOST_MEGABYTES)?;
    let read = |line: &str| {
        let moves = serde_json::from_str::<Line>(line)?.pos;
        anyhow::Ok(record::parse(&moves, Rules::default())?.game)
    };
    let lines = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty());
    let place = |number: u32| format!("{}, line {number}", path.display());
    lines
        .map(|(number, line)| read(line).with_context(|| place(number)))
        .collect()
}

fn fresh_engine() -> Engine {
    Engine::new(Engine::DEFAULT_MEMORY)
}

fn limits() -> Limits {
    Limits {
        time: Some(MOVE_TIME),
        ..Limits::default()
    }
}

/// From figrid's `… | Node 10K | Time 861ms`. It rounds down, so we give it the benefit.
fn reported_work(message: &str) -> Option<(u64, Duration)> {
    let field = |name: &str| {
        message
            .split('|')
            .find_map(|field| field.trim().strip_prefix(name))
    };
    let nodes = field("Node ")?;
    let (count, unit) = [("K", 1_000), ("M", 1_000_000), ("", 1)]
        .into_iter()
        .find_map(|(suffix, unit)| {
            Some((nodes.strip_suffix(suffix)?.parse::<u64>().ok()?, unit))
        })?;
    let milliseconds = field("Time ")?.strip_suffix("ms")?.parse().ok()?;
    let most = count.checked_add(1)?.checked_mul(unit)? - 1;
    Some((most, Duration::from_millis(milliseconds)))
}

/// A second engine defends, and so picks the slowest loss that it can find.
fn play_out(positions: &[Game]) -> ForcedWins {
    let mut wins = ForcedWins::default();
    for position in positions {
        let began = Instant::now();
        let mut engines = [fresh_engine(), fresh_engine()];
        let first = engines[0].think(position, &limits(), |_| ());
        wins.slowest_ms = wins.slowest_ms.max(began.elapsed().as_secs_f64() * 1e3);
        let mut game = position.clone();
        while let Some(analysis) = engines[0].think(&game, &limits(), |_| ())
            && game.play(analysis.best).is_ok()
        {
            engines.reverse();
        }
        let is_announced = first.is_some_and(|first| matches!(first.score, Score::WinIn(_)));
        let is_won = matches!(game.ending(), Some(Ending::Won { winner, .. }) if *winner == position.to_move());
        wins.positions += 1;
        wins.won += usize::from(is_announced && is_won);
    }
    wins
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peer_s_rounded_count_is_read_at_its_highest() {
        let message = "Speed 12K | Depth 6-6 | Eval -1 | Node 10K | Time 861ms";
        assert_eq!(
            reported_work(message),
            Some((10_999, Duration::from_millis(861)))
        );
        assert_eq!(reported_work("Node 17 | Time 1ms").unwrap().0, 17);
        assert_eq!(reported_work("config: version=1.2.0"), None);
    }

    #[test]
    fn lost_position_is_not_counted_as_a_forced_win() {
        let games = ["h8a1i8a15j8o1", "h8a1i8a15j8o1k8"];
        let wins =
            play_out(&games.map(|moves| record::parse(moves, Rules::default()).unwrap().game));
        assert_eq!((wins.won, wins.positions), (1, 2));
    }
}
