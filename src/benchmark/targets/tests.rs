//! Each figure is rounded so that a near miss never reads as a pass.

use std::time::Duration;

use super::*;
use crate::benchmark::battle::BattleRace;
use crate::benchmark::console::{ConsoleFigures, Latencies};
use crate::benchmark::engines::Rate;
use crate::benchmark::export::{ExportFigures, Grading};
use crate::benchmark::fairness::Fairness;
use crate::benchmark::gomoku::{ForcedWins, GomokuFigures, Speed};
use crate::benchmark::long_match::LongMatch;
use crate::benchmark::phones::PhoneFigures;
use crate::benchmark::size::Footprint;
use crate::benchmark::spread::Spread;
use crate::benchmark::tapping::Tapping;

fn scanf_races(step: u64) -> Vec<StonesRace> {
    let race = |parlor_seconds| StonesRace {
        cases: 1,
        largest_count: 1,
        parlor_seconds,
        scanf_seconds: 1.0,
    };
    [0.5, 1.0 + step as f64 / 1e3].map(race).into()
}

/// Figures that lie `step` of their smallest units on the wrong side of every target.
fn figures(step: u8) -> Figures {
    let circuit = |mhz: f64| Circuit {
        size: Footprint {
            luts: 424 + usize::from(step),
            ..Footprint::default()
        },
        mhz_by_seed: vec![200.0, mhz - f64::from(step) / 100.0, 200.0],
    };
    let spread = || Spread {
        median_ms: 1.0,
        p95_ms: 50.0 + f64::from(step) / 10.0,
        worst_ms: 900.0,
    };
    let latencies = |viewers| Latencies {
        viewers,
        key_to_lamp: spread(),
        action: spread(),
    };
    let console = ConsoleFigures {
        cpu_percent: Some(99.0),
        pace: 1.0 - f64::from(step) / 100.0,
        alone: latencies(0),
        watched: latencies(50),
        tapping: Tapping {
            presses: 9,
            counted: 9,
            orders: 9,
            refused: step.into(),
            cpu_percent: None,
            press_ms: 5.0 + f64::from(step) / 10.0,
        },
    };
    let races = |by_stamp| Races {
        races: 10_000,
        by_stamp,
        ..Races::default()
    };
    let phones = PhoneFigures {
        modelled: races(9900 - usize::from(step)),
        quick: races(0),
        live: races(10_000),
        crowded: races(10_000),
        verdict: Spread {
            worst_ms: 250.0 + f64::from(step) / 10.0,
            ..spread()
        },
    };
    let (step, second) = (u64::from(step), Duration::from_secs(1));
    let speed = |nodes| Speed {
        nodes,
        seconds: 1.0,
    };
    Figures {
        fairness: Some(Fairness {
            order_resolution_ns: 10 + step,
            shortest_pulse_ns: 10_000 - step,
        }),
        console: Some(console),
        phones: Some(phones),
        matches: Vec::from([1.0, 15.0 + step as f64 / 10.0].map(|open_ms| LongMatch {
            questions: 1,
            records: 1,
            open_ms,
            view_bytes: 1,
        })),
        classic: Some(circuit(152.0)),
        boards: vec![circuit(130.0), circuit(110.0)],
        export: Some(ExportFigures {
            circuit: circuit(152.0),
            families: Vec::new(),
        }),
        grade: vec![Grading {
            hertz: 50_000_000,
            seconds: 30.0 + step as f64 / 1e3,
        }],
        engines: vec![
            Rate::new(RUST, 100_000 - step, second),
            Rate::new(VERILOG, 1000, second),
        ],
        stones: scanf_races(step),
        nim_cases: scanf_races(step),
        gomoku: Some(GomokuFigures {
            parlor: speed(6000 - step),
            figrid: Some(speed(1000)),
            forced_wins: Some(ForcedWins {
                positions: 1000,
                won: 1000 - step as usize,
                slowest_ms: 100.0 + step as f64 / 10.0,
            }),
        }),
        battle: Some(BattleRace {
            cases: 1,
            bytes: 1,
            parlor_seconds: 4.0 + step as f64 / 1e3,
            cat_seconds: 1.0,
        }),
        ..Figures::default()
    }
}

#[test]
fn each_target_is_met_on_its_bound_and_missed_just_past_it() {
    let met = |step| Vec::from_iter(judge(&figures(step)).iter().map(|target| target.met));
    assert_eq!(met(0), [true; 23]);
    assert_eq!(met(1), [false; 23]);
}

#[test]
fn what_was_not_measured_is_not_judged() {
    assert!(judge(&Figures::default()).is_empty());
}
