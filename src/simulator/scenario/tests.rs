use parlor_hdl::spec::panel::Inputs;
use parlor_hdl::spec::time::{Cycles, Timing};
use proptest::prelude::*;

use super::narration::Event;
use super::*;
use crate::engine::{Engine, RustEngine};
use crate::trace::{Recorder, Sample};

/// The inputs, at each cycle in which they changed.
#[derive(Default)]
struct InputLog(Vec<(Cycles, Inputs)>);

impl Recorder for InputLog {
    fn record(&mut self, sample: &Sample<'_>) -> anyhow::Result<()> {
        self.0.pop_if(|(at, _)| *at == sample.at);
        if self.0.last().map(|&(_, last)| last).unwrap_or_default() != sample.inputs {
            self.0.push((sample.at, sample.inputs));
        }
        Ok(())
    }
}

struct Played {
    tally: Tally,
    story: Vec<Entry>,
    inputs: Vec<(Cycles, Inputs)>,
}

fn play(text: &str) -> Played {
    let scenario = Scenario::parse(text).unwrap();
    let mut engine = RustEngine::new(Timing::REAL);
    let (mut log, mut story) = (InputLog::default(), Vec::new());
    let tally = run(&scenario, &mut engine, &mut log, &mut |entry| {
        story.push(entry);
        Ok(())
    })
    .unwrap();
    assert_eq!(engine.now(), scenario.end());
    Played {
        tally,
        story,
        inputs: log.0,
    }
}

fn seat_moves(text: &str) -> Vec<(Cycles, u8)> {
    let inputs = play(text).inputs.into_iter();
    inputs.map(|(at, inputs)| (at, inputs.seats)).collect()
}

#[test]
fn every_shipped_scenario_holds_and_is_told_in_order() {
    // The command tests play the default one, which is the longest.
    let files = parlor_testing::in_checkout("sim/scenarios")
        .read_dir()
        .unwrap();
    let mut paths = Vec::from_iter(files.map(|file| file.unwrap().path()));
    paths.retain(|path| !path.ends_with("round.txt"));
    assert!(!paths.is_empty());
    for path in paths {
        let Played { tally, story, .. } = play(&std::fs::read_to_string(&path).unwrap());
        assert_eq!(tally.first_misses, [], "{path:?}");
        assert!(tally.checked > 0, "{path:?}");
        assert!(story.is_sorted_by_key(|entry| entry.at), "{path:?}");
    }
}

#[test]
fn wrong_or_early_answer_is_a_miss_and_queries_may_not_overlap() {
    let text = "2ms query x 5\nexpect answer won\n+1ms expect answer registers 4 0\nend";
    let misses = play(text).tally.first_misses;
    let found = Vec::from_iter(misses.iter().map(|miss| miss.found.as_str()));
    assert_eq!(found, ["no answer", "answer registers 5 0"]);
    let error = Scenario::parse("2ms query swap\n+990us query swap").unwrap_err();
    assert!(error.to_string().starts_with("line 2: leave 1ms"));
}

#[test]
fn examples_in_the_manual_hold() {
    let manual = include_str!("../../../docs/circuit/scenarios.md");
    let examples: Vec<&str> = manual.split("```scenario\n").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let text = example.split("```").next().unwrap();
        assert_eq!(play(text).tally.first_misses, []);
    }
}

#[test]
fn times_are_exact_in_every_unit() {
    let text = "0 say\n10ns say\n+1.5us say\n+ 2 µs say\nsay\n.25ms say\n7199.99999999s end";
    let steps = Scenario::parse(text).unwrap().steps;
    let times: Vec<Cycles> = steps.iter().map(|step| step.at).collect();
    assert_eq!(times, [0, 1, 151, 351, 351, 25_000, 719_999_999_999]);
}

