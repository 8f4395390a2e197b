//! The scenarios that are built into the program.

pub struct Shipped {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! shipped {
    ($name:literal) => {
        Shipped {
            name: $name,
            text: include_str!(concat!("../../sim/scenarios/", $name, ".txt")),
        }
    };
}

/// The one that plays when none is named.
pub const DEFAULT: Shipped = shipped!("round");

pub const ALL: &[Shipped] = &[
    DEFAULT,
    shipped!("r1"),
    shipped!("r2"),
    shipped!("r3"),
    shipped!("r4"),
    shipped!("r5"),
    shipped!("r6"),
    shipped!("tie"),
    shipped!("false-start"),
    shipped!("noise"),
    shipped!("options"),
    shipped!("quiz-bowl"),
    shipped!("science-bowl"),
    shipped!("jeopardy"),
    shipped!("knowledge"),
    shipped!("teams"),
    shipped!("rebound"),
    shipped!("lockout"),
    shipped!("foul"),
    shipped!("pause"),
    shipped!("nim"),
    shipped!("nim-game"),
    shipped!("nim-steps"),
    shipped!("bash"),
    shipped!("stones"),
    shipped!("duplicate"),
    shipped!("swap"),
];

impl Shipped {
    /// The comment on its first line.
    pub fn summary(&self) -> &'static str {
        let first_line = self.text.lines().next().unwrap_or_default();
        first_line.trim_start_matches(['#', ' '])
    }
}
