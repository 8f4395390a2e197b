//! The traces of `parlor sim`, read back.

use std::collections::BTreeMap;
use std::fs;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use tempfile::TempDir;
use vcd::{IdCode, ScopeItem};

use crate::in_folder::{command, read};

const MS: u64 = 1_000_000;
/// Seat 6 beats seat 1 by 30 ns.
const RACE: &str = "10ms press start for 20ms\n\
                    100ms press seat 6 for 20ms\n\
                    +30ns press seat 1 for 20ms\n\
                    200ms press clear for 20ms\n\
                    300ms end\n";

/// A folder that holds `race.txt`.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("race.txt"), RACE).unwrap();
    folder
}

fn sim(folder: &TempDir, args: &str) -> Assert {
    command(folder, &format!("sim {args}")).assert()
}

fn names(folder: &TempDir) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// A VCD: each signal's changes, as nanoseconds and text, by its dotted name.
struct Trace {
    codes: BTreeMap<String, IdCode>,
    changes: BTreeMap<IdCode, Vec<(u64, String)>>,
    end: u64,
}

impl Trace {
    fn parse(text: &str) -> Self {
        let mut parser = vcd::Parser::new(text.as_bytes());
        let header = parser.parse_header().unwrap();
        assert_eq!(header.timescale, Some((1, vcd::TimescaleUnit::NS)));
        let mut trace = Self {
            codes: BTreeMap::new(),
            changes: BTreeMap::new(),
            end: 0,
        };
        trace.declare("", &header.items);
        for command in parser {
            let (code, value) = match command.unwrap() {
                vcd::Command::Timestamp(at) => {
                    assert!(at >= trace.end, "time goes back to {at}");
                    trace.end = at;
                    continue;
                }
                vcd::Command::ChangeScalar(code, bit) => (code, bit.to_string()),
                vcd::Command::ChangeVector(code, bits) => (code, bits.to_string()),
                vcd::Command::ChangeString(code, word) => (code, word),
                vcd::Command::Comment(_) => continue,
                other => panic!("unexpected {other:?}"),
            };
            let changes = trace.changes.entry(code).or_default();
            changes.push((trace.end, value));
        }
        trace
    }

    fn declare(&mut self, path: &str, items: &[ScopeItem]) {
        for item in items {
            match item {
                ScopeItem::Scope(scope) => {
                    self.declare(&format!("{path}{}.", scope.identifier), &scope.items);
                }
                ScopeItem::Var(var) => {
                    let name = format!("{path}{}", var.reference);
                    assert_eq!(self.codes.insert(name, var.code), None, "{var:?} repeats");
                }
                _ => {}
            }
        }
    }

    fn of(&self, name: &str) -> &[(u64, String)] {
        &self.changes[&self.codes[&format!("parlor.{name}")]]
    }

    fn values(&self, name: &str) -> Vec<&str> {
        let changes = self.of(name).iter();
        changes.map(|(_, value)| value.as_str()).collect()
    }

    /// When the signal first takes `value`.
    fn when(&self, name: &str, value: &str) -> u64 {
        let mut changes = self.of(name).iter();
        changes.find(|(_, found)| found == value).unwrap().0
    }
}

fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let nodes = document.descendants();
    nodes
        .filter(|node| node.has_tag_name("text"))
        .map(|node| node.text().unwrap().to_owned())
        .collect()
}

#[test]
fn vcd_holds_the_race_to_the_cycle() {
    let folder = folder();
    sim(&folder, "race.txt").success();
    assert_eq!(names(&folder), ["race.gtkw", "race.txt", "race.vcd"]);
    let trace = Trace::parse(&read(&folder, "race.vcd"));
    assert_eq!(trace.end, 300 * MS);
    assert_eq!(trace.when("seats.s6", "1"), 100 * MS);
    assert_eq!(trace.when("seats.s1", "1"), 100 * MS + 30);
    assert_eq!(trace.values("room.lamps"), ["0", "1000000", "0"]);
    let lit = trace.when("room.lamps", "1000000");
    assert!((10_000..20_000).contains(&(lit - 100 * MS)), "{lit}");
    let states = ["Cleared", "Open", "Won", "Cleared"];
    assert_eq!(trace.values("round.state"), states);
}

