//! Tells a judge's input from plain heaps, by how the numbers lie in their lines. One line is
//! always heaps.

use std::io::BufRead;
use std::iter;
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use parlor_support::text::numbers::Input;

use super::cases::{Form, MOST_HEAPS};
use super::family::Progress;
use super::judge::Judge;
use super::rules::Rules;

pub enum Reading {
    Heaps(Vec<u64>),
    /// With whether the first player wins each.
    Cases(Form, Vec<bool>),
}

pub struct Lines {
    pub numbers: Vec<u64>,
    /// Where each line that has a number begins, and then where the last ends.
    bounds: Vec<u32>,
}

/// Each case's heaps, by their places among the numbers.
type Cases = Vec<Range<usize>>;

impl Lines {
    pub fn read(source: impl BufRead) -> Result<Self> {
        let (mut input, mut line) = (Input::new(source), 0);
        let (mut numbers, mut bounds) = (Vec::new(), Vec::new());
        let place = |numbers: &[u64]| format!("heap {}", numbers.len() + 1);
        while let Some(number) = input.number().with_context(|| place(&numbers))? {
            ensure!(
                numbers.len() < MOST_HEAPS,
                "line {}: the limit is {MOST_HEAPS} heaps; a judge's input may be longer with \
                 --cases or --until-zero",
                input.line()
            );
            if input.line() != line {
                line = input.line();
                bounds.push(numbers.len() as u32);
            }
            numbers.push(number);
        }
        bounds.push(numbers.len() as u32);
        Ok(Self { numbers, bounds })
    }

    /// Fails where two readings fit and disagree, or a judge's form is begun and not kept.
    pub fn settle(self, rules: Rules, misere: bool, progress: Progress) -> Result<Reading> {
        let forms = self.forms();
        if forms.is_empty() {
            ensure!(
                !self.is_count_then_heaps(0) && !self.is_count_then_heaps(1),
                "the input begins like a judge's, but its counts do not fit the rest; name its \
                 form with --cases, --one-case or --until-zero, or say --heaps"
            );
            return Ok(Reading::Heaps(self.numbers));
        }
        let plain = self
            .could_be_heaps()
            .then(|| Vec::from_iter(iter::once(0..self.numbers.len())));
        let readings = plain.map(|all| (None, all)).into_iter();
        let readings = readings.chain(forms.into_iter().map(|(form, cases)| (Some(form), cases)));

        // A reading that the game has no answer to, such as three heaps in Wythoff's, does not fit.
        let (mut judge, mut answers, mut first_error) =
            (Judge::new(rules, misere)?, Vec::new(), None);
        for (form, cases) in readings {
            let verdicts = cases
                .into_iter()
                .map(|case| judge.first_wins(&self.numbers[case], progress));
            match verdicts.collect::<Result<Vec<_>>>() {
                Ok(verdicts) => answers.push((form, verdicts)),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        if answers.windows(2).any(|pair| pair[0].1 != pair[1].1) {
            let options = answers.iter().map(|(form, _)| match form {
                Some(form) => format!("\n  {:<13} {}", form.option(), form.description()),
                None => format!("\n  {:<13} every number is a heap", "--heaps"),
            });
            bail!(
                "the input has more than one reading, and their answers differ; say which:{}",
                String::from_iter(options)
            );
        }
        match (answers.into_iter().next(), first_error) {
            (Some((Some(form), verdicts)), _) => Ok(Reading::Cases(form, verdicts)),
            (None, Some(error)) => Err(error),
            _ => Ok(Reading::Heaps(self.numbers)),
        }
    }

    fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Empty past the end.
    fn line(&self, index: usize) -> &[u64] {
        match self.bounds.get(index..index + 2) {
            Some(&[start, end]) => &self.numbers[start as usize..end as usize],
            _ => &[],
        }
    }

    fn is_a_column(&self) -> bool {
        self.count() == self.numbers.len()
    }

    /// Nobody who lists heaps puts one by itself, and several on another line.
    fn could_be_heaps(&self) -> bool {
        self.is_a_column() || self.line(0).len() > 1 && self.line(self.count() - 1) != [0]
    }

    /// Whether the input begins with `index` lone numbers, a count, and a line of that many.
    fn is_count_then_heaps(&self, index: usize) -> bool {
        let heaps = self.line(index + 1).len() as u64;
        heaps > 1 && self.line(index) == [heaps] && self.line(0).len() == 1
    }

    /// Whether all have their heaps below their counts, or all beside them.
    fn are_laid_out_alike(&self, cases: &Cases) -> bool {
        let is_below =
            |case: &Range<usize>| self.bounds.binary_search(&(case.start as u32)).is_ok();
        (cases.iter()).all(|case| is_below(case) == is_below(&cases[0]))
    }

    fn forms(&self) -> Vec<(Form, Cases)> {
        if self.count() < 2 {
            return Vec::new();
        }
        let mut forms = Vec::new();
        let (counted, end) = self.cases_from(1, true);
        if end == self.count() && self.line(0) == [counted.len() as u64] {
            forms.push((Form::Counted, counted));
        }
        let (cases, end) = self.cases_from(0, false);
        match (cases.len(), self.count() - end) {
            (1, 0) => forms.push((Form::OneCase, cases)),
            (1.., 1) if self.line(end) == [0] => forms.push((Form::UntilZero, cases)),
            // With no 0 to end them, too many other inputs would fit by chance.
            (2.., 0) if !self.is_a_column() && self.are_laid_out_alike(&cases) => {
                forms.push((Form::UntilZero, cases));
            }
            _ => {}
        }
        forms
    }

    /// The cases from a line on, and the line at which they stop.
    fn cases_from(&self, mut line: usize, may_be_empty: bool) -> (Cases, usize) {
        let mut cases = Vec::new();
        while let Some((heaps, next)) = self.case_at(line) {
            if heaps.is_empty() && !may_be_empty {
                break;
            }
            cases.push(heaps);
            line = next;
        }
        (cases, line)
    }

    /// A count with its heaps on the same line, or on the next ones, all but the last of one length.
    fn case_at(&self, line: usize) -> Option<(Range<usize>, usize)> {
        let (&count, beside) = self.line(line).split_first()?;
        let (count, start) = (usize::try_from(count).ok()?, self.bounds[line] as usize + 1);
        let (mut found, mut next) = (beside.len(), line + 1);
        let width = self.line(next).len();
        while beside.is_empty() && found < count {
            let length = self.line(next).len();
            if length == 0 || length != width.min(count - found) {
                return None;
            }
            (found, next) = (found + length, next + 1);
        }
        (found == count).then_some((start..start + found, next))
    }
}
