//! Jumps change nothing.

use std::ops::ControlFlow;
use std::sync::Arc;

use parlor_netlist::{Circuit, Clock, Simulation, Word};

use crate::random_design::{KEYS, RandomDesign};
use crate::sketch::{Sketch, fixed, number};

const DESIGNS: u64 = 4_000;

/// Each change of the watched words on the way to `until`, and then every signal.
fn run(simulation: &mut Simulation, until: u64) -> (Vec<(u64, Vec<u64>)>, Vec<u64>) {
    let mut changes: Vec<(u64, Vec<u64>)> = Vec::new();
    let mut start = simulation.now();
    while let Some(wave) = simulation.advance(until).unwrap() {
        let _: ControlFlow<()> = wave.each_change(|tick, sample| {
            if changes.last().is_none_or(|last| last.1 != sample) {
                changes.push((start + tick, sample.to_vec()));
            }
            ControlFlow::Continue(())
        });
        start += wave.ticks();
    }
    assert_eq!((start, simulation.now()), (until, until));
    let circuit = simulation.circuit().clone();
    let words = circuit.signals().iter().flat_map(|signal| &signal.words);
    (changes, words.map(|&word| simulation.get(word)).collect())
}

#[test]
fn random_designs_do_the_same_with_jumps_and_without() {
    let mut changing = 0;
    for seed in 0..DESIGNS {
        let mut design = RandomDesign::new(seed);
        let circuit = design.circuit();
        let word = |name: &str| -> Word { circuit.signal(name).unwrap().words[0] };
        let new = || Simulation::new(circuit.clone(), &[]).unwrap();
        let mut both = [new(), new().without_jumps()];
        let watched = design
            .pick(&[&[word("shown")][..], &[word("shown")], &[]])
            .to_vec();
        let (mut until, mut changes) = (0, 0);
        for _ in 0..10 {
            let longest = design.pick(&[2, 30, 300, 1500]) * circuit.ticks_per_cycle();
            until += design.below(longest as usize) as u64;
            let keys = design.below(1 << KEYS) as u64;
            let [jumping, stepping] = both.each_mut().map(|simulation| {
                simulation.watch(&watched);
                simulation
                    .set(&[(word("keys"), keys), (word("awake"), 1)])
                    .unwrap();
                run(simulation, until)
            });
            assert!(jumping == stepping, "design {seed} differs by tick {until}");
            changes += stepping.0.len();
        }
        changing += u64::from(changes > 30);
    }
    assert!(
        changing > DESIGNS / 5,
        "only {changing} designs show anything"
    );
}

/// A counter, `stage0`, and a row of registers that each copy the one before.
fn delay_line(stages: u64) -> Arc<Circuit> {
    const WIDTH: usize = 32;
    let mut sketch = Sketch::default();
    let clock = sketch.input("clock", 1);
    let mut own = sketch.register(WIDTH, 0);
    let mut next = sketch.binary("$add", &own, &fixed(1, WIDTH), WIDTH);
    for stage in 0..stages {
        sketch.cell(
            "$dff",
            &[("WIDTH", number(WIDTH)), ("CLK_POLARITY", "1".into())],
            &[("CLK", &clock), ("D", &next), ("Q", &own)],
        );
        sketch.port(&format!("stage{stage}"), "output", &own);
        next = std::mem::replace(&mut own, sketch.register(WIDTH, 0));
    }
    let clock = Clock {
        port: "clock".into(),
        hertz: 1,
    };
    Arc::new(Circuit::new(&sketch.netlist(), &[clock]).unwrap())
}

/// Random designs seldom hold a copy of a copy that nothing compares.
#[test]
fn each_stage_of_a_delay_line_stays_a_cycle_behind() {
    for stages in 2..8 {
        let circuit = delay_line(stages);
        let mut simulation = Simulation::new(circuit.clone(), &[]).unwrap();
        for cycles in [10, 11, 100, 10_000, 10_003, 1_000_000] {
            run(&mut simulation, cycles * circuit.ticks_per_cycle());
            for stage in 0..stages {
                let word = circuit.signal(&format!("stage{stage}")).unwrap().words[0];
                assert_eq!(simulation.get(word), cycles - stage, "{stage} of {stages}");
            }
        }
    }
}
