//! Seeded random play: bouncing contestants, noise, and a host who presses everything.

mod contest;
mod nim;
mod player;
mod transcript;

pub use contest::random_contest;
pub use nim::{GAME_BEATS, random_nim};
use parlor_hdl::spec::panel::OptionSwitch;
use parlor_hdl::spec::time::{Cycles, Timing};
pub use player::Script;
use player::{Player, SWITCH};
pub use transcript::{assert_every_contest_rule_was_reached, assert_nim_was_reached};

pub const OPTIONS: [OptionSwitch; 4] = [
    OptionSwitch::SeatsFromOne,
    OptionSwitch::Mute,
    OptionSwitch::ButtonCheck,
    OptionSwitch::NimJudge,
];

/// Questions until `length` has passed. A question can wait whole seconds if `length` has room.
pub fn random_play(seed: u64, timing: Timing, length: Cycles) -> Script {
    let mut player = Player::new(seed, timing);
    // Every other question has an option on, so that even a short run tries them all.
    let mut options = OPTIONS.into_iter().cycle();
    while player.now < length {
        player.question(length / 4);
        let from = player.now;
        player.question(length / 4);
        let option = options.next().unwrap();
        player.flip(SWITCH + option as u32, from, player.now - from);
    }
    player.script(length)
}
