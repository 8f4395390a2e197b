//! `parlor block` and `parlor export`, and slips in the classroom's commands.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::in_folder::{command, finish, read, without_tools};

#[test]
fn every_listed_block_is_written_with_no_tool() {
    let folder = TempDir::new().unwrap();
    let (list, _) = without_tools(&folder, "block --list", 0);
    assert!(list.contains("\ntextbook "), "{list}");
    for name in list.lines().map(|line| line.split(' ').next().unwrap()) {
        let (report, _) = without_tools(&folder, &format!("block {name} --out new/folder"), 0);
        assert!(
            report.contains("output") && report.contains("needs Yosys"),
            "{report}"
        );
        let file = |ending: &str| {
            read(
                &folder,
                &format!("new/folder/{}{ending}", name.replace('-', "_")),
            )
        };
        let trace = file(".vcd");
        let mut parser = vcd::Parser::new(trace.as_bytes());
        assert!(
            parser
                .parse_header()
                .unwrap()
                .find_var(&["parlor", "note"])
                .is_some(),
            "{trace}"
        );
        assert!(parser.map(Result::unwrap).count() > 50);
        assert!(
            file(".gtkw").contains("parlor.note")
                && file(".svg").contains("<path")
                && file("_tb.v").contains("PASS")
                && file(".v").contains("endmodule")
        );
    }
}

#[test]
#[ignore = "needs Yosys"]
fn block_gets_a_size_with_ice40_tools() {
    let folder = TempDir::new().unwrap();
    let (report, _) = finish(&mut command(&folder, "block BCD_counter --json"), 0);
    assert_eq!(
        serde_json::from_str::<Value>(&report).unwrap()["size"]["flops"],
        8
    );
}

#[test]
fn slips_are_refused_with_their_cause() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("buzzer.v"), "// My own work").unwrap();
    for (args, cause) in [
        ("block bcd-countr", "did you mean bcd-counter?"),
        ("block tone --seats 4", "tone has no --seats"),
        ("block textbook --clock 1MHz", "textbook has no --clock"),
        ("block tone --out buzzer.v", "cannot make the folder"),
        ("export", "buzzer.v is in the way"),
        ("export --clock 200MHz", "125"),
        ("export --limit 100", "1 to 99"),
        ("grade buzzer.v", "--clock"),
        ("grade other.v --clock 10kHz", "no file or folder other.v"),
        (
            "grade buzzer.v --clock 10kHz --csv marks.csv",
            "--csv > marks.csv",
        ),
        (
            "grade buzzer.v --clock 10kHz --port clk=clock",
            "none of our ports",
        ),
        (
            "grade buzzer.v --clock 10kHz --port seats=",
            "without seats",
        ),
        (
            "grade --clock 10kHz --html buzzer.v other.v",
            "end in .html",
        ),
        ("grade buzzer.v --exercise buzzer.v", "buzzer.v: line 1"),
        ("grade --handout fr", "zh for Chinese"),
    ] {
        let (_, error) = without_tools(&folder, args, 2);
        assert!(error.contains(cause), "{args}: {error}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert_eq!(read(&folder, "buzzer.v"), "// My own work");
}

#[test]
fn export_needs_no_tool_and_replaces_its_own_files() {
    let folder = TempDir::new().unwrap();
    without_tools(&folder, "export", 0);
    assert!(read(&folder, "buzzer.md").contains("100 MHz, with 8 seats"));
    without_tools(&folder, "export --clock 12MHz --seats 4 --limit 20", 0);
    assert!(
        read(&folder, "buzzer.v").contains("[3:0] seats")
            && read(&folder, "buzzer_tb.v").contains("LIMIT = 20")
    );
}

#[test]
#[ignore = "needs Yosys"]
fn textbook_circuit_plays_in_the_lab_and_the_grader_finds_its_known_flaws_with_yosys() {
    let folder = TempDir::new().unwrap();
    without_tools(&folder, "block textbook --out chips", 0);
    let json = |args: &str, code: i32| {
        serde_json::from_str::<Value>(&finish(&mut command(&folder, args), code).0).unwrap()
    };
    let played = json("lab chips --for 2s --json", 0);
    let switch = &played["wiring"][2]["part"];
    assert_eq!([&switch["part"], &switch["starts"]], ["switch", "low"]);

    let graded = &json("grade chips --clock 1kHz --json", 1)["designs"][0];
    let faults = graded["faults"].as_array().unwrap().iter();
    assert_eq!(Vec::from_iter(faults.map(|it| &it["part"])), ["late_press"]);
    for topic in ["A whole first second", "Noise", "Held buttons", "Ties"] {
        assert!(graded["advice"].to_string().contains(topic), "{graded}");
    }
}
