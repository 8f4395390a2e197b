use parlor_hdl::quiz::priority_latch::PriorityLatch;
use parlor_hdl::{Bench, on_bench};
use rust_hdl::prelude::*;

fn open_latch() -> Bench<PriorityLatch> {
    let mut latch = on_bench!(PriorityLatch::<8>::default());
    latch.open.next = true;
    latch
}

/// Clears the latch, gives it one set of presses a cycle, and reads the winner and the tie flag.
fn race(latch: &mut Bench<PriorityLatch>, presses: &[u8]) -> (u8, bool) {
    latch.pulse(|latch| &mut latch.clear);
    for &seats in presses.iter().chain(&[0, 0]) {
        latch.presses.next = seats.to_bits();
        latch.step();
    }
    (latch.winner.val().to_u8(), latch.tie.val())
}

#[test]
fn earlier_seat_wins_all_56_ordered_pairs() {
    let mut latch = open_latch();
    for first in 0..8 {
        for second in (0..8).filter(|&second| second != first) {
            assert_eq!(
                race(&mut latch, &[1 << first, 1 << second]),
                (1 << first, false)
            );
        }
    }
}

#[test]
fn tie_goes_to_the_next_seat_after_the_last_tie_winner() {
    let mut latch = open_latch();
    for last in 0..8u32 {
        for seats in 1..=255u8 {
            assert!((0..8).any(|_| race(&mut latch, &[0xff]).0 == 1 << last));
            let mut turns = (1..=8).map(|turn| 1 << ((last + turn) % 8));
            let next = turns.find(|seat| seats & seat != 0).unwrap();
            assert_eq!(race(&mut latch, &[seats]), (next, seats.count_ones() > 1));
        }
    }
}

#[test]
fn eight_hundred_eight_way_ties_give_each_seat_a_hundred() {
    let mut latch = open_latch();
    let mut wins = [0; 8];
    for _ in 0..800 {
        let (winners, _) = race(&mut latch, &[0xff]);
        for (seat, count) in wins.iter_mut().enumerate() {
            *count += u32::from(winners >> seat & 1);
        }
    }
    assert_eq!(wins, [100; 8]);
}

#[test]
fn outright_win_does_not_move_priority() {
    let mut latch = open_latch();
    race(&mut latch, &[0b0100]);
    assert_eq!(race(&mut latch, &[0b1010]), (0b0010, true));
}

#[test]
fn reset_gives_the_next_tie_to_the_lowest_seat() {
    let mut latch = open_latch();
    assert_eq!(race(&mut latch, &[0b0110]).0, 0b0010);
    latch.clear.next = true;
    latch.pulse(|latch| &mut latch.reset);
    assert_eq!(race(&mut latch, &[0b0110]).0, 0b0010);
}

#[test]
fn winner_holds_against_later_presses_until_clear() {
    let mut latch = open_latch();
    assert_eq!(
        race(&mut latch, &[0x10, 0xff, 0, 0x01, 0xef]),
        (0x10, false)
    );
    assert_eq!(race(&mut latch, &[]), (0, false));
}

#[test]
fn shut_latch_takes_no_press() {
    let mut latch = on_bench!(PriorityLatch::<8>::default());
    assert_eq!(race(&mut latch, &[0xff]), (0, false));
}
