//! What a person would see and hear, worked out from the output pins alone.

mod display;
mod observation;
mod tone;

use parlor_hdl::spec::panel::Outputs;
use parlor_hdl::spec::time::Cycles;

use self::display::DisplayDecoder;
use self::tone::ToneDecoder;

pub use self::observation::{Change, Observation, Readout, Tone};

/// Watches the pins in constant memory. Everything starts dark and silent.
///
/// A change is reported once it is certain: lamps and LEDs when their cycle is over, the display
/// within 10 ms, and a tone when it has ended. So each kind comes in time order, but the kinds are
/// not in order among themselves; see [`reported_until`](Self::reported_until).
#[derive(Default)]
pub struct OutputDecoder {
    now: Cycles,
    /// The outputs during `now`, which a later sample of the same cycle may yet replace.
    present: Outputs,
    past: Outputs,
    display: DisplayDecoder,
    tone: ToneDecoder,
}

impl OutputDecoder {
    /// Takes the outputs from cycle `at` on, and returns the changes that are now certain.
    /// Samples come in time order; of several in one cycle, the last holds.
    pub fn watch(&mut self, at: Cycles, outputs: Outputs) -> Vec<Observation> {
        let seen = self.wait_until(at);
        self.present = outputs;
        seen
    }

    /// Lets time pass with the outputs as they are.
    pub fn wait_until(&mut self, at: Cycles) -> Vec<Observation> {
        let mut seen = Vec::new();
        if at > self.now {
            self.close_cycle(&mut seen);
            self.display.wait_until(at, &mut seen);
            self.tone.wait_until(at, &mut seen);
            self.now = at;
        }
        seen
    }

    /// Ends the watch at cycle `end`. A tone that still sounds is reported as far as it got.
    pub fn finish(&mut self, end: Cycles) -> Vec<Observation> {
        let mut seen = self.wait_until(end);
        self.close_cycle(&mut seen);
        seen.extend(self.tone.cut_off());
        seen
    }

    /// No change that began before this cycle is still to be reported.
    pub fn reported_until(&self) -> Cycles {
        let picture = self.display.unsettled_since();
        let sound = self.tone.sounding_since();
        picture.into_iter().chain(sound).fold(self.now, Cycles::min)
    }

    /// The last picture that held for a whole frame.
    pub fn display(&self) -> Readout {
        self.display.picture()
    }

    pub fn lamps(&self) -> u8 {
        self.present.lamps
    }

    pub fn leds(&self) -> u32 {
        self.present.leds
    }

    /// The tone that is sounding, as far as it has got.
    pub fn tone(&self) -> Option<Tone> {
        self.tone.tone()
    }

    fn close_cycle(&mut self, seen: &mut Vec<Observation>) {
        let (at, past, present) = (self.now, self.past, self.present);
        if present.lamps != past.lamps {
            let change = Change::Lamps(present.lamps);
            seen.push(Observation { at, change });
        }
        if present.leds != past.leds {
            let change = Change::Leds(present.leds);
            seen.push(Observation { at, change });
        }
        if present.speaker != past.speaker {
            self.tone.take_edge(at, seen);
        }
        self.display.look(at, present);
        self.past = present;
    }
}

#[cfg(test)]
mod tests;