#[test]
fn vcd_shows_the_display_and_the_tones_from_when_they_begin() {
    let folder = folder();
    sim(&folder, "race.txt").success();
    let trace = Trace::parse(&read(&folder, "race.vcd"));
    assert!(
        trace
            .values("room.display")
            .ends_with(&["30", "6_30", "30"])
    );
    let shown = trace.when("room.display", "6_30");
    assert!((100 * MS..105 * MS).contains(&shown), "{shown}");
    let sounds = ["silent", "1_kHz", "2_kHz", "silent"];
    assert_eq!(trace.values("room.sound"), sounds);
    assert_eq!(
        trace.when("room.sound", "1_kHz"),
        trace.when("room.speaker", "1")
    );
}

#[test]
fn built_in_round_has_a_small_vcd_and_is_the_picture_in_the_docs() {
    let folder = folder();
    sim(&folder, "--vcd run.vcd --svg run.svg").success();
    let vcd = read(&folder, "run.vcd");
    assert!(vcd.len() < 10_000_000, "{} bytes", vcd.len());
    let trace = Trace::parse(&vcd);
    let opened = trace
        .of("round.state")
        .iter()
        .rfind(|(_, state)| state == "Open");
    let timed_out = trace.when("round.state", "TimedOut");
    assert_eq!(timed_out - opened.unwrap().0, 30_000 * MS);
    let picture = parlor_testing::in_checkout("docs/images/round.svg");
    assert!(
        fs::read_to_string(picture).unwrap() == read(&folder, "run.svg"),
        "the picture is stale: run `cargo run -- sim --no-vcd --svg docs/images/round.svg`"
    );
}

#[test]
fn save_files_name_their_trace_in_full_and_only_signals_that_it_has() {
    let folder = folder();
    fs::create_dir(folder.path().join("out")).unwrap();
    sim(&folder, "race.txt --vcd out/a.vcd --close-up 100ms..+100ns").success();
    for stem in ["out/a", "out/a.close-up"] {
        let vcd = folder.path().join(format!("{stem}.vcd"));
        let trace = Trace::parse(&fs::read_to_string(&vcd).unwrap());
        let view = read(&folder, &format!("{stem}.gtkw"));
        let dumpfile = format!("[dumpfile] \"{}\"", vcd.canonicalize().unwrap().display());
        assert_eq!(view.lines().next(), Some(dumpfile.as_str()));
        let shown: Vec<&str> = view
            .lines()
            .filter_map(|line| line.split_once("} ")?.1.split('[').next())
            .collect();
        assert!(shown.len() > 20, "{view}");
        for name in shown {
            assert!(trace.codes.contains_key(name), "{name} is not in {stem}");
        }
    }
}

#[test]
fn close_up_has_every_clock_edge_and_agrees_with_the_whole_run() {
    let folder = folder();
    sim(&folder, "race.txt --close-up 100.01ms..+1us").success();
    let close_up = Trace::parse(&read(&folder, "race.close-up.vcd"));
    let edges: Vec<u64> = close_up.of("clock").iter().map(|&(at, _)| at).collect();
    assert_eq!(edges.len(), 200);
    assert!(edges.windows(2).all(|pair| pair[1] - pair[0] == 5));
    assert!(close_up.codes.len() > 200, "{}", close_up.codes.len());
    assert_eq!(close_up.changes.len(), close_up.codes.len());
    assert_eq!(close_up.values("quiz.classic.round.state"), ["Open", "Won"]);
    let run = Trace::parse(&read(&folder, "race.vcd"));
    assert_eq!(
        close_up.when("quiz.classic.round.state", "Won"),
        run.when("round.state", "Won")
    );
}

#[test]
fn svg_draws_the_run_and_measures_its_race() {
    let folder = folder();
    sim(&folder, "race.txt --no-vcd --svg race.svg").success();
    assert_eq!(names(&folder), ["race.svg", "race.txt"]);
    let texts = texts(&read(&folder, "race.svg"));
    let has = |wanted: &str| texts.iter().any(|text| text == wanted);
    for wanted in ["S1", "S6", "Won", "6 30", "2 kHz", "clock", "+30 ns"] {
        assert!(has(wanted), "no {wanted} in {texts:?}");
    }
    assert!(!has("S0"), "an idle seat is drawn");
    assert!(texts.concat().contains("S6 closes 30 ns before S1."));
}

