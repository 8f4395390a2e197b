//! Which digits or bits are the seconds: those that count down.

use std::collections::BTreeSet;
use std::ops::Range;

use itertools::Itertools;
use parlor_lab::wiring::{Level, segments};

use crate::record::Timeline;
use crate::senses::{Cell, Panel, Readout};

/// What comes back within this time was blinking.
pub const LONGEST_BLINK: f64 = 1.05;
/// So many steps in a row are no chance.
const FEWEST_STEPS: usize = 3;
/// What it is worth, in steps, to show the exercise's limit.
const WORTH_OF_THE_LIMIT: usize = 3;
const USUAL_STEP: Range<f64> = 0.45..2.2;
const WIDEST_COUNT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Time {
    Dark,
    Seconds(u32),
    /// With the ones and the tens as they are.
    Garbled(u64, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Digit(usize),
    Bits {
        cell: usize,
        shift: usize,
        width: usize,
        is_inverted: bool,
    },
    /// So many lamps of a row are lit.
    Bar {
        cell: usize,
        lit: Level,
        width: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timer {
    ones: Field,
    tens: Option<Field>,
}

impl Time {
    pub fn seconds(self) -> Option<u32> {
        match self {
            Self::Seconds(seconds) => Some(seconds),
            _ => None,
        }
    }
}

/// With no blinks.
pub fn steadied(times: Timeline<Time>) -> Timeline<Time> {
    times.bridged(LONGEST_BLINK, |_, own, _| *own == Time::Dark)
}

impl Field {
    fn cell(self) -> usize {
        let (Self::Digit(cell) | Self::Bits { cell, .. } | Self::Bar { cell, .. }) = self;
        cell
    }

    fn raw(self, readout: &Readout) -> u64 {
        match self {
            Self::Digit(cell) => readout[cell],
            Self::Bar { cell, lit, width } => (lit.matches(readout[cell]) << (64 - width))
                .count_ones()
                .into(),
            Self::Bits {
                cell,
                shift,
                width,
                is_inverted,
            } => {
                (if is_inverted {
                    !readout[cell]
                } else {
                    readout[cell]
                }) >> shift
                    & ((1 << width) - 1)
            }
        }
    }

    fn number(self, readout: &Readout) -> Option<u32> {
        match self {
            Self::Digit(cell) => segments::digit(readout[cell] as u8).map(u32::from),
            _ => Some(self.raw(readout) as u32),
        }
    }

    /// Whether it could be one place of a decimal number.
    fn is_decimal(self) -> bool {
        !matches!(self, Self::Bits { width: 5.., .. } | Self::Bar { .. })
    }

    fn all_of(panel: &Panel) -> Vec<Self> {
        let each = panel.cells.iter().enumerate().flat_map(|(cell, kind)| {
            let Cell::Port { width, lamps, .. } = *kind else {
                return vec![Self::Digit(cell)];
            };
            let nibbles = (0..width)
                .step_by(4)
                .map(|shift| (shift, 4.min(width - shift)));
            let spans = [(0, width.min(WIDEST_COUNT))]
                .into_iter()
                .chain(nibbles)
                .unique();
            let levels = &[false, true][..if lamps.is_some() { 2 } else { 1 }];
            let fields = spans.filter(|it| it.1 > 1).cartesian_product(levels);
            let fields = fields.map(|((shift, width), &is_inverted)| Self::Bits {
                cell,
                shift,
                width,
                is_inverted,
            });
            let bars = [Level::High, Level::Low].map(|lit| Self::Bar { cell, lit, width });
            Vec::from_iter(fields.chain(bars.into_iter().filter(|_| lamps.is_some() && width > 4)))
        });
        each.collect()
    }
}

impl Timer {
    /// The one that takes the most steps down, or with `by` 1 up, in `span`.
    pub fn find(
        panel: &Panel,
        views: &Timeline<Readout>,
        span: Range<f64>,
        limit: u32,
        by: i32,
    ) -> Option<Self> {
        let fields = Field::all_of(panel);
        let moves = |field: &&Field| {
            views
                .map(|it| field.raw(it))
                .first_change(span.clone())
                .is_some()
        };
        let timers = fields.iter().filter(moves).flat_map(|&ones| {
            let is_kin = move |tens: &&Field| match (ones, **tens) {
                (Field::Digit(_), Field::Digit(_)) => true,
                (
                    Field::Bits {
                        is_inverted: one, ..
                    },
                    Field::Bits { is_inverted, .. },
                ) => one == is_inverted,
                _ => false,
            };
            let tens = fields
                .iter()
                .filter(is_kin)
                .filter(move |&&it| it != ones && it.is_decimal() && ones.is_decimal());
            [None]
                .into_iter()
                .chain(tens.copied().map(Some))
                .map(move |tens| Self { ones, tens })
        });
        let ranked = timers.filter_map(|timer| {
            let times = steadied(views.map(|it| timer.read(it)));
            let shown = Vec::from_iter(
                times
                    .during(span.clone())
                    .map(|(at, it)| (at, it.seconds())),
            );
            let is_step = |pair: &[(f64, Option<u32>)]| {
                pair[1].1.is_some()
                    && pair[0].1.and_then(|it| it.checked_add_signed(by)) == pair[1].1
            };
            let steps = Vec::from_iter(shown.windows(2).map(is_step));
            let longest = steps.split(|it| !it).map(<[bool]>::len).max().unwrap_or(0);
            let lengths = shown
                .windows(2)
                .filter(|it| is_step(it))
                .map(|it| it[1].0 - it[0].0);
            let (count, usual) = (
                lengths.clone().count(),
                lengths.filter(|it| USUAL_STEP.contains(it)).count(),
            );
            let has_limit = shown.iter().take(3).any(|it| it.1 == Some(limit));
            let is_inverted = matches!(
                timer.ones,
                Field::Bits {
                    is_inverted: true,
                    ..
                } | Field::Bar { .. }
            );
            let is_sure = longest >= FEWEST_STEPS && !is_inverted
                || has_limit && longest >= FEWEST_STEPS.min(limit as usize);
            let is_digit = matches!(timer.ones, Field::Digit(_));
            let worth = count + if has_limit { WORTH_OF_THE_LIMIT } else { 0 };
            let apart = timer
                .tens
                .map_or(0, |it| 1 + it.cell().abs_diff(timer.ones.cell()));
            let rank = (
                usual >= FEWEST_STEPS,
                is_digit,
                worth,
                std::cmp::Reverse(apart),
            );
            is_sure.then_some((rank, timer))
        });
        ranked.rev().max_by_key(|it| it.0).map(|it| it.1)
    }

    /// A time under ten may have a tens digit all the same: one on its left that shows nothing else.
    pub fn widen(&mut self, is_nought: impl Fn(usize) -> bool) {
        if let (Field::Digit(ones @ 1..), None) = (self.ones, self.tens) {
            self.tens = Some(Field::Digit(ones - 1)).filter(|_| is_nought(ones - 1));
        }
    }

    /// A leading zero may be dark.
    pub fn read(&self, readout: &Readout) -> Time {
        let raw = (
            self.ones.raw(readout),
            self.tens.map_or(0, |it| it.raw(readout)),
        );
        let tens = self
            .tens
            .filter(|_| raw.1 != 0)
            .map_or(Some(0), |it| it.number(readout));
        let ones = self
            .ones
            .number(readout)
            .filter(|&it| it < 10 || self.tens.is_none());
        match ones.zip(tens) {
            Some((ones, tens)) => Time::Seconds(10 * tens + ones),
            None if raw == (0, 0) => Time::Dark,
            None => Time::Garbled(raw.0, raw.1),
        }
    }

    pub fn cells(&self) -> BTreeSet<usize> {
        self.tens
            .into_iter()
            .chain([self.ones])
            .map(Field::cell)
            .collect()
    }

    /// Whether the wiring puts its tens to the right of its ones.
    pub fn is_mirrored(&self) -> bool {
        matches!((self.tens, self.ones), (Some(Field::Digit(tens)), Field::Digit(ones)) if tens > ones)
    }
}
