//! What can be seen or heard at the output pins.

use std::fmt::{self, Write};

use parlor_hdl::spec::glyph;
use parlor_hdl::spec::panel::DIGITS;
use parlor_hdl::spec::time::Cycles;

/// The segments of each digit, from left to right. It prints as its text, such as `3. 28`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Readout(pub [u8; DIGITS]);

impl fmt::Display for Readout {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for segments in self.0 {
            out.write_char(glyph::read(segments))?;
            if segments & glyph::POINT != 0 {
                out.write_char('.')?;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    /// The pitch, or none for a click too short to have one.
    pub hertz: Option<u32>,
    /// From the first edge to the last.
    pub length: Cycles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Display(Readout),
    Lamps(u8),
    Leds(u32),
    Tone(Tone),
}

/// A change, and the cycle at which it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Observation {
    pub at: Cycles,
    pub change: Change,
}
