//! A trial that is being judged, and the sentences that tell its faults.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use parlor_lab::wiring::{Basis, Part as BoardPart};

use super::{Finding, Findings};
use crate::layout::{Reading, SHORTEST_SOUND};
use crate::parts::{Part, Requirement};
use crate::senses::Heard;
use crate::session::Session;
use crate::story::list;

/// How much later than its cause a display may change, if a 1 Hz clock loads it.
pub const LAG: f64 = 1.1;

pub struct Scene<'a> {
    pub session: &'a Session<'a>,
    pub reading: Rc<Reading>,
}

impl<'a> Scene<'a> {
    pub fn new(session: &'a Session<'a>, reading: impl Into<Rc<Reading>>) -> Self {
        let reading = reading.into();
        Self { session, reading }
    }

    /// The sentence begins with all that the grader had done by then.
    pub fn fail(&self, findings: &mut Findings, part: Part, expected: &str, at: f64, seen: &str) {
        let done = self
            .reading
            .record
            .story
            .until(self.session.by_the_end_of_a_glance(at));
        findings.add(Finding {
            part,
            sentence: format!("{done}: expected {expected}, but {seen}."),
            at,
            reading: self.reading.clone(),
        });
    }

    /// Fails with what there was to see at a moment.
    pub fn fail_at(&self, findings: &mut Findings, part: Part, expected: &str, at: f64) {
        let layout = &self.session.layout;
        let timer = layout.timer.iter().flat_map(|it| it.cells());
        let cells = match part {
            Part::LastSecond | Part::LatePress => layout.marks.cells(),
            _ if part.requirement() == Requirement::R2 => {
                timer.chain(layout.marks.cells()).collect()
            }
            _ if part.requirement() < Requirement::R4 => layout.marks.cells(),
            _ => BTreeSet::from_iter(timer),
        };
        let seen = self
            .session
            .panel
            .describe(self.reading.record.views.at(at), &cells);
        self.fail(findings, part, expected, at, &seen);
    }

    /// Tries `part`, and fails it if there is a `wrong` moment. Says whether there was.
    pub fn forbid(
        &self,
        findings: &mut Findings,
        part: Part,
        expected: &str,
        wrong: Option<f64>,
    ) -> bool {
        findings.tried(part);
        wrong
            .inspect(|&at| self.fail_at(findings, part, expected, at))
            .is_some()
    }

    /// The moment from which `seat` is shown to have won by its press.
    pub fn shown_from(&self, seat: usize, pressed: f64) -> Option<f64> {
        let span = pressed - self.session.glance..pressed + self.session.response() + LAG;
        self.reading.winners.first(span, |&it| it == Some(seat))
    }

    /// Whether there is any sound in `span` that `other` lacks.
    pub fn sounds_beyond(&self, other: &Reading, span: Range<f64>) -> bool {
        let own = self
            .reading
            .sounds
            .iter()
            .map(|it| it.start.max(span.start)..it.end.min(span.end));
        let beyond =
            own.map(|it| (it.end - it.start).max(0.0) - Heard::overlap(&other.sounds, &it));
        beyond.sum::<f64>() >= SHORTEST_SOUND
    }

    /// With no speaker, an output of no known use that changes in `span` may be one.
    pub fn fail_for_silence(
        &self,
        findings: &mut Findings,
        part: Part,
        expected: &str,
        span: Range<f64>,
    ) {
        let Session {
            panel,
            wiring,
            layout,
            ..
        } = self.session;
        let (views, marks) = (&self.reading.record.views, layout.marks.cells());
        let suspects = (0..panel.cells.len()).filter_map(|cell| {
            let connection = wiring.of_port(panel.port_text(cell, views.at(0.0))?.0)?;
            let is_unknown = matches!(connection.part, BoardPart::Led { .. })
                && connection.basis == Basis::Width;
            let moves = views
                .map(|it| it[cell])
                .first_change(span.start - 2.0 * self.session.glance..span.end)
                .is_some();
            let is_wire = connection.port.width == 1 && !marks.contains(&cell);
            (is_unknown && is_wire && moves).then_some(&connection.port.name)
        });
        let suspects = list(suspects);
        let names = list(panel.speakers.iter().map(|it| &it.1.port.name));
        let at = span.end.min(span.start + self.session.response());
        if !names.is_empty() {
            self.fail(
                findings,
                part,
                expected,
                at,
                &format!("{names} made no sound"),
            );
        } else if suspects.is_empty() {
            self.fail(findings, part, expected, at, "it has no speaker");
        } else {
            findings.doubt(
                &[part],
                &format!("no output is named as a speaker. Is there one among {suspects}?"),
            );
        }
    }
}
