//! No command writes over a person's work.

use std::collections::BTreeMap;
use std::fs;

use crate::flow::machine::Machine;

fn contents(machine: &Machine) -> BTreeMap<String, Vec<u8>> {
    let names = fs::read_dir(machine.path("")).unwrap();
    let names = names.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names
        .map(|name| (name.clone(), machine.read(&name)))
        .collect()
}

#[test]
fn any_edited_or_foreign_file_stops_block_and_export_until_they_are_forced() {
    for (first, second) in [
        ("block priority-latch", "block priority-latch --seats 3"),
        ("export", "export --seats 3"),
    ] {
        let machine = Machine::new();
        machine.mock("dot", "echo '<svg/>' >block.svg");
        machine.parlor(first, 0);
        let ours = contents(&machine);
        for (name, written) in &ours {
            let edited = [b"\n", &written[..]].concat();
            for theirs in [&edited[..], b"My own work"] {
                machine.write(name, theirs);
                let before = contents(&machine);
                machine.expect(second, 2, &[&format!("{name} is in the way"), "--force"]);
                assert!(contents(&machine) == before, "{name}");
            }
            machine.parlor(&format!("{first} --force"), 0);
            assert!(contents(&machine) == ours, "{name}");
        }
        machine.parlor(second, 0);
        assert!(contents(&machine) != ours);
    }
}

#[test]
fn sim_goes_on_with_a_layout_that_gtkwave_saved() {
    let machine = Machine::new();
    let (layout, sim) = (
        "[*] GTKWave Analyzer\n",
        "sim mine.txt --close-up 1ms..+1us",
    );
    machine.write("mine.txt", "2ms end");
    machine.parlor(sim, 0);
    let before = contents(&machine);
    machine.write("mine.gtkw", layout);
    machine.write("mine.txt", "2ms press start\n3ms end");
    for sim in [sim, "sim mine.txt --vcd mine.vcd"] {
        machine.expect(sim, 0, &["kept your own mine.gtkw", "gtkwave mine.gtkw"]);
        assert_eq!(machine.read("mine.gtkw"), layout.as_bytes());
    }
    assert!(machine.read("mine.vcd") != before["mine.vcd"]);
}

#[test]
fn sim_replaces_a_foreign_trace_only_where_it_is_named() {
    let machine = Machine::new();
    machine.write("mine.txt", "2ms end");
    machine.write("mine.vcd", "$version Icarus Verilog $end");
    let before = contents(&machine);
    machine.expect("sim mine.txt", 2, &["mine.vcd is in the way", "--vcd"]);
    assert!(contents(&machine) == before);
    machine.parlor("sim mine.txt --vcd mine.vcd", 0);
    machine.parlor("sim mine.txt --one-bit", 0);
}

#[test]
fn edited_man_page_is_kept() {
    let machine = Machine::new();
    for _ in 0..2 {
        machine.parlor("manual --out .", 0);
    }
    machine.write("parlor-sim.1", "mine");
    machine.expect("manual --out .", 2, &["parlor-sim.1 is in the way"]);
    assert_eq!(machine.read("parlor-sim.1"), b"mine");
}

#[test]
fn edited_source_of_a_proof_is_kept() {
    let machine = Machine::new();
    machine.mock("yosys", "exit 1");
    machine.mock("yosys-abc", "exit 1");
    for _ in 0..2 {
        machine.expect("prove round --out .", 1, &["yosys failed"]);
    }
    machine.write("round/properties.sv", "mine");
    machine.expect("prove round --out .", 1, &["properties.sv is in the way"]);
    assert_eq!(machine.read("round/properties.sv"), b"mine");
}
