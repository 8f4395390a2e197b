//! Persistence of vision: the share of the last moments for which each light was on.
//!
//! The moments are weighted by a Hann window, which hides blinking above 40 Hz and shows it below.

use std::collections::VecDeque;
use std::f64::consts::PI;

use parlor_netlist::Wave;

const WINDOW_SECONDS: f64 = 0.05;
const BINS: u64 = 20;
const GAMMA: f64 = 2.2;

/// How bright a light looks, from 0 to 100.
pub type Brightness = u8;

struct Bin {
    start: u64,
    ticks: u64,
    /// For each light, the ticks for which it was on.
    lit: Vec<u64>,
}

#[derive(Default)]
pub struct Eye {
    bins: VecDeque<Bin>,
    /// In ticks.
    window: u64,
}

impl Eye {
    /// Takes in `wave`, which ended at the tick `now`. A second on the wall is `pace` ticks.
    pub fn take(&mut self, wave: &Wave, now: u64, pace: f64, lights: impl Fn(&[u64]) -> Vec<bool>) {
        self.window = (pace * WINDOW_SECONDS) as u64;
        let (begun, oldest) = (now - wave.ticks(), now.saturating_sub(self.window));
        let length = (self.window / BINS).max(1);
        self.bins.retain(|bin| bin.start + bin.ticks > oldest);
        let mut at = begun.max(oldest);
        while at < now {
            if self.bins.back().is_none_or(|bin| bin.ticks >= length) {
                let (start, lit) = (at, vec![0; lights(wave.first()).len()]);
                self.bins.push_back(Bin {
                    start,
                    ticks: 0,
                    lit,
                });
            }
            let Some(bin) = self.bins.back_mut() else {
                break;
            };
            let end = now.min(at + length - bin.ticks);
            for (sample, ticks) in wave
                .slice(at - begun..end - begun)
                .iter()
                .flat_map(Wave::dwell)
            {
                for (lit, is_on) in bin.lit.iter_mut().zip(lights(&sample)) {
                    *lit += ticks * u64::from(is_on);
                }
            }
            bin.ticks += end - at;
            at = end;
        }
    }

    /// `None` if it has seen nothing, as when the clock is slower than the eye.
    pub fn shares(&self, now: u64) -> Option<Vec<f64>> {
        let mut shares = vec![0.0; self.bins.front()?.lit.len()];
        let mut whole = 0.0;
        for bin in &self.bins {
            let age = (now - bin.start) as f64 - bin.ticks as f64 / 2.0;
            let weight = (PI * (age / self.window as f64).min(1.0)).sin().powi(2);
            whole += weight * bin.ticks as f64;
            for (share, &lit) in shares.iter_mut().zip(&bin.lit) {
                *share += weight * lit as f64;
            }
        }
        (whole > 0.0).then(|| shares.iter().map(|share| share / whole).collect())
    }
}

/// A light that is on for a tenth of the time looks a third as bright.
pub fn brightness(share: f64) -> Brightness {
    (share.min(1.0).powf(1.0 / GAMMA) * 100.0).round() as Brightness
}

#[cfg(test)]
mod tests {
    use super::*;

    const PACE: u64 = 1_000_000;

    /// The least and the most brightness in a second's frames, of a light on for `percent` of each period.
    fn brightness_range(hertz: u64, percent: u64) -> (Brightness, Brightness) {
        let (period, frame) = (PACE / hertz, PACE / 30);
        let on = period * percent / 100;
        let hold = |level, ticks| (Wave::hold([level].into(), ticks), 1);
        let turn = Wave::of_parts(vec![hold(1, on), hold(0, period - on)]).unwrap();
        let (wave, mut eye) = (
            Wave::of_parts(vec![(turn, 2 * hertz)]).unwrap(),
            Eye::default(),
        );
        let mut seen = Vec::from_iter((1..=35).map(|count| {
            let now = count * frame;
            let piece = wave.slice(now - frame..now).unwrap();
            eye.take(&piece, now, PACE as f64, |sample| vec![sample[0] == 1]);
            assert!(eye.bins.len() as u64 <= BINS + 2);
            brightness(eye.shares(now).unwrap()[0])
        }));
        seen[5..].sort_unstable();
        (seen[5], seen[34])
    }

    #[test]
    fn fast_blinking_is_steady_and_slow_blinking_flickers() {
        for hertz in [60, 95, 190, 381, 1000] {
            let (least, most) = brightness_range(hertz, 25);
            assert!(least >= 51 && most <= 55, "{hertz} Hz: {least} to {most}");
        }
        for hertz in [7, 20] {
            let (least, most) = brightness_range(hertz, 25);
            assert!(most - least > 25, "{hertz} Hz: {least} to {most}");
        }
    }

    #[test]
    fn a_ghost_is_faint_and_not_dark() {
        assert_eq!(brightness_range(1000, 1), (12, 12));
    }
}
