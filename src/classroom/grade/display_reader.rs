//! What a person sees on a scanned display, whatever its rate, order and blanking.
//!
//! Time is in half-cycles. It takes glances, each a scan or more long. In a glance, a digit has
//! the shape that it was lit with for longest, and what two glances in a row agree on is seen.

use parlor_hdl::spec::glyph::POINT;

use super::readout::Readout;

#[derive(Default)]
pub struct DisplayReader {
    glance: u64,
    /// Up to when the exposures have been counted.
    now: u64,
    digits: u8,
    segments: u8,
    /// For each digit, how long it has had each shape in this glance.
    exposures: [Vec<(u8, u64)>; 4],
    last_glance: Readout,
    /// Each readout, and since when.
    pub views: Vec<(u64, Readout)>,
    /// When the rightmost digit's last turn began.
    last_turn: Option<u64>,
    /// The longest time from one of its turns to the next.
    pub scan: u64,
    /// How often one lit digit gave way to another shape with no darkness between.
    pub abrupt_changes: u64,
}

impl DisplayReader {
    pub fn new(glance: u64) -> Self {
        Self {
            glance: glance.max(1),
            views: vec![(0, Readout::default())],
            ..Self::default()
        }
    }

    pub fn watch(&mut self, at: u64, digits: u8, segments: u8) {
        self.advance(at);
        let segments = segments & !POINT;
        let all_lit = [digits, segments, self.digits, self.segments]
            .iter()
            .all(|&lines| lines != 0);
        self.abrupt_changes += u64::from(all_lit && digits != self.digits);
        if digits & !self.digits & 1 == 1 {
            self.scan = self.scan.max(at - self.last_turn.replace(at).unwrap_or(at));
        }
        (self.digits, self.segments) = (digits, segments);
    }

    pub fn advance(&mut self, to: u64) {
        while self.now < to {
            let glance_end = (self.now / self.glance + 1) * self.glance;
            let span = glance_end.min(to) - self.now;
            for (digit, exposures) in self.exposures.iter_mut().enumerate() {
                if self.digits >> digit & 1 == 1 {
                    match exposures
                        .iter_mut()
                        .find(|(shape, _)| *shape == self.segments)
                    {
                        Some((_, time)) => *time += span,
                        None => exposures.push((self.segments, span)),
                    }
                }
            }
            self.now += span;
            if self.now == glance_end {
                self.end_glance();
            }
        }
    }

    pub fn seen(&self) -> Readout {
        self.views
            .last()
            .map(|&(_, readout)| readout)
            .unwrap_or_default()
    }

    pub fn forget_scans(&mut self) {
        (self.last_turn, self.scan) = (None, 0);
    }

    fn end_glance(&mut self) {
        let exposures = std::mem::take(&mut self.exposures);
        let strongest = exposures.each_ref().map(|shapes| {
            let lit = shapes.iter().filter(|(shape, _)| *shape != 0);
            lit.max_by_key(|(_, time)| time)
                .copied()
                .unwrap_or_default()
        });
        let brightest = strongest.iter().map(|&(_, time)| time).max().unwrap_or(0);
        let readout = Readout(std::array::from_fn(|digit| {
            let (shape, time) = strongest[digit];
            let dark = exposures[digit]
                .iter()
                .find(|(shape, _)| *shape == 0)
                .map_or(0, |&(_, time)| time);
            // A neighbour's ghost on a blank digit is both fainter than the rest and mostly dark.
            let is_lit = 10 * time > 6 * brightest || (time > dark && 5 * time >= brightest);
            if is_lit { shape } else { 0 }
        }));
        if readout == self.last_glance && readout != self.seen() {
            self.views
                .push((self.now.saturating_sub(2 * self.glance), readout));
        }
        self.last_glance = readout;
    }
}
