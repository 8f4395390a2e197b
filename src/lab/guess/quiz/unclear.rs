//! Why no way was found to play a design.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unclear {
    NoKeys,
    Keypad,
    NoResponse,
    /// These inputs change the outputs, but nothing shows that they are the seats.
    NoLockout(String),
    /// Some of these seem to be the host's.
    MixedKeys(String),
    Oscillates,
    /// With the register that keeps it busy.
    TooSlow(Option<String>),
}

impl fmt::Display for Unclear {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoKeys => write!(to, "no two of its inputs look like seats' keys"),
            Self::Keypad => write!(
                to,
                "it seems to be worked from a scanned keypad, which cannot be played"
            ),
            Self::NoResponse => write!(
                to,
                "no key was seen to win, however the other inputs were set"
            ),
            Self::NoLockout(keys) => write!(
                to,
                "{keys} change its outputs, but do not shut each other out"
            ),
            Self::MixedKeys(keys) => write!(to, "{keys} do not all act alike"),
            Self::Oscillates => write!(to, "a loop in its logic never settles"),
            Self::TooSlow(Some(name)) => write!(to, "the register {name} never rests"),
            Self::TooSlow(None) => write!(to, "it never rests"),
        }
    }
}
