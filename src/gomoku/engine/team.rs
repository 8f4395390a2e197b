//! Search on several threads. Each searches the whole tree by itself, and they share only the
//! table, where each finds what the others have settled. This is known as lazy SMP.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Instant;

use super::board::Board;
use super::budget::Budget;
use super::root::Root;
use super::search::Search;
use super::table::Table;
use super::{Analysis, Limits, Score};
use crate::Game;

/// The calling thread leads: it reports progress, and the helpers stop when it does.
pub fn search(
    game: &Game,
    table: &Table,
    limits: &Limits,
    began: Instant,
    mut progress: impl FnMut(&Analysis),
) -> Analysis {
    let threads = limits.threads();
    let for_leader = Limits {
        nodes: limits.nodes.map(|nodes| nodes / threads as u64),
        ..limits.clone()
    };
    let is_over = Arc::new(AtomicBool::new(false));
    let for_helpers = Limits {
        stop: Some(is_over.clone()),
        ..for_leader.clone()
    };
    let search = |limits: &Limits, member: usize, progress: &mut dyn FnMut(&Analysis)| {
        let (budget, refinements) = (Budget::new(limits, began), limits.level.refinements());
        let search = Search::new(Board::new(game), table, budget, refinements);
        // Unequal depths keep the threads from treading the same path.
        let head_start = member as f32 / threads as f32;
        Root::new(search, limits).deepen(limits.deepest(), head_start, progress)
    };
    thread::scope(|scope| {
        let start_helper = |member: usize| {
            let (search, limits) = (&search, &for_helpers);
            let work = move || search(limits, member, &mut |_| ());
            // If the system has no more threads to give, fewer will do.
            thread::Builder::new().spawn_scoped(scope, work).ok()
        };
        let helpers = Vec::from_iter((1..threads).map_while(start_helper));
        let own = search(&for_leader, 0, &mut progress);
        is_over.store(true, Ordering::Relaxed);
        let others = helpers.into_iter().filter_map(|helper| helper.join().ok());
        others.fold(own, combine)
    })
}

fn combine(one: Analysis, other: Analysis) -> Analysis {
    let merit = |analysis: &Analysis| match analysis.score {
        Score::WinIn(moves) => (true, -i64::from(moves)),
        _ => (false, analysis.depth.into()),
    };
    Analysis {
        nodes: one.nodes + other.nodes,
        elapsed: one.elapsed.max(other.elapsed),
        ..if merit(&other) > merit(&one) {
            other
        } else {
            one
        }
    }
}
