//! Each block of the contest rules by itself.

use parlor_hdl::contest::announcer::ContestAnnouncer;
use parlor_hdl::contest::early_lockout::EarlyLockout;
use parlor_hdl::contest::markings::Markings;
use parlor_hdl::contest::moderator::{Moderator, Stage};
use parlor_hdl::contest::rule_book::RuleBook;
use parlor_hdl::contest::runner_up::RunnerUp;
use parlor_hdl::contest::standing::Summary;
use parlor_hdl::quiz::round::RoundState;
use parlor_hdl::spec::link::Phase;
use parlor_hdl::spec::rules::Preset;
use parlor_hdl::{Bench, on_bench};
use rust_hdl::prelude::*;

#[test]
fn lockout_lasts_1001_ticks_from_each_seats_own_last_press() {
    let mut lockout = on_bench!(EarlyLockout::default());
    lockout.tick.next = true;
    for seats in [0x81, 0x80] {
        lockout.early_presses.next = seats.into();
        lockout.step();
    }
    lockout.early_presses.next = 0.into();
    lockout.run(998);
    let last = [(); 4].map(|()| {
        lockout.step();
        lockout.locked.val().to_u8()
    });
    assert_eq!(last, [0x81, 0x80, 0, 0]);
}

#[test]
fn announcer_warns_once_and_only_in_a_bonus() {
    for in_bonus in [false, true] {
        let mut announcer = on_bench!(ContestAnnouncer::default());
        let rules = Preset::ScienceBowl.rules().into();
        announcer.rules.next = rules;
        announcer.state.next = RoundState::Won;
        announcer.question.next.stage = if in_bonus {
            Stage::Bonus
        } else {
            Stage::Answering
        };
        announcer.question.next.in_bonus = in_bonus;
        announcer.run(5);
        announcer.time_left.next = announcer.rules.val().warning;
        let beeps = announcer.cycles_when(9, |announcer| announcer.cue.val().play);
        assert_eq!(beeps.len(), usize::from(in_bonus));
    }
}

#[test]
fn leds_show_the_locked_and_the_runner_up_only_in_a_contest() {
    for (contest, leds) in [(false, 0x00_00_01), (true, 0x04_f0_01)] {
        let mut markings = Markings::default();
        markings.connect_all();
        markings.contest.next = contest;
        markings.winner.next = 1.into();
        markings.runner_up.next = 4.into();
        markings.standing.next.locked = 0xf0.into();
        assert!(simulate(&mut markings, 100));
        assert_eq!(markings.leds.val().to_u32(), leds);
    }
}

fn after_a_rebound(preset: Preset, winner: u8) -> Bench<Moderator> {
    let mut moderator = on_bench!(Moderator::default());
    moderator.rules.next = preset.rules().into();
    moderator.run(2);
    moderator.state.next = RoundState::Won;
    moderator.verdict.next = winner.to_bits();
    moderator.run(3);
    moderator.orders.next.rebound = true;
    moderator.step();
    moderator
}

#[test]
fn moderator_shuts_out_the_winners_side_and_a_foul_uses_no_rebound_time() {
    for (preset, side) in [
        (Preset::Singles, 0x20),
        (Preset::Knowledge, 0x20),
        (Preset::FourTeams, 0x30),
        (Preset::TwoTeams, 0xf0),
    ] {
        let moderator = after_a_rebound(preset, 0x20);
        assert_eq!(moderator.locked.val().to_u8(), side);
        let timing = moderator.overrides.val().timing;
        assert_eq!(timing.use_time, preset != Preset::Knowledge);
        assert_eq!(timing.time_given, moderator.rules.val().rebound);
    }
}

#[test]
fn rule_book_keeps_an_offer_until_a_switch_moves_or_reset() {
    let mut book = on_bench!(RuleBook::default());
    let offer = Preset::Jeopardy.rules().into();
    book.offer.next = offer;
    for preset in Preset::ALL {
        book.pulse(|book| &mut book.offered);
        book.run(5);
        assert_eq!((book.rules.val(), book.from_host.val()), (offer, true));
        book.preset.next = (preset as u8).to_bits();
        book.reset.next = preset == Preset::Classic;
        book.run(2);
        book.reset.next = false;
        assert_eq!(
            (book.rules.val(), book.from_host.val()),
            (preset.rules().into(), false)
        );
    }
}

#[test]
fn runner_up_is_the_next_other_seat_or_the_loser_of_a_tie() {
    for (first, expected) in [(0b01, 0b100), (0b11, 0b10)] {
        let mut runner_up = on_bench!(RunnerUp::default());
        runner_up.state.next = RoundState::Open;
        for presses in [first, 0b01, 0b100, 0b1000] {
            runner_up.presses.next = presses.into();
            runner_up.step();
            runner_up.state.next = RoundState::Won;
            runner_up.winner.next = 1.into();
            runner_up.tie.next = first == 0b11;
        }
        assert_eq!(runner_up.seats.val().to_u8(), expected);
    }
}

#[test]
fn summary_shows_no_win_before_its_winner() {
    let mut summary = on_bench!(Summary::default());
    let phases = [
        (RoundState::Open, false),
        (RoundState::Won, false),
        (RoundState::Won, true),
    ]
    .map(|(state, decided)| {
        summary.state.next = state;
        summary.question.next.decided = decided;
        summary.step();
        summary.standing.val().phase
    });
    assert_eq!(phases, [Phase::Reading, Phase::Reading, Phase::Won]);
}
