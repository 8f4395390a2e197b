use std::time::Duration;

use parlor_hdl::ClockRate;
use parlor_hdl::common::contact_filter::ContactFilter;
use parlor_hdl::spec::time::Timing;
use parlor_hdl::{Bench, on_bench};

fn ready_filter(length: u64) -> Bench<ContactFilter> {
    let mut filter = on_bench!(ContactFilter::of_cycles(length));
    filter.pulse(|filter| &mut filter.reset);
    filter
}

/// Closes the contact for `cycles`, opens it, and gives the cycles in which a press came out.
fn close_for(filter: &mut Bench<ContactFilter>, cycles: u64) -> Vec<u64> {
    filter.closed.next = true;
    let mut presses = filter.cycles_when(cycles, |filter| filter.press.val());
    filter.closed.next = false;
    let late = filter.cycles_when(3, |filter| filter.press.val());
    presses.extend(late.iter().map(|cycle| cycle + cycles));
    presses
}

fn beats(filter: &mut Bench<ContactFilter>, count: u32) {
    for _ in 0..count {
        filter.pulse(|filter| &mut filter.beat);
        filter.step();
    }
}

#[test]
fn ten_microseconds_count_and_a_cycle_less_does_not() {
    let mut filter = ready_filter(Timing::REAL.contact_filter);
    assert!(close_for(&mut filter, 999).is_empty());
    assert_eq!(close_for(&mut filter, 1000), [1001]);
}

#[test]
fn every_length_is_exact() {
    for length in [2, 3, 10, 511, 512, 1023] {
        let mut filter = ready_filter(length);
        assert!(close_for(&mut filter, length - 1).is_empty());
        assert_eq!(close_for(&mut filter, length), [length + 1]);
    }
}

#[test]
fn one_open_cycle_restarts_the_wait() {
    let mut filter = ready_filter(20);
    filter.closed.next = true;
    filter.run(19);
    filter.closed.next = false;
    filter.step();
    assert_eq!(close_for(&mut filter, 50), [21]);
}

#[test]
fn held_contact_counts_once() {
    let mut filter = ready_filter(20);
    filter.beat.next = true;
    assert_eq!(close_for(&mut filter, 3000), [21]);
}

#[test]
fn contact_counts_again_only_after_four_unbroken_beats_open() {
    let mut filter = ready_filter(20);
    close_for(&mut filter, 20);
    beats(&mut filter, 3);
    close_for(&mut filter, 1);
    beats(&mut filter, 3);
    assert!(close_for(&mut filter, 20).is_empty());
    beats(&mut filter, 4);
    assert_eq!(close_for(&mut filter, 20), [21]);
}

#[test]
fn contact_closed_through_reset_is_no_press() {
    let mut filter = on_bench!(ContactFilter::of_cycles(20));
    filter.closed.next = true;
    filter.reset.next = true;
    assert!(
        filter
            .cycles_when(30, |filter| filter.press.val())
            .is_empty()
    );
    filter.reset.next = false;
    assert!(close_for(&mut filter, 100).is_empty());
}

#[test]
fn length_is_exact_on_either_side_of_each_timer_width() {
    for length in [
        2,
        15,
        16,
        127,
        128,
        1023,
        1024,
        32_767,
        32_768,
        (1 << 20) - 1,
        1 << 20,
    ] {
        assert_eq!(close_for(&mut ready_filter(length), length), [length + 1]);
    }
}

#[test]
fn slow_clock_gets_the_shortest_filter_and_too_long_a_filter_is_refused() {
    let slow = ClockRate::new(10_000).unwrap();
    let mut filter = on_bench!(ContactFilter::new(slow, Duration::from_micros(10)).unwrap());
    filter.pulse(|filter| &mut filter.reset);
    assert!(close_for(&mut filter, 1).is_empty());
    assert_eq!(close_for(&mut filter, 2), [3]);

    for length in [Duration::from_millis(336), Duration::MAX] {
        let error = ContactFilter::new(ClockRate::CU, length).err().unwrap();
        assert!(
            error.to_string().contains("up to 33554431 cycles"),
            "{error}"
        );
    }
}
