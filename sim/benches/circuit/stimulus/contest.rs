//! Seeded contests, run from the shield and over a noisy serial line.

use parlor_hdl::spec::link::{Command, Progress, Restoration};
use parlor_hdl::spec::panel::{Button, PRESET_SWITCH, SEATS};
use parlor_hdl::spec::rules::{Early, Preset, Rules, Teams};
use parlor_hdl::spec::time::{Cycles, Timing};
use rand::Rng;
use rand::seq::SliceRandom;

use super::player::{BUTTON, CLEAR, Player, SEAT, SERIAL, START, SWITCH, Script};

/// A contact that has been open for this many ticks can be pressed again.
const REARM_TICKS: Cycles = 42;
const REBOUND: u32 = BUTTON + Button::Rebound as u32;
const UP: u32 = BUTTON + Button::Up as u32;

pub(super) struct Host {
    pub player: Player,
    tag: u8,
}

impl Host {
    pub fn new(player: Player) -> Self {
        Self { player, tag: 0 }
    }

    pub fn wait_bits(&mut self, bits: Cycles) {
        self.player.now += bits * self.player.timing.serial_bit;
    }

    fn transmit(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let spaces = u16::from(!byte) << 1 | 1;
            for bit in 0..10 {
                if spaces >> bit & 1 == 1 {
                    let player = &mut self.player;
                    player.flip(SERIAL, player.now, player.timing.serial_bit);
                }
                self.wait_bits(1);
            }
        }
    }

    /// Garbage, a cut or damaged frame, a glitch, a break, or nothing.
    fn spoil(&mut self) {
        let mut bytes = Command::Clear.frame(self.tag.wrapping_add(1));
        let player = &mut self.player;
        let place = player.random.random_range(1..bytes.len() - 1);
        match player.random.random_range(0..6) {
            0 => player.random.fill(&mut bytes[..]),
            1 => bytes.truncate(place),
            2 => bytes[place] ^= 1 << player.random.random_range(0..8),
            3 => {
                let length = player.random.random_range(1..14 * player.timing.serial_bit);
                player.flip(SERIAL, player.now, length);
                return self.wait_bits(25);
            }
            _ => return,
        }
        self.transmit(&bytes);
    }

    pub fn send(&mut self, command: Command) {
        self.spoil();
        self.tag = self.tag.wrapping_add(1);
        self.transmit(&command.frame(self.tag));
        self.wait_bits(20);
    }

    /// Closes `inputs` together, for long enough to count.
    pub fn tap(&mut self, inputs: &[u32]) {
        let player = &mut self.player;
        for &input in inputs {
            player.flip(input, player.now, 2 * player.timing.contact_filter);
        }
        player.now += 2 * player.timing.tick;
        player.pause(2);
    }

    fn order(&mut self, button: u32, command: Command) {
        if self.player.random.random() {
            self.tap(&[button]);
        } else {
            self.send(command);
        }
    }

    pub fn rearm(&mut self) {
        self.player.now += REARM_TICKS * self.player.timing.tick;
    }

    fn seats(&mut self) -> [u32; SEATS] {
        let mut seats = std::array::from_fn(|seat| SEAT + seat as u32);
        seats.shuffle(&mut self.player.random);
        seats
    }

    /// Does `play` while the switches are on `preset`.
    fn under(&mut self, preset: Preset, play: impl FnOnce(&mut Self)) {
        let from = self.player.now;
        self.player.now += 3 * self.player.timing.tick;
        play(self);
        let player = &mut self.player;
        for bit in (0..3).filter(|bit| preset as u32 >> bit & 1 == 1) {
            player.flip(SWITCH + PRESET_SWITCH as u32 + bit, from, player.now - from);
        }
        player.now += 3 * player.timing.tick;
    }

    fn rules(&mut self, early: Early) -> Rules {
        let random = &mut self.player.random;
        let [buzz, answer, rebound, bonus, warning] =
            [(); 5].map(|()| random.random_range(30..100));
        Rules {
            contest: true,
            early,
            teams: [Teams::Singles, Teams::TwoOfFour, Teams::FourOfTwo][random.random_range(0..3)],
            buzz,
            answer,
            rebound,
            bonus,
            warning,
        }
    }

    /// A foul before the host has spoken, which it must ask for; then a pause and a rebound.
    fn foul_and_rebound(&mut self) {
        let [fouler, in_pause, wrong, right, ..] = self.seats();
        self.tap(&[fouler]);
        self.tap(&[REBOUND]);
        self.send(Command::Replay { from: 0 });
        self.send(Command::Start);
        self.order(START, Command::Pause);
        self.tap(&[in_pause]);
        self.send(Command::Replay { from: 0 });
        self.send(Command::Start);
        self.tap(&[wrong]);
        self.send(Command::Rebound);
        self.tap(&[right]);
        self.order(CLEAR, Command::Clear);
    }

    fn lockout_and_bonus(&mut self) {
        let [hasty, patient, ..] = self.seats();
        let (session, rules) = (self.player.random.random(), self.rules(Early::Lockout));
        self.send(Command::Claim { session });
        self.send(Command::SetRules(rules));
        self.tap(&[hasty]);
        self.rearm();
        self.order(START, Command::Start);
        self.tap(&[hasty, patient]);
        self.order(UP, Command::Bonus);
        self.send(Command::Start);
        self.restore(Progress::Won);
    }

    fn restore(&mut self, progress: fn(u8) -> Progress) {
        let random = &mut self.player.random;
        let restoration = Restoration {
            started: random.random(),
            rebounded: random.random(),
            locked: random.random(),
            progress: progress(random.random_range(0..8)),
        };
        self.send(Command::Restore(restoration));
    }

    fn anything(&mut self) {
        let early = [Early::Ignored, Early::Foul, Early::Lockout, Early::Legal];
        let mut rules = self.rules(early[usize::from(self.tag % 4)]);
        let player = &mut self.player;
        // A buzz time of 0 is refused.
        rules.buzz = player.random.random_range(0..8);
        rules.answer = player.random.random_range(0..4);
        player.race(player.now);
        player.meddle();
        match player.random.random_range(0..16) {
            0 => self.send(Command::SetRules(rules)),
            1 => self.send(Command::Ask),
            2 | 3 => self.order(CLEAR, Command::Clear),
            4..7 => self.order(START, Command::Start),
            7 => self.order(START, Command::Pause),
            8 => self.order(UP, Command::Bonus),
            9 => self.restore(Progress::Won),
            10 => self.restore(Progress::Bonus),
            11 => self.restore(|_| Progress::Undecided),
            12 => self.restore(|_| Progress::TimedOut),
            _ => self.order(REBOUND, Command::Rebound),
        }
        self.player.pause(REARM_TICKS);
    }
}

/// Two questions that use every contest rule, and then `free_steps` of anything under each preset.
pub fn random_contest(seed: u64, timing: Timing, free_steps: usize) -> Script {
    let mut host = Host::new(Player::new(seed, timing));
    host.player.now += timing.tick;
    host.under(Preset::Knowledge, Host::foul_and_rebound);
    host.lockout_and_bonus();
    // Time for the board to report it all.
    host.wait_bits(5000);
    if free_steps > 0 {
        for preset in Preset::ALL {
            host.under(preset, |host| (0..free_steps).for_each(|_| host.anything()));
        }
    }
    let length = host.player.now;
    host.player.script(length)
}
