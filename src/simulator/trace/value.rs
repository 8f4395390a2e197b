//! The value of one signal at one moment, and how a person reads it.

use std::fmt;

use parlor_hdl::spec::panel::{Button, SEATS};

use super::InnerSignal;
use super::decoder::Readout;
use super::timeline::{Moment, Sound};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Bits {
        bits: u32,
        width: u32,
    },
    /// A bit for each seat.
    Seats(u8),
    /// A state's number and name.
    State(u32, &'static str),
    Display(Readout),
    Sound(Sound),
}

/// Reads one signal from a moment.
pub type Reader = Box<dyn Fn(&Moment) -> Value + Send>;

impl Value {
    pub fn wire(high: bool) -> Self {
        Self::bus(high, 1)
    }

    pub fn bus(bits: impl Into<u32>, width: usize) -> Self {
        Self::Bits {
            bits: bits.into(),
            width: width as u32,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Bits { bits, width } => {
                let digits = width.div_ceil(4) as usize;
                write!(out, "{bits:0digits$X}")
            }
            Self::Seats(seats) => {
                let names: Vec<String> = (0..SEATS)
                    .filter(|seat| seats >> seat & 1 == 1)
                    .map(|seat| format!("S{seat}"))
                    .collect();
                write!(out, "{}", names.join(" "))
            }
            Self::State(_, name) => write!(out, "{name}"),
            Self::Display(readout) => match readout.to_string().trim_start() {
                "" => write!(out, "dark"),
                text => write!(out, "{text}"),
            },
            Self::Sound(sound) => write!(out, "{sound}"),
        }
    }
}

pub fn is_pressed(moment: &Moment, button: Button) -> bool {
    moment.inputs.buttons >> button as u8 & 1 == 1
}

/// Reads `inner_signal`, which is number `index` in its engine's list.
pub fn inner_signal_reader(index: usize, inner_signal: &'static InnerSignal) -> Reader {
    Box::new(move |moment| {
        let value = moment.inner_signals[index];
        if inner_signal.states.is_empty() {
            Value::bus(value, inner_signal.width as usize)
        } else {
            Value::State(
                value,
                inner_signal.states.get(value as usize).unwrap_or(&"?"),
            )
        }
    })
}
