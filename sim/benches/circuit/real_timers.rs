//! Whole rounds on the committed bitstreams. They take minutes, so only `./check --slow` runs them.

use parlor_hdl::spec::panel::Button;
use parlor_simulator::engine::VerilatorEngine;

use super::icebreaker;
use super::rig::{MS, Rig, SECOND, US, board, committed_bitstream};

fn deadline_is_exact(name: &str) {
    let board = board(name);
    let bitstream = committed_bitstream(board);
    let mut rig = Rig::on(VerilatorEngine::bitstream(board, &bitstream).unwrap());
    rig.wait(MS);
    for _ in 1..30 {
        rig.tap(|inputs| inputs.buttons = 1 << Button::Down as u8);
    }
    assert_eq!(rig.display(), "  01");

    let start = rig.start();
    rig.wait_until(start + SECOND);
    rig.press(1 << 5);
    assert_eq!(rig.lamps(), 1 << 5, "a press in the last cycle must win");
    rig.clear();

    let start = rig.start();
    rig.wait_until(start + SECOND + 1);
    rig.press(1 << 5);
    assert_eq!(rig.lamps(), 0, "a press one cycle late must be refused");
    assert!(rig.display().ends_with("00"));
    assert!(!rig.speaker_rises(start + SECOND + 20 * US).is_empty());
}

mod with_verilator_with_ice40_tools {
    use super::*;

    #[test]
    #[ignore = "slow, and needs Verilator, g++, Yosys and IceStorm"]
    fn cu_v1_takes_a_press_at_the_deadline_and_refuses_one_a_cycle_later() {
        deadline_is_exact("cu-v1");
    }

    #[test]
    #[ignore = "slow, and needs Verilator, g++, Yosys and IceStorm"]
    fn cu_v2_takes_a_press_at_the_deadline_and_refuses_one_a_cycle_later() {
        deadline_is_exact("cu-v2");
    }

    #[test]
    #[ignore = "slow, and needs Verilator, g++, Yosys and IceStorm"]
    fn icebreaker_passes_the_long_scenarios() {
        icebreaker::passes("r5", &[]);
        icebreaker::passes("r6", &[]);
        // It has no reset button.
        icebreaker::passes(
            "r4",
            &[(
                "press reset for 20ms
+50ms   expect display \"  30\"",
                "",
            )],
        );
        let seats = [
            ("seat 5", "seat 3"),
            ("seats 2 5", "seats 2 3"),
            ("lamps 5", "lamps 3"),
            ("\"5", "\"3"),
        ];
        icebreaker::passes(
            "round",
            &[&seats[..], &[("seat 7", "seat 0"), ("23970ns", "23910ns")]].concat(),
        );
    }
}
