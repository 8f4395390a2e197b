//! A random player, whose presses, bounces and noise become a script.

use std::collections::BTreeMap;

use parlor_hdl::spec::panel::Inputs;
use parlor_hdl::spec::time::{Cycles, Timing};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The inputs from each listed cycle on, in time order. The last entry ends the run.
pub type Script = Vec<(Cycles, Inputs)>;

// Every input as one bit of a word.
pub const SEAT: u32 = 0;
pub const CLEAR: u32 = 8;
pub const START: u32 = 9;
const RESET: u32 = 10;
pub const BUTTON: u32 = 11;
pub const SWITCH: u32 = 16;
const PANEL_INPUTS: u32 = 40;
pub const SERIAL: u32 = 40;

pub struct Player {
    pub random: ChaCha8Rng,
    pub timing: Timing,
    pub now: Cycles,
    toggles: BTreeMap<Cycles, u64>,
}

impl Player {
    pub fn new(seed: u64, timing: Timing) -> Self {
        Self {
            random: ChaCha8Rng::seed_from_u64(seed),
            timing,
            now: 3 * timing.tick,
            toggles: BTreeMap::new(),
        }
    }

    pub fn flip(&mut self, input: u32, from: Cycles, length: Cycles) {
        for at in [from, from + length] {
            *self.toggles.entry(at).or_default() ^= 1 << input;
        }
    }

    /// Closes `input` for good at `at`, after some bounce. Some closures miss the filter by a cycle.
    pub fn press(&mut self, input: u32, at: Cycles) {
        let filter = self.timing.contact_filter;
        let mut bounce = at;
        for _ in 0..self.random.random_range(0..4) {
            let length = self.random.random_range(1..filter);
            bounce = bounce.saturating_sub(length + self.random.random_range(1..filter));
            self.flip(input, bounce, length);
        }
        let length = match self.random.random_range(0..8) {
            0 => filter - 1,
            1 => filter,
            2 => self.random.random_range(filter..60 * self.timing.tick),
            _ => self.random.random_range(filter..4 * filter),
        };
        self.flip(input, at, length);
    }

    pub fn race(&mut self, at: Cycles) {
        for _ in 0..self.random.random_range(1..5) {
            let bank = if self.random.random_ratio(1, 5) {
                SWITCH
            } else {
                SEAT
            };
            let seat = bank + self.random.random_range(0..8);
            let lag = self.random.random_range(0..3);
            self.press(seat, at + lag - 1);
        }
    }

    pub fn pause(&mut self, most_ticks: u64) {
        self.now += self.random.random_range(2..most_ticks * self.timing.tick);
    }

    pub fn host(&mut self, wired: u32, button: u32) {
        let input = if self.random.random_ratio(1, 4) {
            BUTTON + button
        } else {
            wired
        };
        self.press(input, self.now);
    }

    pub fn meddle(&mut self) {
        let tick = self.timing.tick;
        match self.random.random_range(0..12) {
            0..4 => {
                let button = BUTTON + [0, 1, 2, 4][self.random.random_range(0..4)];
                self.press(button, self.now);
            }
            4..8 => {
                let switch = SWITCH + self.random.random_range(8..24);
                let length = self.random.random_range(tick..90 * tick);
                self.flip(switch, self.now, length);
            }
            8 => self.race(self.now),
            9 if self.random.random() => self.press(RESET, self.now),
            _ => {}
        }
        for _ in 0..6 {
            let input = self.random.random_range(0..PANEL_INPUTS);
            let at = self.now + self.random.random_range(0..20 * tick);
            let length = self.random.random_range(1..self.timing.contact_filter);
            self.flip(input, at, length);
        }
    }

    pub fn question(&mut self, longest_wait: Cycles) {
        self.meddle();
        self.pause(6);
        self.host(START, 1);
        let started = self.now;
        let seconds = (longest_wait / self.timing.second).min(32);
        self.now += match self.random.random_range(0..6) {
            0 => 0,
            1 if seconds >= 30 => 30 * self.timing.second,
            2 | 3 if seconds > 0 => self.random.random_range(1..=seconds) * self.timing.second,
            _ => self.random.random_range(1..20 * self.timing.tick),
        };
        self.race(self.now);
        self.meddle();
        self.pause(24);
        self.now = self.now.max(started + 34 * self.timing.tick);
        self.host(CLEAR, 3);
        self.pause(6);
    }

    pub fn script(mut self, length: Cycles) -> Script {
        self.toggles.entry(length).or_default();
        let mut word = 0;
        let script = self.toggles.range(..=length).map(|(&at, toggled)| {
            word ^= toggled;
            let inputs = Inputs {
                seats: (word >> SEAT) as u8,
                clear: word >> CLEAR & 1 == 1,
                start: word >> START & 1 == 1,
                reset: word >> RESET & 1 == 1,
                buttons: (word >> BUTTON) as u8 & 0x1f,
                serial_space: word >> SERIAL & 1 == 1,
                switches: (word >> SWITCH) as u32 & 0xff_ffff,
            };
            (at, inputs)
        });
        script.collect()
    }
}
