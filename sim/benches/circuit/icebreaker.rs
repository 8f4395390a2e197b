//! The classic buzzer's scenarios, on the netlist recovered from the iCEBreaker's bitstream.

use std::fs;

use parlor_simulator::engine::{BoardRig, VerilatorEngine};
use parlor_simulator::scenario::{self, Scenario};
use parlor_simulator::trace::Unrecorded;

use super::rig::{board, committed_bitstream};

/// Plays a shipped scenario, once each of `changes` has fitted it to four seats, four buttons and
/// a cycle of 83 ns.
pub fn passes(name: &str, changes: &[(&str, &str)]) {
    let path = parlor_testing::in_checkout(&format!("sim/scenarios/{name}.txt"));
    let mut text = fs::read_to_string(path).unwrap();
    for (from, to) in changes {
        assert!(text.contains(from), "{name} has no {from}");
        text = text.replace(from, to);
    }
    let (scenario, board) = (Scenario::parse(&text).unwrap(), board("icebreaker"));
    let rig = BoardRig::of(board).unwrap();
    assert_eq!(scenario.first_absent(|contact| rig.has(contact)), None);
    let mut engine = VerilatorEngine::bitstream(board, &committed_bitstream(board)).unwrap();
    let tally = scenario::run(&scenario, &mut engine, &mut Unrecorded, &mut |_| Ok(())).unwrap();
    assert!(tally.checked > 0 && tally.failed == 0, "{name}: {tally:#?}");
}

mod bitstream_with_verilator_with_ice40_tools {
    use super::passes;

    #[test]
    #[ignore = "needs Verilator, g++, Yosys and IceStorm"]
    fn short_scenarios_pass_as_they_are() {
        for name in ["r2", "r3", "false-start"] {
            passes(name, &[]);
        }
    }

    #[test]
    #[ignore = "needs Verilator, g++, Yosys and IceStorm"]
    fn each_of_its_seats_can_win() {
        let upper = (4..8).flat_map(|seat| {
            ["seat ", "lamps ", "display \""]
                .map(|word| [seat, seat - 4].map(|seat| format!("{word}{seat}")))
        });
        let upper = Vec::from_iter(upper);
        let mut changes = vec![
            ("switch 6 on", "press seat 6"),
            ("switch 6 off", "release seat 6"),
            ("expect leds 6", ""),
        ];
        changes.extend(upper.iter().map(|[from, to]| (from.as_str(), to.as_str())));
        passes("r1", &changes);
    }

    #[test]
    #[ignore = "needs Verilator, g++, Yosys and IceStorm"]
    fn ties_take_turns() {
        passes(
            "tie",
            &[
                ("seats 2 5", "seats 2 3"),
                ("seat 5", "seat 3"),
                ("lamps 5", "lamps 3"),
                ("\"5", "\"3"),
            ],
        );
    }

    #[test]
    #[ignore = "needs Verilator, g++, Yosys and IceStorm"]
    fn noise_changes_nothing() {
        let changes = [
            (" switches 0-7", ""),
            (" reset", ""),
            ("0-7", "0-3"),
            ("0-4", "0-3"),
            ("9990ns", "9910ns"),
        ];
        passes("noise", &changes);
    }
}