#[test]
fn svg_zooms_in_on_the_closest_of_several_races() {
    let folder = folder();
    let races = "10ms press start for 1ms\n20ms press seat 0 for 1ms\n+1us press seat 1 for 1ms\n\
                 30ms press clear for 1ms\n\
                 50ms press start for 1ms\n60ms press seats 3 4 for 1ms\n\
                 70ms press clear for 1ms\n\
                 90ms press start for 1ms\n100ms press seat 7 for 1ms\n110ms end\n";
    fs::write(folder.path().join("races.txt"), races).unwrap();
    sim(&folder, "races.txt --no-vcd --svg races.svg").success();
    let text = texts(&read(&folder, "races.svg")).concat();
    assert!(text.contains("S3 and S4 close in the same cycle"), "{text}");
}

#[test]
fn wav_has_each_tone_at_its_pitch_centred_on_silence() {
    let folder = folder();
    sim(&folder, "race.txt --no-vcd --wav race.wav").success();
    let reader = hound::WavReader::open(folder.path().join("race.wav")).unwrap();
    assert_eq!(reader.spec().sample_rate, 48_000);
    let levels: Vec<i32> = reader.into_samples().map(Result::unwrap).collect();
    assert_eq!(levels.len(), 300 * 48);
    let during = |from_ms: usize, to_ms: usize| &levels[from_ms * 48..to_ms * 48];
    for (tone, periods) in [(during(20, 70), 50), (during(120, 170), 100)] {
        let rises = tone.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0);
        assert!(rises.count().abs_diff(periods) <= 1);
        assert!(tone.iter().any(|&level| level > 8000));
        assert!((tone.iter().sum::<i32>() / tone.len() as i32).abs() <= 1);
    }
    for silence in [during(0, 10), during(204, 300)] {
        assert!(silence.iter().all(|&level| level == 0));
    }
}

#[test]
fn bad_options_are_refused_and_leave_earlier_traces_alone() {
    let folder = folder();
    fs::write(folder.path().join("race.vcd"), "earlier").unwrap();
    for (options, reason) in [
        ("--svg race.vcd", "two outputs"),
        ("--svg same --wav ./same", "two outputs"),
        ("--vcd view.gtkw", "two outputs"),
        ("--wav missing/race.wav", "missing/race.wav"),
        ("--svg .", "not a regular file"),
        ("--no-vcd --vcd other.vcd", "cannot be used with"),
        ("--close-up 1ms", "FROM..TO"),
        ("--close-up ..1us", "FROM..TO"),
        ("--close-up 1ms..1ms", "must end after"),
        ("--close-up 2ms..1ms", "must end after"),
        ("--close-up 1ms..2ms", "at most 100"),
        ("--close-up 1ms..+5ns", "between clock cycles"),
        ("--close-up 1parsec..+1us", "not a time"),
        ("--close-up 1s..+1us", "the run ends at 300ms"),
    ] {
        let refusal = sim(&folder, &format!("race.txt {options}")).code(2);
        let message = String::from_utf8_lossy(&refusal.get_output().stderr);
        assert!(message.contains(reason), "{options}: {message}");
        assert_eq!(names(&folder), ["race.txt", "race.vcd"], "{options}");
        assert_eq!(read(&folder, "race.vcd"), "earlier");
    }
}

#[test]
#[ignore = "needs sigrok-cli"]
fn sigrok_reads_a_one_bit_trace_to_its_end() {
    let folder = folder();
    let scenario = "2ms press start for 1ms\n5ms press seat 3 for 1ms\n10ms end\n";
    fs::write(folder.path().join("press.txt"), scenario).unwrap();
    sim(&folder, "press.txt --one-bit").success();
    // The milliseconds, to a tenth, at which a wire is high.
    let high = |wire: &str| {
        let mut sigrok = Command::new("sigrok-cli");
        sigrok
            .current_dir(&folder)
            .args(["-i", "press.vcd", "-I", "vcd:downsample=10000"]);
        let output = sigrok
            .args(["-C", wire, "-O", "csv:header=false"])
            .unwrap()
            .stdout;
        let samples = String::from_utf8(output).unwrap();
        let samples = Vec::from_iter(samples.lines().filter(|line| ["0", "1"].contains(line)));
        assert_eq!(samples.len(), 100, "{wire}");
        Vec::from_iter((0..100).filter(|&sample| samples[sample] == "1"))
    };
    assert_eq!(high("host_start"), Vec::from_iter(20..30));
    assert_eq!(high("seats_s3"), Vec::from_iter(50..60));
    assert_eq!(high("room_lamps_3"), Vec::from_iter(50..100));
}
