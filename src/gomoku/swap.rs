//! Openings after which the other player may take our stones.

use std::time::Instant;

use super::{Analysis, Engine, Game, Limits, Point};

/// Whether the player to move would rather have the other side.
pub fn is_wanted(analysis: &Analysis) -> bool {
    analysis.score.chance() < 0.5
}

/// The move that leaves the sides most alike, so that the choice is worth little. The trials share
/// the time and nodes of `limits`. `None` if the game is over, or no trial point is free.
pub fn evenest_move(engine: &mut Engine, game: &Game, limits: &Limits) -> Option<Point> {
    let started = Instant::now();
    let trials = trials(game);
    let count = trials.len() as u32;
    let mut evenest: Option<(Point, f32)> = None;
    for (tried, (point, after)) in (0..).zip(trials) {
        let time_left = (limits.time).map(|time| time.saturating_sub(started.elapsed()));
        if evenest.is_some() && time_left.is_some_and(|time| time.is_zero()) {
            break;
        }
        let share = Limits {
            time: time_left.map(|time| time / (count - tried)),
            nodes: limits.nodes.map(|nodes| nodes.div_ceil(count.into())),
            ..limits.clone()
        };
        let analysis = engine.think(&after, &share, |_| ())?;
        let lean = (analysis.score.chance() - 0.5).abs();
        if evenest.is_none_or(|(_, least)| lean < least) {
            evenest = Some((point, lean));
        }
    }
    evenest.map(|(point, _)| point)
}

/// Points on two paths from the rim to the centre, so that they range from useless to strong.
fn trials(game: &Game) -> Vec<(Point, Game)> {
    let centre = game.rules().size.centre();
    let steps = 0..i64::from(centre.x().min(centre.y()));
    let paths = steps.flat_map(|step| [(step, step), (centre.x().into(), step)]);
    let points = paths.filter_map(|(x, y)| Point::new(x, y));
    let try_out = |point| {
        let mut after = game.clone();
        after.play(point).ok().map(|()| (point, after))
    };
    points.filter_map(try_out).collect()
}
