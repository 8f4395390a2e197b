//! From text to a [`Scenario`]. A line is an optional time, a verb and the verb's words.

use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use parlor_hdl::spec::contact::Contact;
use parlor_hdl::spec::panel::{NIM_HEAP_BITS, NIM_HEAPS, PRESET_SWITCH};
use parlor_hdl::spec::rules::Preset;
use parlor_hdl::spec::time::{Cycles, cycles};

use super::contact::{self, SWITCH_BANK};
use super::expectation::Expectation;
use super::query::{self, Finding};
use super::step::{Action, Scenario, Step};
use super::stimulus::Wave;
use super::time;
use super::words::{Words, number, quote};

/// How long a run with no `end` goes on after its last event, so that the effect shows.
const TAIL: Cycles = cycles(Duration::from_millis(100));
const BOUNCE_LENGTH: Cycles = cycles(Duration::from_millis(1));
const BOUNCE_INTERVAL: Cycles = cycles(Duration::from_micros(100));
/// Every move wakes the circuit, so without a limit one line could take days to run.
const MAX_MOVES: u64 = 1_000_000;
/// Time for a query to go out and its answer to come back.
const QUERY_TIME: Cycles = cycles(Duration::from_millis(1));
/// About one for each bit of its frame.
const QUERY_MOVES: u64 = 200;

type Waves = Vec<(Contact, Wave)>;