#[test]
fn presses_repeat_and_bounces_end_closed() {
    assert_eq!(
        seat_moves("1us press seat 1 times 2 for 30ns every 100ns"),
        [(100, 2), (103, 0), (110, 2), (113, 0)]
    );
    assert_eq!(
        seat_moves("1us bounce seat 0 for 70ns every 20ns"),
        [(100, 1), (102, 0), (104, 1), (106, 0), (107, 1)]
    );
}

#[test]
fn later_line_takes_over_only_the_contacts_that_it_names() {
    assert_eq!(
        seat_moves("1us press seats 0,1 for 100ns\n+50ns press seat 1\n2us release seat 1"),
        [(100, 3), (110, 2), (200, 0)]
    );
}

#[test]
fn names_and_numbers_reach_their_pins() {
    let inputs = |text| play(text).inputs[0].1;
    let rest = Inputs::default();
    let wired = Inputs {
        start: true,
        clear: true,
        reset: true,
        seats: 0b1000_0111,
        ..rest
    };
    assert_eq!(inputs("press start clear reset seats 0-2, 7"), wired);
    for (text, buttons, switches) in [
        ("press up down rebound", 0b10101, 0),
        ("press button start clear", 0b01010, 0),
        ("press button 4 switch 16-18", 0b10000, 0x07_0000),
        ("switch seats-from-one mute on", 0, 0x18_0000),
        ("switch button-check nim-judge 0 on", 0, 0xa0_0001),
        ("switch 0-23 on\npreset Science-Bowl", 0, 0xfa_ffff),
        ("preset four-teams\npreset quiz-bowl", 0, 0x01_0000),
        ("switch 0-23 on\nheaps 1 2 3 15", 0, 0xff_123f),
    ] {
        let expected = Inputs {
            buttons,
            switches,
            ..rest
        };
        assert_eq!(inputs(text), expected, "{text}");
    }
}

#[test]
fn typing_habits_do_not_change_the_meaning() {
    let clean = "1ms press seat 3 for 2ms\n+1s expect display \"b-03\"\nexpect tone 2khz";
    let typed = "\t１ＭＳ\u{3000}Press  SEAT ３ for 2ms＃ note\n\
                 ＋1 s Expect Display “B–03” # note\nexpect tone 2000 Hz\n\n# done";
    assert_eq!(
        Scenario::parse(typed).unwrap(),
        Scenario::parse(clean).unwrap()
    );
}

#[test]
fn each_kind_of_expectation_can_fail() {
    let tally = play(
        "10ms press start\n20ms expect tone 1020hz\nexpect tone 1030hz\nexpect silence\n\
         press seat 3\n40ms expect display 3._30\nexpect lamps 3 4\nexpect leds off\n\
         press clear\n60ms expect tone 2khz",
    )
    .tally;
    let misses = tally.first_misses.iter().map(ToString::to_string);
    assert_eq!(
        misses.collect::<Vec<_>>(),
        [
            "line 3: expected tone 1030 Hz, found tone 1000 Hz",
            "line 4: expected silence, found tone 1000 Hz",
            "line 6: expected display \"3. 30\", found display \"3 30\"",
            "line 7: expected lamps 3 4, found lamps 3",
            "line 8: expected leds off, found leds 3",
            "line 10: expected tone 2000 Hz, found silence",
        ]
    );
    assert_eq!((tally.checked, tally.failed), (7, 6));
}

#[test]
fn lamps_are_judged_to_the_cycle() {
    let race = "10ms press start\n20ms press seat 3\n";
    let story = play(race).story;
    let lit = story
        .iter()
        .find(|entry| entry.event == Event::Lamps { lit: 8 });
    let before = (lit.unwrap().at - 1) * 10;
    let checks = format!("{race}{before}ns expect lamps off\n+10ns expect lamps 3");
    assert_eq!(play(&checks).tally.first_misses, []);
}

#[test]
fn plain_story_tells_only_of_leds_that_a_person_would_notice() {
    let story = play(
        "10ms press start\n20ms press seat 3\n30ms press clear\n\
         40ms switch nim-judge on\n50ms heaps 0 0 0 7",
    )
    .story;
    let news = story.iter().filter(|entry| entry.is_news());
    let leds: Vec<String> = news
        .filter_map(|entry| Some(entry.to_string().split_once("leds")?.1.trim().to_owned()))
        .collect();
    assert_eq!(leds, ["0-2 16-18 20"]);
}

