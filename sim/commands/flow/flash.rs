use parlor_testing::committed_bitstream;
use serialport::{SerialPort, TTYPort};

use super::machine::{Machine, USB_LIST};
use super::programmers::{ALL, PROBE, V1, V2};
use crate::plugged_board::PluggedBoard;

const WITH_CDONE: [&str; 2] = ["openFPGALoader", "iceprog"];

#[test]
fn board_is_known_by_its_name_and_a_debug_probe_before_it_is_left_alone() {
    for programmer in ALL {
        let machine = Machine::with(&[programmer], &[PROBE, V1]);
        machine.expect("flash", 0, &["cu-v1", programmer]);
        machine.assert_flashed(V1, "cu-v1");
    }
    for programmer in ["openFPGALoader", "alchitry"] {
        let machine = Machine::with(&[programmer], &[PROBE, V2]);
        assert_eq!(machine.json("flash --json")["device"], "3:10");
        machine.assert_flashed(V2, "cu-v2");
    }
}

#[test]
fn best_programmer_for_the_board_is_used_unless_one_is_named() {
    for (installed, device, options, chosen) in [
        (&ALL[..], V1, "", "openFPGALoader"),
        (&ALL[..], V1, " --programmer ICEPROG", "iceprog"),
        (&ALL[1..], V1, "", "iceprog"),
        (&ALL[1..], V2, "", "alchitry"),
    ] {
        let report =
            Machine::with(installed, &[PROBE, device]).json(&format!("flash --json{options}"));
        assert_eq!(report["programmer"], chosen);
    }
}

#[test]
fn sound_flash_says_that_the_design_runs_and_warns_of_nothing() {
    for programmer in WITH_CDONE {
        let text = Machine::with(&[programmer], &[V1]).parlor("flash", 0);
        assert!(
            text.contains("It is running") && !text.contains("warning"),
            "{text}"
        );
    }
}

#[test]
fn loader_that_checks_nothing_is_not_taken_at_its_word() {
    let machine = Machine::with(&["alchitry"], &[PROBE, V1]);
    machine.expect("flash", 0, &["did not check that the design started"]);
    assert_eq!(machine.json("flash --json")["start_confirmed"], false);

    let board = PluggedBoard::plug_in();
    machine.expect(
        &format!("flash --port {}", board.path()),
        0,
        &["It is running"],
    );
    let (_far_end, silent) = TTYPort::pair().unwrap();
    machine.expect(
        &format!("flash --port {}", silent.name().unwrap()),
        1,
        &["does not answer"],
    );
}

#[test]
fn locked_flash_of_a_v2_is_named_with_its_cure() {
    let cure = ["powers up locked", "apt install openfpgaloader"];
    let machine = Machine::with(&["iceprog"], &[V2]);
    machine.expect("flash", 1, &cure);
    // The chip gives it away, even with no list and the wrong board assumed.
    machine.list(&[], None);
    machine.expect("flash --board cu-v1", 1, &cure);
}

#[test]
fn openfpgaloader_before_0_10_is_not_used_for_either_board() {
    for device in [V1, V2] {
        let machine = Machine::with(&["openFPGALoader"], &[device]);
        machine.write("loader", "0.9.1");
        let advice = ["0.9.1 is too old", "install openFPGALoader 0.10 or later"];
        machine.expect("flash", 1, &advice);
        machine.expect("doctor --port absent", 0, &advice);
        machine.assert_untouched();
    }
    let machine = Machine::with(&WITH_CDONE, &[V1]);
    machine.write("loader", "0.9.1");
    assert_eq!(machine.json("flash --json")["programmer"], "iceprog");
}

#[test]
fn words_of_openfpgaloader_1_are_understood() {
    let machine = Machine::with(&["openFPGALoader"], &[PROBE, V2]);
    machine.write("loader", "1.1.1");
    let text = machine.parlor("flash", 0);
    assert!(
        text.contains("It is running") && !text.contains("warning"),
        "{text}"
    );
    machine.assert_flashed(V2, "cu-v2");
    for (fault, told) in [("stalled", "did not start"), ("corrupt", "does not hold")] {
        machine.plant(fault);
        machine.expect("flash", 1, &[told]);
    }
}

#[test]
fn design_that_does_not_start_is_a_failure() {
    for programmer in WITH_CDONE {
        let machine = Machine::with(&[programmer], &[V1]);
        machine.plant("stalled");
        machine.expect("flash", 1, &["did not start", "flash again"]);
    }
}

#[test]
fn bad_write_fails_whatever_the_exit_code() {
    for programmer in ALL {
        let machine = Machine::with(&[programmer], &[V1]);
        machine.plant("corrupt");
        machine.expect("flash", 1, &["cable", "flash again"]);
        machine.mock(programmer, "exit 139");
        machine.expect("flash", 1, &["half written"]);
    }
}

#[test]
fn board_that_contradicts_the_usb_name_is_refused_unless_forced() {
    for programmer in ALL {
        let machine = Machine::with(&[programmer], &[PROBE, V1]);
        machine.expect("flash --board cu-v2", 2, &["is a cu-v1", "--force"]);
        machine.assert_untouched();
        machine.parlor("flash --board cu-v2 --force", 0);
        machine.assert_flashed(V1, "cu-v2");
    }
}

