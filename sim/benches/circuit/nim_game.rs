//! The game against the machine: at the pins on short timers, and then under a storm of keys.

use std::array;
use std::collections::BTreeSet;

use parlor_hdl::nim::game::{GameState, Keys};
use parlor_hdl::nim::machine::NimMachine;
use parlor_hdl::on_bench;
use parlor_hdl::spec::panel::{Button, Inputs, NIM_HEAPS, OptionSwitch};
use parlor_hdl::spec::time::Cycles;
use parlor_simulator::engine::RustEngine;
use parlor_testing::game_search::NimSearch;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rust_hdl::prelude::*;

use super::rig::{Rig, SHORT};

const TICK: Cycles = SHORT.tick;
/// What a millisecond has shrunk to.
const MS: Cycles = 4 * TICK;
const LEFT: Button = Button::Clear;
const RIGHT: Button = Button::Rebound;
const CENTRE: Button = Button::Start;
const MACHINE_FIRST: u32 = 1 << 9;
const SINGLE_STEP: u32 = 1 << 10;

fn rule_switches(search: &NimSearch) -> u32 {
    u32::from(search.misere) << 8 | u32::from(search.max_take) << 12
}

struct GameRig(Rig);

impl GameRig {
    fn new(switches: u32) -> Self {
        let mut rig = Rig::on(RustEngine::new(SHORT));
        rig.inputs.switches = switches;
        rig.wait(3 * MS);
        rig.inputs.switches |= 1 << OptionSwitch::NimGame as u8;
        rig.wait(10 * MS);
        Self(rig)
    }

    fn press(&mut self, key: Button) {
        let press = |inputs: &mut Inputs| inputs.buttons = 1 << key as u8;
        self.0.hold(TICK, press);
        self.0.wait(10 * MS);
    }

    fn shows(&mut self) -> String {
        self.0.display_over(5 * MS)
    }

    fn after(&mut self, keys: &[Button]) -> String {
        keys.iter().for_each(|&key| self.press(key));
        self.shows()
    }

    fn heaps(&self) -> [u8; NIM_HEAPS] {
        array::from_fn(|heap| (self.0.outputs().leds >> (4 * heap) & 15) as u8)
    }

    /// Waits until the machine has begun to take, and then stopped.
    fn await_machine(&mut self) {
        let mut before = self.heaps();
        self.0.wait(850 * MS);
        while self.heaps() != before {
            before = self.heaps();
            self.0.wait(210 * MS);
        }
    }

    /// The pitch in hertz of what sounds in the next 20 ms.
    fn pitch(&mut self) -> Option<u64> {
        let from = self.0.now();
        self.0.wait(20 * MS);
        let rises = self.0.speaker_rises(from);
        Some(1000 * MS / (rises.get(1)? - rises[0]))
    }

    /// Plays the hint, or else one stone.
    fn choose(&mut self, search: &mut NimSearch) {
        let before = self.heaps();
        self.press(Button::Up);
        assert_eq!(self.heaps() != before, search.mover_wins(&before));
        for _ in 0..NIM_HEAPS {
            if self.heaps() == before {
                self.after(&[RIGHT, Button::Down]);
            }
        }
        search.assert_best(&before, &self.heaps());
    }
}

#[test]
fn whoever_starts_in_a_won_position_wins_under_every_rule() {
    let mut endings = BTreeSet::new();
    for (misere, max_take, machine_first) in [
        (false, 0, false),
        (false, 0, true),
        (true, 0, false),
        (true, 0, true),
        (false, 3, false),
        (true, 5, true),
    ] {
        let mut search = NimSearch::new(misere, max_take);
        let mut table = GameRig::new(rule_switches(&search) | u32::from(machine_first) << 9);
        let player_wins = search.mover_wins(&table.heaps()) != machine_first;
        let mut machines_turn = machine_first;
        while table.heaps() != [0; NIM_HEAPS] {
            let before = table.heaps();
            if machines_turn {
                table.await_machine();
                search.assert_best(&before, &table.heaps());
            } else {
                table.choose(&mut search);
                table.press(CENTRE);
            }
            machines_turn = !machines_turn;
        }
        let ending = [("dEAd", Some(250)), ("ACE ", Some(2000))][usize::from(player_wins)];
        assert_eq!((table.shows().as_str(), table.pitch()), ending);
        endings.insert(ending);
        assert!(table.after(&[CENTRE]).starts_with(char::is_numeric));
        assert_eq!(table.pitch(), None);
    }
    assert_eq!(endings.len(), 2);
}

