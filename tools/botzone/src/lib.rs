//! The part of parlor that a Botzone bot needs, at the same module paths. The tuning tool uses it too.

#[path = "../../../src/text/words.rs"]
mod text;

#[path = "../../../src/games"]
pub mod games {
    pub mod gomoku {
        pub mod botzone;
        pub mod engine;
        mod game;
        mod lines;
        mod point;
        mod rules;
        mod swap;

        pub use engine::{Analysis, Engine, Level, Limits, Score};
        pub use game::{Colour, Ending, Game};
        pub use point::Point;
        pub use rules::{Rule, Rules, Size};
    }
}
