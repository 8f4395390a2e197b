//! A fault as a student can study it: a trace that opens at its moment, and a glimpse for a page.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;
use parlor_lab::quiz::{self, only};
use parlor_netlist::trace::{self, Caption, Focus, Plan, Stimulus};
use parlor_support::files::{Destinations, InTheWay, OnEdited, make_folder};
use parlor_support::waveform::{View, WaveFiles};

use crate::record::Timeline;
use crate::requirements::Finding;
use crate::session::Session;
use crate::verdict::{Fault, Glimpse, Lane};

/// The seconds in view, around the fault.
const BEFORE: f64 = 4.0;
const AFTER: f64 = 1.7;
/// GTKWave has the fault near its middle, to be in sight on a small screen.
const BEFORE_IN_GTKWAVE: f64 = 2.0;
/// What it shows at that zoom, on the largest of screens.
const WIDEST_WINDOW: f64 = 20.0;
const MOST_PORT_LANES: usize = 6;
const MOST_CHANGES_A_LANE: usize = 100;

/// The traces of a design `x` are `x-R3.vcd`, `x-R3-2.vcd` and so on. A name that a person's
/// work has is passed over.
pub fn write_all(
    mut findings: Vec<Finding>,
    stem: &Path,
    session: &mut Session<'_>,
) -> Result<Vec<Fault>> {
    findings.sort_by_key(|finding| finding.part);
    let mut faults: Vec<Fault> = Vec::new();
    for finding in findings {
        let mut names = (1..).map(|number| {
            let (mut name, requirement) = (
                stem.as_os_str().to_owned(),
                finding.part.requirement().name(),
            );
            name.push(match number {
                1 => format!("-{requirement}.vcd"),
                _ => format!("-{requirement}-{number}.vcd"),
            });
            PathBuf::from(name)
        });
        let vcd = loop {
            let is_free = |name: &PathBuf| faults.iter().all(|fault| fault.vcd != *name);
            let vcd = names.find(is_free).unwrap_or_default();
            match write(&vcd, &finding, session) {
                Err(error) if error.is::<InTheWay>() => {}
                written => break written.map(|()| vcd)?,
            }
        };
        faults.push(Fault {
            glimpse: glimpse(&finding, session),
            part: finding.part,
            sentence: finding.sentence,
            seconds: session.by_the_end_of_a_glance(finding.at),
            save_file: vcd.with_extension("gtkw"),
            vcd,
        });
    }
    Ok(faults)
}

fn span(finding: &Finding) -> Range<f64> {
    (finding.at - BEFORE).max(0.0)..finding.at + AFTER
}

/// What the grader saw and heard.
fn perceived(finding: &Finding, session: &Session<'_>) -> Vec<(&'static str, Timeline<String>)> {
    let (reading, panel) = (&finding.reading, &session.panel);
    let edges = reading
        .sounds
        .iter()
        .flat_map(|it| [(it.start, "on"), (it.end, "off")]);
    let sound =
        Timeline([(0.0, "off")].into_iter().chain(edges).collect()).map(|it| it.to_string());
    let display = reading.record.views.map(|it| panel.display_text(it));
    let display = (panel.digits() > 0).then_some(("display", display));
    display
        .into_iter()
        .chain((!panel.speakers.is_empty()).then_some(("sound", sound)))
        .collect()
}

/// The trial is simulated again, with every inner signal watched.
fn write(vcd: &Path, finding: &Finding, session: &Session<'_>) -> Result<()> {
    if let Some(folder) = vcd.parent() {
        make_folder(folder)?;
    }
    let mut destinations = Destinations::default();
    let files = WaveFiles::claim(&mut destinations, vcd, OnEdited::Refuse, OnEdited::Refuse)?;
    let (inputs, span) = (&finding.reading.record.inputs, span(finding));
    let stimuli = inputs.iter().flat_map(|&(at, high)| {
        let words = quiz::inputs(&session.controls.lines, high).into_iter();
        words.map(move |(word, value)| Stimulus { at, word, value })
    });
    let captions = perceived(finding, session)
        .into_iter()
        .map(|(name, timeline)| Caption {
            name: name.to_owned(),
            changes: timeline
                .0
                .into_iter()
                .map(|(at, it)| (session.ticks(at), it))
                .collect(),
        });
    let marker = session.by_the_end_of_a_glance(finding.at);
    let [from, at, until] =
        [marker - BEFORE_IN_GTKWAVE, marker, span.end].map(|it| session.ticks(it));
    let plan = Plan {
        until,
        stimuli: stimuli.collect(),
        inner: true,
        close_up: None,
        focus: Some(Focus {
            renewals: vec![from, at],
            captions: captions.collect(),
            margin: session.ticks(WIDEST_WINDOW),
        }),
    };
    let mut simulation = session.power_up(inputs[0].1)?;
    let traced = trace::write(&mut simulation, &plan, files.vcd.clone(), |_| ())?;
    let nanos = |ticks| session.circuit.time(ticks).as_nanos() as u64;
    files.save(&View {
        span: nanos(from)..nanos(until),
        marker: nanos(at),
        ..traced.view
    })?;
    destinations.commit().map(drop)
}

fn glimpse(finding: &Finding, session: &Session<'_>) -> Glimpse {
    let (record, panel, span) = (&finding.reading.record, &session.panel, span(finding));
    let lane = |name: &str, is_wire: bool, timeline: Timeline<String>| Lane {
        name: name.to_owned(),
        is_wire,
        changes: timeline
            .during(span.clone())
            .take(MOST_CHANGES_A_LANE)
            .map(|(at, it)| (at, it.clone()))
            .collect(),
    };
    let inputs = Timeline(
        record
            .inputs
            .iter()
            .map(|&(at, high)| (session.seconds(at), high))
            .collect(),
    );
    let lines = session
        .controls
        .lines
        .iter()
        .enumerate()
        .map(|(place, line)| {
            lane(
                &line.name,
                true,
                inputs.map(|high| u8::from(high & only(place) != 0).to_string()),
            )
        });
    let mut lanes = Vec::from_iter(lines.filter(|it| it.changes.len() > 1));
    let readout = record.views.at(finding.at);
    let marks = session.layout.marks.cells();
    let ports = (panel.digits()..panel.cells.len())
        .sorted_by_key(|it| !marks.contains(it))
        .take(MOST_PORT_LANES);
    let ports =
        Vec::from_iter(ports.filter_map(|cell| Some((cell, panel.port_text(cell, readout)?))));
    lanes.extend(ports.iter().map(|&(cell, (name, _))| {
        let text = |it: &Vec<u64>| panel.port_text(cell, it).map(|it| it.1).unwrap_or_default();
        let is_wire = session
            .wiring
            .of_port(name)
            .is_some_and(|it| it.port.width == 1);
        lane(name, is_wire, record.views.map(text))
    }));
    let perceived = perceived(finding, session).into_iter();
    lanes.extend(perceived.map(|(name, timeline)| lane(name, false, timeline)));
    Glimpse {
        digits: panel
            .digit_cells()
            .into_iter()
            .map(|it| readout[it] as u8)
            .collect(),
        ports: ports
            .into_iter()
            .map(|(_, (name, value))| (name.to_owned(), value))
            .collect(),
        span,
        lanes,
    }
}