#[test]
fn faults_are_refused_with_their_line_and_cause() {
    for (line, cause) in [
        (
            "2s pres seat 1",
            "unknown event `pres`; did you mean `press`?",
        ),
        ("2s start", "`start` needs `press`"),
        ("2s", "the line ends before its event"),
        ("2s press", "the line ends before its contact"),
        ("2s press 3", "as in `seat 3`"),
        ("2s press seat 8", "there is no seat 8; use 0 to 7"),
        ("2s press seat 5-2", "as 2-5"),
        ("2s press button 5", "there is no button 5"),
        ("2s switch 24 on", "there is no switch 24"),
        ("2s switch mute", "before its position"),
        ("2s query swop", "did you mean `swap`?"),
        ("2s query x -1", "from 0 to 18446744073709551615"),
        ("2s query heaps 256", "from 0 to 255"),
        ("2s query heaps 1 2 3 4 5 6 7 8 9", "at most 8 heaps"),
        ("2s query solve max-take 0", "more than 0"),
        ("2s preset quizbowl", "did you mean `quiz-bowl`?"),
        ("2s heaps 1 2 3", "give 4 heap sizes"),
        ("2s heaps 1 2 3 16", "there is no heap size 16"),
        ("999ms press start", "time goes backwards"),
        ("+-1s press start", "time goes backwards"),
        ("2 press start", "`2` is not a time"),
        ("1,5s press start", "is not a time"),
        ("+15ns press start", "between clock cycles"),
        ("+10.5ns press start", "between clock cycles"),
        ("94608000s end", "past the longest run"),
        ("99999999999999999999999999s end", "past the longest run"),
        ("+7200s end", "past the longest run"),
        (
            "press up for 1s every 7000s times 500000",
            "past the longest run",
        ),
        ("bounce up for 1s every 10ns", "more than 1000000 times"),
        ("bounce up for 50us", "ends before the contact first opens"),
        ("press up for 0", "more than 0"),
        ("press up for 1s for 2s", "given twice"),
        ("press up for 1s every 2s", "needs all three"),
        ("press up for 1s every 1s times 2", "longer than `for`"),
        ("release up for 1s", "unknown word `for`"),
        ("expect display 30", "has 4 places"),
        ("expect display wxyz", "cannot show `w`"),
        ("expect lamps", "or `off`"),
        ("expect leds 24", "there is no LED 24"),
        ("expect tone 2000", "is not a pitch"),
        ("expect silence now", "unexpected `now`"),
    ] {
        let error = Scenario::parse(&format!("1s say hello\n\n{line}")).unwrap_err();
        let message = error.to_string();
        assert!(message.starts_with("line 3: "), "{line}: {message}");
        assert!(message.contains(cause), "{line}: {message}");
    }
    let late = Scenario::parse("1s end\n2s press up").unwrap_err();
    assert_eq!(
        late.to_string(),
        "line 2: this comes after the `end` on line 1"
    );
}

proptest! {
    #![proptest_config(parlor_testing::seeded::cases(2000))]

    #[test]
    fn any_jumble_of_words_is_read_or_refused_by_line(
        text in "((\\+?[0-9.]{1,22}(ns|ms|s)? )?\
                 (press seat|bounce up|switch|heaps|preset|expect (display|tone|leds))\
                 ( (for|every|times|on|[0-9,.-]{1,4}(ns|s|hz)?|\\PC{1,3})){0,6}\n){1,2}"
    ) {
        match Scenario::parse(&text) {
            Ok(scenario) => prop_assert!(scenario.steps.iter().all(|step| step.at <= scenario.end)),
            Err(error) => prop_assert!(error.to_string().starts_with("line ")),
        }
    }
}
