//! The `rust` engine's short cuts change nothing.

use parlor_hdl::core::Core;
use parlor_hdl::on_bench;
use parlor_simulator::engine::RustEngine;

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
