//! When a person hears the speaker, whatever its pitch.

use std::ops::Range;

/// In seconds: half a period of the lowest tone.
const LONGEST_HALF_PERIOD: f64 = 0.03;
/// Fewer are a click.
const FEWEST_EDGES: u32 = 4;
/// A shorter rest does not end a sound.
const LONGEST_REST: f64 = 0.15;

#[derive(Default)]
pub struct SoundDetector {
    /// The speaker sounds for as long as its pin is high.
    is_active_buzzer: bool,
    is_high: bool,
    /// The edges that have followed each other closely, and their number.
    burst: (Range<f64>, u32),
    pub sounds: Vec<Range<f64>>,
    /// The pin has been high for long enough to sound an active buzzer.
    pub was_held_high: bool,
}

impl SoundDetector {
    pub fn new(is_active_buzzer: bool) -> Self {
        Self {
            is_active_buzzer,
            ..Self::default()
        }
    }

    /// The pin is at this level from `at`. Call it for a change, and at the end.
    pub fn listen(&mut self, at: f64, is_high: bool) {
        let (burst, edges) = &mut self.burst;
        let held = burst.end..at;
        let is_close = at - burst.end <= LONGEST_HALF_PERIOD;
        let was_high = std::mem::replace(&mut self.is_high, is_high);
        if was_high != is_high {
            (burst.start, *edges) = if is_close && *edges > 0 {
                (burst.start, edges.saturating_add(1))
            } else {
                (at, 1)
            };
            burst.end = at;
        }
        self.was_held_high |= was_high && !is_close;
        if self.is_active_buzzer && was_high {
            self.hear(held);
        } else if self.burst.1 >= FEWEST_EDGES {
            self.hear(self.burst.0.clone());
        }
    }

    fn hear(&mut self, sound: Range<f64>) {
        match self.sounds.last_mut() {
            Some(last) if sound.start - last.end <= LONGEST_REST => {
                last.end = last.end.max(sound.end)
            }
            _ => self.sounds.push(sound),
        }
    }
}