#[derive(Clone, Copy)]
enum Verb {
    Drive(fn(&mut Words<'_>) -> Result<Waves>),
    Query,
    Expect,
    Say,
    End,
}

const VERBS: [(&str, Verb); 10] = [
    ("press", Verb::Drive(press)),
    ("release", Verb::Drive(release)),
    ("bounce", Verb::Drive(bounce)),
    ("switch", Verb::Drive(switch)),
    ("preset", Verb::Drive(preset)),
    ("heaps", Verb::Drive(heaps)),
    ("query", Verb::Query),
    ("expect", Verb::Expect),
    ("say", Verb::Say),
    ("end", Verb::End),
];

const PRESETS: [(&str, Preset); 8] = [
    ("classic", Preset::Classic),
    ("quiz-bowl", Preset::QuizBowl),
    ("science-bowl", Preset::ScienceBowl),
    ("jeopardy", Preset::Jeopardy),
    ("knowledge", Preset::Knowledge),
    ("singles", Preset::Singles),
    ("two-teams", Preset::TwoTeams),
    ("four-teams", Preset::FourTeams),
];

impl Scenario {
    /// Reads a whole scenario. An error's message starts with its line: `line 3: ...`.
    pub fn parse(text: &str) -> Result<Self> {
        let mut draft = Draft::default();
        for (line, content) in (1..).zip(text.lines()) {
            draft
                .add(line, Words::new(content))
                .map_err(|error| anyhow!("line {line}: {error}"))?;
        }
        let Some(last) = draft.steps.last() else {
            bail!("line 1: the scenario is empty; write an event, such as `1s press start`");
        };
        let end = match last.action {
            Action::End => last.at,
            _ => last.at.max(draft.last_move) + TAIL,
        };
        let steps = draft.steps;
        Ok(Self { steps, end })
    }
}

#[derive(Default)]
struct Draft {
    steps: Vec<Step>,
    moves: u64,
    last_move: Cycles,
    line_free: Cycles,
}

impl Draft {
    fn add(&mut self, line: usize, mut words: Words<'_>) -> Result<()> {
        if words.peek().is_none() {
            return Ok(());
        }
        let previous = self.steps.last();
        if let Some(end) = previous.filter(|step| step.action == Action::End) {
            bail!("this comes after the `end` on line {}", end.line);
        }
        let at = time::moment(&mut words, previous.map_or(0, |step| step.at))?;
        let action = action(&mut words)?;
        words.finish()?;
        if let Action::Drive { contacts, .. } = &action {
            for (_, wave) in contacts {
                self.last_move = self.last_move.max(time::within_run(at + wave.length)?);
                self.moves += wave.moves();
            }
        } else if let Action::Query { .. } = action {
            ensure!(
                at >= self.line_free,
                "leave 1ms between queries, for the answer"
            );
            self.line_free = at + QUERY_TIME;
            self.moves += QUERY_MOVES;
        }
        ensure!(
            self.moves <= MAX_MOVES,
            "by here the contacts move more than {MAX_MOVES} times, which is the limit"
        );
        self.steps.push(Step { line, at, action });
        Ok(())
    }
}

fn action(words: &mut Words<'_>) -> Result<Action> {
    let whole = *words;
    let verb = words
        .choose("event", &VERBS)
        .map_err(|error| match words.peek() {
            Some(word) if word != "switches" && contact::is_name(&word) => {
                anyhow!("{} needs `press` or `release` before it", quote(&word))
            }
            _ => error,
        })?;
    Ok(match verb {
        Verb::Drive(read) => Action::Drive {
            contacts: read(words)?,
            text: whole.collect::<Vec<_>>().join(" "),
        },
        Verb::Query => Action::Query {
            query: query::parse(words)?,
            text: whole.collect::<Vec<_>>().join(" "),
        },
        Verb::Expect if query::takes_word(words, "answer") => {
            Action::ExpectAnswer(Finding::parse(words)?)
        }
        Verb::Expect => Action::Expect(Expectation::parse(words)?),
        Verb::Say => Action::Say(words.verbatim().to_owned()),
        Verb::End => Action::End,
    })
}

fn press(words: &mut Words<'_>) -> Result<Waves> {
    let (contacts, options) = contacts_and_options(words, &["for", "every", "times"])?;
    let (closed_for, period, times) = match (options.length, options.every, options.times) {
        (None, None, None) => return Ok(each(contacts, Wave::steady(true))),
        (Some(length), None, None) => (length, length, 1),
        (Some(length), Some(every), Some(times)) => {
            ensure!(every > length, "`every` must be longer than `for`");
            (length, every, times)
        }
        _ => bail!("a repeated press needs all three, as in `for 40ms every 100ms times 5`"),
    };
    let wave = Wave {
        closed_for,
        period,
        length: period * (times - 1) + closed_for,
        rests_closed: false,
    };
    Ok(each(contacts, wave))
}

fn release(words: &mut Words<'_>) -> Result<Waves> {
    Ok(each(contact::list(words, &[])?, Wave::steady(false)))
}

fn bounce(words: &mut Words<'_>) -> Result<Waves> {
    let (contacts, options) = contacts_and_options(words, &["for", "every"])?;
    let length = options.length.unwrap_or(BOUNCE_LENGTH);
    let interval = options.every.unwrap_or(BOUNCE_INTERVAL);
    ensure!(
        interval < length,
        "this bounce ends before the contact first opens; give a shorter `every` or a longer `for`"
    );
    let wave = Wave {
        closed_for: interval,
        period: 2 * interval,
        length,
        rests_closed: true,
    };
    Ok(each(contacts, wave))
}

fn switch(words: &mut Words<'_>) -> Result<Waves> {
    let switches = SWITCH_BANK.members(words)?;
    let on = words.choose("position", &[("on", true), ("off", false)])?;
    Ok(each(switches, Wave::steady(on)))
}

fn preset(words: &mut Words<'_>) -> Result<Waves> {
    let position = words.choose("preset", &PRESETS)? as u8;
    let switch = |bit: u8| {
        let on = position >> bit & 1 == 1;
        (Contact::Switch(PRESET_SWITCH as u8 + bit), Wave::steady(on))
    };
    Ok((0..3).map(switch).collect())
}

/// The heaps are written as they lie on the shield, where the highest switches are leftmost.
fn heaps(words: &mut Words<'_>) -> Result<Waves> {
    let sizes: Vec<String> = words.collect();
    ensure!(
        sizes.len() == NIM_HEAPS,
        "give {NIM_HEAPS} heap sizes, as in `heaps 3 4 5 0`"
    );
    let mut waves = Waves::new();
    for size in sizes.iter().rev() {
        let size = number(size, "heap size", 1 << NIM_HEAP_BITS)?;
        for bit in 0..NIM_HEAP_BITS {
            let switch = Contact::Switch(waves.len() as u8);
            waves.push((switch, Wave::steady(size >> bit & 1 == 1)));
        }
    }
    Ok(waves)
}

fn each(contacts: impl IntoIterator<Item = Contact>, wave: Wave) -> Waves {
    contacts
        .into_iter()
        .map(|contact| (contact, wave))
        .collect()
}

#[derive(Default)]
struct Options {
    length: Option<Cycles>,
    every: Option<Cycles>,
    times: Option<u64>,
}

/// Takes contacts, and then any of the `allowed` options in any order.
fn contacts_and_options(
    words: &mut Words<'_>,
    allowed: &[&str],
) -> Result<(Vec<Contact>, Options)> {
    let contacts = contact::list(words, allowed)?.into_iter().collect();
    let mut options = Options::default();
    while words.peek().is_some() {
        let name = words
            .next_as(|word| allowed.iter().copied().find(|&name| name == word))
            .ok_or_else(|| words.unexpected("option", allowed))?;
        let (option, value) = match name {
            "for" => (&mut options.length, time::length(words)?),
            "every" => (&mut options.every, time::length(words)?),
            _ => (&mut options.times, count(words)?),
        };
        ensure!(value > 0, "`{name}` must be more than 0");
        ensure!(option.replace(value).is_none(), "`{name}` is given twice");
    }
    Ok((contacts, options))
}

fn count(words: &mut Words<'_>) -> Result<u64> {
    words
        .next_as(|word| word.parse().ok().filter(|&count| count <= MAX_MOVES / 2))
        .ok_or_else(|| anyhow!("`times` takes a whole number up to {}", MAX_MOVES / 2))
}
