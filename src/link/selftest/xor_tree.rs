//! Puts Nim positions to the board's XOR tree, and checks each gate and move in software.

use std::array;
use std::time::Duration;

use parlor_hdl::spec::link::{Answer, Query, SOLVER_HEAPS};

use super::report::{Check, Finding};
use super::walk::{Step, Walk};

type Heaps = [u8; SOLVER_HEAPS];

const SOLVE: Query = Query::Solve {
    misere: false,
    max_take: 0,
};

pub fn check(walk: &mut Walk) -> Step {
    let positions = positions();
    let mut finding = Finding::passed(format!("{} Nim positions", positions.len()));
    for heaps in positions {
        walk.board.query(Query::LoadX(u64::from_le_bytes(heaps)))?;
        let answer = walk.board.query(SOLVE)?;
        walk.follow(Duration::ZERO)?;
        if let Some(mistake) = mistake(heaps, answer) {
            finding = Finding::failed(
                format!("for heaps {heaps:?}, {mistake}"),
                "No wire can cause this. Run `parlor flash`, and if it stays, report a bug.",
            );
            break;
        }
    }
    walk.note(Check::XorTree, finding);
    Ok(())
}

/// Between them, every gate gets all four inputs in each of its bits.
fn positions() -> Vec<Heaps> {
    let filled = |set: u8| array::from_fn(|heap| u8::MAX * (set >> heap & 1));
    let alone = (0..SOLVER_HEAPS).map(|heap| 1 << heap);
    let sets = alone.chain([0x00, 0xff, 0x55, 0x11]);
    // Multiples of the golden ratio, whose bits are well mixed.
    let mixed = (1..=8).map(|step| 0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(step).to_le_bytes());
    sets.map(filled).chain(mixed).collect()
}

fn mistake(heaps: Heaps, answer: Answer) -> Option<String> {
    let xor = |part: &[u8]| part.iter().fold(0, |sum, heap| sum ^ heap);
    let levels = [2, 4, 8].into_iter().flat_map(|width| heaps.chunks(width));
    let gates = Vec::from_iter(levels.map(xor));
    let sum = xor(&heaps);
    let takes = heaps.map(|heap| heap.saturating_sub(heap ^ sum));
    let given = answer.solution();
    if given.gates[..] != gates {
        Some(format!("the gates gave {:?}, not {gates:?}", given.gates))
    } else if given.takes != takes {
        Some(format!("the takes were {:?}, not {takes:?}", given.takes))
    } else {
        (answer.first_wins != (sum != 0)).then(|| "it named the wrong winner".to_owned())
    }
}
