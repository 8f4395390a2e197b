//! A match's result, for people and as JSON.

use anyhow::Result;
use parlor_gomoku::arena::{Elo, Fault, Match, Played, Side, Totals};
use parlor_gomoku::{Ending, Foul, Rules, record};
use serde::Serialize;
use serde_json::json;

use crate::cli::table;

const ORDINALS: [&str; 2] = ["first", "second"];

#[derive(Serialize)]
pub struct GameReport {
    number: usize,
    black: &'static str,
    winner: Option<&'static str>,
    forfeit: Option<Fault>,
    foul: Option<Foul>,
    moves: String,
}

impl GameReport {
    pub fn new(played: &Played) -> Self {
        Self {
            number: played.number,
            black: ORDINALS[played.black],
            winner: played.winner().map(|winner| ORDINALS[winner]),
            forfeit: played.forfeit.clone(),
            foul: played.game.ending().and_then(Ending::foul),
            moves: record::to_pos(&played.game),
        }
    }
}

#[derive(Serialize)]
struct PlayerReport {
    name: String,
    #[serde(flatten)]
    side: Side,
}

pub fn json(
    plan: &Match,
    rules: Rules,
    totals: &Totals,
    mut games: Vec<GameReport>,
) -> Result<String> {
    games.sort_by_key(|game| game.number);
    let [first, second] = [0, 1].map(|player| PlayerReport {
        name: plan.players[player].to_string(),
        side: totals.sides[player],
    });
    // An infinite Elo figure becomes null.
    Ok(serde_json::to_string(&json!({
        "size": rules.size.to_string(),
        "rule": rules.rule.to_string(),
        "first": first,
        "second": second,
        "draws": totals.draws,
        "forfeits": totals.forfeits(),
        "repeats": totals.repeats,
        "score": totals.score(),
        "elo": totals.elo(),
        "games": games,
    }))?)
}

pub fn text(plan: &Match, rules: Rules, totals: &Totals) -> String {
    let Rules { size, rule } = rules;
    let headings = [
        "",
        "won",
        "as black",
        "illegal moves",
        "crashes",
        "losses on time",
    ];
    let mut rows = vec![Vec::from(headings.map(str::to_owned))];
    for ((ordinal, side), player) in ORDINALS.iter().zip(totals.sides).zip(&plan.players) {
        let counts = [
            side.wins,
            side.wins_as_black,
            side.illegal_moves,
            side.crashes,
            side.losses_on_time,
        ];
        let counts = counts.map(|count| count.to_string());
        rows.push([&[ordinal.to_string()], &counts[..], &[player.to_string()]].concat());
    }
    rows.push(vec!["drawn".into(), totals.draws.to_string()]);
    let mut lines = vec![
        format!("{size}, {rule}, {}\n", limits(plan)),
        table::plain(rows, |column| (1..headings.len()).contains(&column)),
    ];
    let lead = totals.elo().map_or("no game has ended".into(), lead);
    lines.push(format!("First player: {}, {lead}", running_score(totals)));
    if totals.forfeits() > 0 {
        lines.push(format!(
            "Ended by forfeit: {} of {} games. So the score is no measure of strength.",
            totals.forfeits(),
            totals.games()
        ));
    }
    if totals.repeats > 0 {
        lines.push(format!(
            "Repeats of an earlier game: {}. The interval leaves them out; give more openings.",
            totals.repeats
        ));
    }
    lines.join("\n")
}

/// Short enough to stand beside the progress bar.
pub fn running_score(totals: &Totals) -> String {
    let [wins, losses] = totals.sides.map(|side| side.wins);
    let percent = (totals.score()).map(|score| format!(", {:.1} %", 100.0 * score));
    format!(
        "+{wins} -{losses} ={}{}",
        totals.draws,
        percent.unwrap_or_default()
    )
}

fn lead(
    Elo {
        estimate,
        low,
        high,
    }: Elo,
) -> String {
    match (low.is_finite(), high.is_finite()) {
        (true, true) => format!("{estimate:+.0} Elo ({low:+.0} to {high:+.0}, 95 % confidence)"),
        (true, false) => format!("at least {low:+.0} Elo (95 % confidence)"),
        (false, _) => format!("at most {high:+.0} Elo (95 % confidence)"),
    }
}

pub fn forfeit(plan: &Match, played: &Played) -> Option<String> {
    let (fault, loser) = (played.forfeit.as_ref()?, played.player_to_move());
    Some(format!(
        "game {}: {} ({}) forfeits at move {}: {fault}",
        played.number,
        plan.players[loser],
        ORDINALS[loser],
        played.game.moves().len() + 1
    ))
}

fn limits(
    Match {
        control, threads, ..
    }: &Match,
) -> String {
    let limits = [
        control.nodes.map(|nodes| format!("{nodes} nodes")),
        control.depth.map(|depth| format!("depth {depth}")),
        Some(format!("{:?} a move", control.move_time)),
        control.game_time.map(|time| format!("{time:?} a game")),
        (*threads != [1, 1]).then(|| format!("{} and {} threads", threads[0], threads[1])),
        Some(format!("{:?} tolerance", control.tolerance)),
    ];
    Vec::from_iter(limits.into_iter().flatten()).join(", ")
}
