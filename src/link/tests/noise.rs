//! A bad cable.

use parlor_hdl::spec::link::END;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub struct Noise {
    random: ChaCha8Rng,
    /// The share of frames that come to harm.
    share: f64,
    pub harmed: usize,
}

impl Noise {
    pub fn new(seed: u64, share: f64) -> Self {
        Self {
            random: ChaCha8Rng::seed_from_u64(seed),
            share,
            harmed: 0,
        }
    }

    /// Loses, corrupts, cuts or pads some of the frames in `bytes`.
    pub fn spoil(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut spoilt = Vec::new();
        for frame in bytes.split_inclusive(|&byte| byte == END) {
            let mut frame = frame.to_vec();
            if frame.len() > 1 && self.random.random_bool(self.share) {
                self.harmed += 1;
                let place = self.random.random_range(0..frame.len());
                match self.random.random_range(0..4) {
                    0 => frame.clear(),
                    1 => frame[place] ^= 1 << self.random.random_range(0..8),
                    2 => frame.truncate(place),
                    _ => _ = frame.splice(place..place, self.random.random::<[u8; 7]>()),
                }
            }
            spoilt.extend(frame);
        }
        spoilt
    }
}
