//! Joins the scanned digits into pictures.

use std::time::Duration;

use parlor_hdl::spec::panel::{DIGITS, Outputs};
use parlor_hdl::spec::time::{Cycles, cycles};

use super::observation::{Change, Observation, Readout};

/// How long a digit is still seen after it goes dark: a frame at the slowest allowed refresh.
const PERSISTENCE: Cycles = cycles(Duration::from_millis(5));

#[derive(Default)]
pub struct DisplayDecoder {
    /// What each digit showed last. While a change is being scanned, it is part old, part new.
    afterimage: Readout,
    lit: [bool; DIGITS],
    fades_at: [Option<Cycles>; DIGITS],
    unsettled: Option<Unsettled>,
    settled: Readout,
}

#[derive(Clone, Copy)]
struct Unsettled {
    since: Cycles,
    until: Cycles,
}

impl DisplayDecoder {
    pub fn picture(&self) -> Readout {
        self.settled
    }

    pub fn unsettled_since(&self) -> Option<Cycles> {
        self.unsettled.map(|unsettled| unsettled.since)
    }

    pub fn look(&mut self, at: Cycles, outputs: Outputs) {
        for place in 0..DIGITS {
            let lit = outputs.digits >> (DIGITS - 1 - place) & 1 == 1;
            if lit {
                self.fades_at[place] = None;
                self.paint(at, place, outputs.segments);
            } else if self.lit[place] {
                self.fades_at[place] = Some(at + PERSISTENCE);
            }
            self.lit[place] = lit;
        }
    }

    fn paint(&mut self, at: Cycles, place: usize, segments: u8) {
        if self.afterimage.0[place] != segments {
            self.afterimage.0[place] = segments;
            self.unsettled = Some(Unsettled {
                since: self.unsettled.map_or(at, |unsettled| unsettled.since),
                until: at + PERSISTENCE,
            });
        }
    }

    pub fn wait_until(&mut self, at: Cycles, seen: &mut Vec<Observation>) {
        while let Some((fades_at, place)) = self.next_fade().filter(|&(when, _)| when < at) {
            self.settle(fades_at, seen);
            self.fades_at[place] = None;
            self.paint(fades_at, place, 0);
        }
        self.settle(at, seen);
    }

    fn next_fade(&self) -> Option<(Cycles, usize)> {
        (0..DIGITS)
            .filter_map(|place| Some((self.fades_at[place]?, place)))
            .min()
    }

    fn settle(&mut self, at: Cycles, seen: &mut Vec<Observation>) {
        if let Some(unsettled) = self.unsettled.take_if(|unsettled| unsettled.until <= at)
            && self.settled != self.afterimage
        {
            self.settled = self.afterimage;
            seen.push(Observation {
                at: unsettled.since,
                change: Change::Display(self.settled),
            });
        }
    }
}