#[test]
fn one_of_several_boards_must_be_chosen() {
    let machine = Machine::with(&["openFPGALoader"], &[V1, PROBE, V2]);
    machine.expect(
        "flash",
        2,
        &["several boards", "--device 1:5", "--device 3:10"],
    );
    machine.expect(
        "flash --device 9:9",
        2,
        &["no USB device is called 9:9", "FT2BBB"],
    );
    machine.expect("flash --device 1:5 --board cu-v2", 2, &["--force"]);
    machine.assert_untouched();
    for (choice, device, board) in [
        ("--device 003:010", V2, "cu-v2"),
        ("--device ft1aaa", V1, "cu-v1"),
        ("--board cu-v2", V2, "cu-v2"),
    ] {
        machine.parlor(&format!("flash {choice}"), 0);
        machine.assert_flashed(device, board);
    }
}

/// A Mac has a bus 0, and Windows numbers none.
#[test]
fn programmer_that_cannot_be_told_the_device_runs_only_when_there_is_no_other() {
    for device in ["0:5|FT1AAA|Alchitry Cu", ":5|FT1AAA|Alchitry Cu"] {
        let machine = Machine::with(&WITH_CDONE, &[PROBE, device]);
        machine.expect("flash", 1, &["might write to Dual RS232-HS", "unplug"]);
        machine.assert_untouched();
        machine.parlor("flash --programmer iceprog", 0);
        machine.assert_flashed(device, "cu-v1");
        Machine::with(&WITH_CDONE, &[device]).parlor("flash", 0);
    }
    let twins = Machine::with(&["alchitry"], &[V1, "1:6|FT1CCC|Alchitry Cu"]);
    twins.expect("flash --device 1:6", 1, &["unplug"]);
}

#[test]
fn device_that_is_not_called_a_cu_must_be_named_with_its_board() {
    let machine = Machine::with(&["openFPGALoader"], &[PROBE]);
    for options in ["", " --board cu-v1", " --device 1:2"] {
        machine.expect(&format!("flash{options}"), 2, &["--board"]);
        machine.assert_untouched();
    }
    machine.parlor("flash --board cu-v1 --device 1:2", 0);
    machine.assert_flashed(PROBE, "cu-v1");
}

#[test]
fn board_must_be_named_when_the_list_is_empty_or_unreadable() {
    let machine = Machine::with(&["openFPGALoader"], &[V2]);
    machine.list(&[], None);
    machine.expect("flash", 2, &["--board cu-v2", "cable"]);
    std::fs::remove_file(machine.path(USB_LIST)).unwrap();
    machine.expect("flash", 2, &["--board cu-v2"]);
    machine.assert_untouched();
    machine.parlor("flash --board cu-v2", 0);
    machine.assert_flashed(V2, "cu-v2");
}

#[test]
fn absent_or_forbidden_board_gets_advice() {
    for programmer in ALL {
        Machine::with(&[programmer], &[]).expect(
            "flash --board cu-v1",
            1,
            &["no board found", "cable"],
        );
        let machine = Machine::with(&[programmer], &[V1]);
        machine.plant("forbidden");
        machine.expect(
            "flash",
            1,
            &["cannot open the Alchitry Cu at USB 1:5", "Close any"],
        );
    }
}

#[test]
fn given_file_is_flashed_whatever_its_name() {
    let machine = Machine::with(&["iceprog"], &[V1]);
    let bytes = [committed_bitstream("cu-v1"), b"user data".to_vec()].concat();
    machine.write("-e", &bytes);
    let report = machine.json("flash --json -- -e");
    assert_eq!(report["file"], "-e");
    assert_eq!(report["bytes"], bytes.len());
    assert!(machine.read("flashed") == bytes);
}

#[test]
fn bad_file_never_reaches_the_programmer() {
    let machine = Machine::with(&["iceprog"], &[V1]);
    let good = committed_bitstream("cu-v1");
    let mut damaged = good.clone();
    damaged[5000] ^= 1;
    for (contents, reason) in [
        (Vec::new(), "empty"),
        (b"module top; endmodule".to_vec(), "does not start like one"),
        (good[..70_000].to_vec(), "cut short"),
        (damaged, "CRC"),
        (good.repeat(8), "1 MiB"),
        (committed_bitstream("cu-v2"), "--board cu-v2"),
    ] {
        machine.write("given.bin", contents);
        machine.expect("flash given.bin", 2, &["given.bin", reason]);
    }
    machine.expect("flash absent.bin", 2, &["cannot read absent.bin"]);
    machine.expect("flash .", 2, &["cannot read ."]);
    machine.assert_untouched();
}

#[test]
fn missing_programmer_is_named_with_its_package() {
    let advice = "apt install openfpgaloader";
    Machine::with(&[], &[V1]).expect("flash", 1, &["openFPGALoader, iceprog or alchitry", advice]);
    let machine = Machine::with(&["iceprog"], &[V1]);
    machine.expect("flash --programmer openFPGALoader", 1, &[advice]);
}