#[test]
fn keys_pick_take_and_put_back_but_make_no_illegal_move() {
    use Button::{Down, Up};
    let mut table = GameRig::new(2 << 12);
    assert_eq!(table.after(&[CENTRE]), "3.579");
    assert_eq!(table.after(&[LEFT]), "3579.");
    assert_eq!(table.after(&[RIGHT, RIGHT]), "35.79");
    assert_eq!(
        table.after(&[Down, Down, Down, LEFT, RIGHT, RIGHT]),
        "33.79"
    );
    assert_eq!(table.pitch(), None);
    assert_eq!(table.after(&[Up, Up, LEFT]), "3.579");
    table.press(Down);
    assert_eq!(table.pitch(), Some(1000));
    assert_eq!(table.after(&[CENTRE, Down]), "2579");
}

#[test]
fn hint_sets_up_a_winning_move_or_sighs() {
    assert_eq!(GameRig::new(0).after(&[Button::Up]), "3571.");
    // Taking one at a time, an even number of stones is lost.
    let mut table = GameRig::new(1 << 12);
    assert_eq!(table.after(&[Button::Up]), "3.579");
    assert_eq!(table.pitch(), Some(333));
}

#[test]
fn single_step_waits_at_the_nim_sum_and_at_the_heap() {
    let mut table = GameRig::new(SINGLE_STEP);
    assert_eq!(table.after(&[Button::Down, CENTRE]), "-09-");
    assert_eq!(table.0.outputs().leds, 0x09_2579);
    table.0.wait(1000 * MS);
    assert_eq!(table.after(&[CENTRE]), "---9");
    table.0.wait(300 * MS);
    assert_eq!(table.0.outputs().leds, 0x19_2579);
    assert_eq!(table.after(&[CENTRE]), "2578.");
    let mut table = GameRig::new(SINGLE_STEP);
    assert_eq!(table.after(&[Button::Down; 3]), "0.579");
    assert_eq!(table.after(&[Button::Down, CENTRE]), "-11-");
}

#[test]
fn each_change_of_rules_deals_afresh() {
    let mut table = GameRig::new(0);
    let deals = BTreeSet::from_iter((0..40).map(|_| {
        table.0.inputs.switches ^= MACHINE_FIRST;
        table.0.wait(6 * MS);
        table.heaps()
    }));
    assert_eq!(deals.len(), 40);
    let sizes = BTreeSet::from_iter(deals.into_iter().flatten());
    assert_eq!(sizes, (2..=9).collect());
}

#[test]
fn leaving_the_game_ends_its_tone() {
    let mut table = GameRig::new(1 << 12);
    table.press(Button::Up);
    table.0.inputs.switches = 0;
    table.0.wait(2 * MS);
    assert_eq!((table.shows().as_str(), table.pitch()), ("  30", None));
}

#[test]
fn no_storm_of_keys_makes_an_illegal_move_or_beats_a_won_position() {
    let mut random = ChaCha8Rng::seed_from_u64(1940);
    let mut machine = on_bench!(NimMachine::default());
    machine.playing.next = true;
    machine.beat.next = true;
    for (misere, max_take) in [0, 2, 7].into_iter().flat_map(|m| [(false, m), (true, m)]) {
        let mut search = NimSearch::new(misere, max_take);
        let options = random.random::<u32>() & (MACHINE_FIRST | SINGLE_STEP);
        machine.switches.next = (rule_switches(&search) | options).to_bits();
        machine.keys.next = Keys::default();
        machine.run(4);
        let heaps = |block: &NimMachine| block.game.heaps.each_ref().map(|heap| heap.val().to_u8());
        let (mut before, mut machines_turn) = (heaps(&machine), options & MACHINE_FIRST != 0);
        let is_over = (0..30_000).any(|_| {
            let [left, right, up, down, centre] =
                [4, 4, 4, 2, 8].map(|n| random.random_ratio(1, n));
            machine.keys.next = Keys {
                left,
                right,
                up,
                down,
                centre,
            };
            machine.step();
            let (state, after) = (machine.game.state.val(), heaps(&machine));
            if state == GameState::Asking {
                search.assert_legal(&before, &after);
                if machines_turn {
                    search.assert_best(&before, &after);
                }
                (before, machines_turn) = (after, !machines_turn);
            }
            matches!(state, GameState::PlayerWon | GameState::PlayerLost)
        });
        assert!(is_over && before == [0; NIM_HEAPS]);
        let player_won = machine.game.state.val() == GameState::PlayerWon;
        assert_eq!(player_won, machines_turn != misere);
    }
}
