mod bench;
mod faults;
mod scripted_person;
mod slips;

use std::cell::RefCell;
use std::time::Duration;

use parlor_hdl::spec::link::Command;
use parlor_hdl::spec::rules::{Preset, Rules};

use super::walk::{Step, Walk};
use super::{Prompt, Report, STEPS, Verdict, run};
use bench::{Bench, Faults};
use scripted_person::ScriptedPerson;

struct Run {
    report: Report,
    asked: Vec<Prompt>,
    bench: Bench,
}

impl Run {
    fn new(
        mut bench: Bench,
        steps: &[fn(&mut Walk) -> Step],
        mut quirk: impl FnMut(&Prompt, &mut Bench) -> Option<&'static str>,
    ) -> Self {
        bench.pass(Duration::from_millis(50));
        let bench = RefCell::new(bench);
        let mut report = Report::new(None, None, true);
        let mut person = ScriptedPerson::new(&bench, &mut quirk);
        run(&mut &bench, &mut person, steps, &mut report);
        let asked = person.asked;
        Self {
            report,
            asked,
            bench: bench.into_inner(),
        }
    }

    /// As in "seat 3: dead".
    fn with(&self, verdict: Verdict) -> Vec<String> {
        let entries = self.report.checks.iter();
        let entries = entries.filter(|entry| entry.finding.verdict == verdict);
        Vec::from_iter(entries.map(|it| format!("{}: {}", it.check, it.finding.detail)))
    }

    fn failures(&self) -> Vec<String> {
        for entry in &self.report.checks {
            let failed = entry.finding.verdict == Verdict::Failed;
            assert_eq!(entry.finding.advice.is_some(), failed, "{entry:?}");
        }
        self.with(Verdict::Failed)
    }

    /// Nothing that was tried failed or was skipped, and nothing ended the test.
    #[track_caller]
    fn assert_clean(&self) {
        let flaws = [self.failures(), self.with(Verdict::Skipped)].concat();
        assert!(flaws.is_empty(), "{flaws:?}");
        assert_eq!(self.report.stopped, None);
    }

    fn times_asked(&self, prompt: Prompt) -> usize {
        self.asked.iter().filter(|&it| *it == prompt).count()
    }

    fn rules(&mut self) -> Rules {
        self.bench.command(Command::Ask).unwrap().rules
    }
}

fn sound() -> Bench {
    Bench::new(Faults::default())
}

#[test]
fn sound_board_passes_with_no_repeat_and_keeps_its_rules() {
    let rules = Rules {
        buzz: 17,
        ..Preset::Jeopardy.rules()
    };
    let mut bench = sound();
    bench.command(Command::SetRules(rules)).unwrap();
    let mut run = Run::new(bench, &STEPS, |_, _| None);
    run.assert_clean();
    assert!(run.report.passed);
    assert_eq!(run.rules(), rules);
    let is_press = |prompt: &&Prompt| matches!(prompt, Prompt::Press(_));
    assert_eq!(run.asked.iter().filter(is_press).count(), 15);
}
