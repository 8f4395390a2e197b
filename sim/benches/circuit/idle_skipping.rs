//! The `rust` engine's short cuts change nothing.

use parlor_hdl::core::Core;
use parlor_hdl::on_bench;
use parlor_hdl::spec::link::Command;
use parlor_hdl::spec::time::Timing;
use parlor_simulator::engine::{Engine, RustEngine};

use super::rig::{Changes, Rig, SHORT};
use super::stimulus::{
    Script, assert_every_contest_rule_was_reached, assert_nim_was_reached, random_contest,
    random_nim, random_play,
};

/// Plays `script` both ways, and gives what they agree on.
fn compare(script: Script) -> Changes {
    let mut skipping = Rig::on(RustEngine::new(SHORT));
    let mut plain = on_bench!(Core::new(SHORT));
    let mut stepped = Changes::default();
    for (at, inputs) in script {
        for cycle in skipping.now()..at {
            stepped.note(cycle, plain.outputs());
            plain.step();
        }
        stepped.note(at, plain.outputs());
        plain.set_inputs(inputs);
        skipping.wait_until(at);
        skipping.inputs = inputs;
    }
    skipping.changes.assert_same(&stepped);
    stepped
}

#[test]
fn skipping_matches_plain_stepping_in_every_cycle() {
    let changes = compare(random_play(1, SHORT, 150_000));
    assert!(changes.0.iter().any(|(_, outputs)| outputs.lamps != 0));
}

#[test]
fn skipping_matches_plain_stepping_through_a_contest_on_a_noisy_link() {
    assert_every_contest_rule_was_reached(&compare(random_contest(4, SHORT, 8)), SHORT);
}

#[test]
fn skipping_matches_plain_stepping_through_a_nim_move_and_queries() {
    assert_nim_was_reached(&compare(random_nim(3, SHORT, 400)), SHORT, "3-");
}

#[test]
fn framer_and_filters_run_by_themselves_send_the_same_bytes_in_the_same_cycles() {
    let timing = Timing {
        tick: 400,
        second: 8000,
        contact_filter: 100,
        ..SHORT
    };
    let [alone, whole] = [false, true].map(|skips_nothing| {
        let mut engine = RustEngine::new(timing);
        if skips_nothing {
            engine.watch_closely(0..u64::MAX, Box::new(|_, _| Ok(())));
        }
        let (mut changes, mut bytes) = (Changes::default(), Vec::new());
        engine.byte_port().to_circuit.extend(Command::Ask.frame(0));
        for (at, inputs) in random_play(2, timing, 60_000) {
            engine.run_until(at, &mut changes).unwrap();
            engine.set_inputs(inputs);
            bytes.push(std::mem::take(&mut engine.byte_port().from_circuit));
        }
        (changes, bytes)
    });
    alone.0.assert_same(&whole.0);
    assert_eq!(alone.1, whole.1);
    assert!(alone.1.concat().len() > 500);
}
