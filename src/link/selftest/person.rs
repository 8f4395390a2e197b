//! The person at the board, and what they are asked.

use std::fmt;

use parlor_hdl::spec::glyph::POINT;
use parlor_simulator::trace::decoder::Readout;

use super::control::{Control, names};

pub trait Person {
    fn tell(&mut self, text: &str);

    fn ask(&mut self, prompt: &Prompt);

    /// Their next reply to the last prompt, if there is one yet. It never waits.
    fn reply(&mut self) -> Option<Reply>;

    /// They have pressed Ctrl-C.
    fn has_interrupted(&self) -> bool;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Typed(String),
    /// They moved a contact of the virtual board.
    Acted,
    /// Why no more replies will come.
    Ended(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    Press(Control),
    /// A seat that is known to work, since some steps need a winner.
    Buzz(Control),
    Release(Vec<Control>),
    LeaveOtherModes,
    Unmute,
    Lamp(u8),
    WhichLamps,
    Digits(Readout),
    /// It takes no reply. `Tones` follows.
    Listen,
    Tones,
}

impl Prompt {
    /// It is answered at the board, and not in words.
    pub fn wants_action(&self) -> bool {
        !matches!(
            self,
            Self::Lamp(_) | Self::WhichLamps | Self::Digits(_) | Self::Tones
        )
    }
}

impl fmt::Display for Prompt {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const NOTHING: &str = "[Enter if nothing happens, s to skip]";
        const STUCK: &str = "[Enter if you have, and this stays]";
        const CONFIRM: &str = "[y, n, s to skip]";
        match self {
            Self::Press(control) => {
                let (or, place) = (control.signal().map_or("", |_| "or "), control.on_shield());
                write!(out, "Press {control} ({or}{place}). {NOTHING}")
            }
            Self::Buzz(seat) => {
                write!(out, "The next step needs a winner: press {seat}. {NOTHING}")
            }
            Self::Release(controls) => write!(
                out,
                "Still closed: {}. Let go, or flip the switch back. {STUCK}",
                names(controls)
            ),
            Self::LeaveOtherModes => write!(
                out,
                "Nim or the button check is on. Turn off switches 21 to 23, the three leftmost. \
                 {STUCK}"
            ),
            Self::Unmute => write!(
                out,
                "Mute is on. Turn off switch 20, the fourth from the left. [s to skip the tones]"
            ),
            Self::Lamp(seat) => write!(out, "Is lamp {seat} lit, and no other? {CONFIRM}"),
            Self::WhichLamps => write!(out, "Which are lit? [numbers from 0 to 7, or none]"),
            Self::Digits(picture) => write!(
                out,
                "{}\nDoes the display show exactly this, with the point? {CONFIRM}",
                draw(*picture)
            ),
            Self::Listen => write!(out, "Listen to the speaker."),
            Self::Tones => write!(
                out,
                "Did you hear a short beep, and then a longer, lower tone? {CONFIRM}"
            ),
        }
    }
}

/// Three lines, with each digit in a box so that a dark one keeps its place.
pub fn draw(picture: Readout) -> String {
    const ROWS: [[(u8, char); 4]; 3] = [
        [(0, ' '), (0x01, '_'), (0, ' '), (0, ' ')],
        [(0x20, '|'), (0x40, '_'), (0x02, '|'), (0, ' ')],
        [(0x10, '|'), (0x08, '_'), (0x04, '|'), (POINT, '.')],
    ];
    let rows = ROWS.map(|row| {
        let digits = picture.0.map(|segments| {
            String::from_iter(row.map(|(bit, mark)| if segments & bit != 0 { mark } else { ' ' }))
        });
        format!("    [ {}]", digits.join("] [ "))
    });
    rows.join("\n")
}
