//! Seeded Nim: a game on the shield, while every query comes over a noisy serial line.

use parlor_hdl::spec::link::{Command, Query};
use parlor_hdl::spec::panel::{BUTTONS, Button, OptionSwitch};
use parlor_hdl::spec::time::{BEAT, Cycles, Timing, ticks};
use rand::Rng;

use super::contest::Host;
use super::player::{BUTTON, Player, SWITCH, Script};

/// How many [`random_nim`] puts.
pub const QUERIES: usize = 15;
const MISERE: u32 = SWITCH + 8;
const SINGLE_STEP: u32 = SWITCH + 10;
const MAX_TAKE_OF_FOUR: u32 = SWITCH + 14;
/// Long enough for a game.
pub const GAME_BEATS: u64 = 7000;

fn queries(random: &mut impl Rng) -> [Query; QUERIES] {
    let solve = |misere, max_take| Query::Solve { misere, max_take };
    let duplicate = |first, value| Query::Duplicate { first, value };
    [
        Query::LoadX(random.random()),
        solve(false, 0),
        solve(true, random.random_range(2..100)),
        solve(false, 255),
        solve(true, 1),
        Query::LoadY(random.random()),
        Query::SwapStep,
        Query::SwapStep,
        Query::SwapStep,
        Query::LoadY(0),
        Query::Stones { zeros: 1 },
        Query::Stones { zeros: 2 },
        duplicate(true, random.random()),
        duplicate(false, random.random()),
        duplicate(false, random.random()),
    ]
}

fn press(host: &mut Host, keys: &[Button]) {
    for &key in keys {
        host.tap(&[BUTTON + key as u32]);
    }
    host.rearm();
}

/// One move in single steps, and then `beats` more. For up to [`GAME_BEATS`] of them the player
/// follows the hints, and after that presses anything, under misère and Bash rules.
pub fn random_nim(seed: u64, timing: Timing, beats: u64) -> Script {
    let mut host = Host::new(Player::new(seed, timing));
    let (began, beat) = (host.player.now + timing.tick, ticks(BEAT) * timing.tick);
    host.player.now = began;
    for query in queries(&mut host.player.random) {
        host.send(Command::Nim(query));
        host.wait_bits(700);
    }
    let answered = host.player.now;

    host.player.now = began + beat;
    let [up, down, centre] = [Button::Up, Button::Down, Button::Start];
    press(&mut host, &[Button::Clear, Button::Rebound, down, up]);
    press(&mut host, &[up, centre]);
    press(&mut host, &[centre]);
    press(&mut host, &[centre]);
    let stepped = host.player.now;
    while host.player.now < stepped + beats.min(GAME_BEATS) * beat {
        press(&mut host, &[up, centre]);
        host.player.now += 50 * beat;
    }
    let hinted = host.player.now;
    while host.player.now < stepped + beats * beat {
        let key = host.player.random.random_range(0..BUTTONS as u32 + 2);
        let key = if key < BUTTONS as u32 {
            key
        } else {
            down as u32
        };
        host.tap(&[BUTTON + key]);
        host.player.pause(200);
    }

    let mut player = host.player;
    let end: Cycles = player.now.max(answered);
    player.flip(SWITCH + OptionSwitch::NimGame as u32, began, end - began);
    player.flip(SINGLE_STEP, began, stepped - began);
    player.flip(MISERE, hinted, end - hinted);
    player.flip(MAX_TAKE_OF_FOUR, hinted, end - hinted);
    player.script(end + beat)
}
