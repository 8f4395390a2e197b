use parlor_hdl::common::contact_filter::ContactFilter;
use parlor_hdl::spec::time::Timing;
use parlor_hdl::{Bench, on_bench};

fn ready_filter(length: u64) -> Bench<ContactFilter> {
    let mut filter = on_bench!(ContactFilter::new(length));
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
    let mut filter = on_bench!(ContactFilter::new(20));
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
#[should_panic(expected = "cannot count 1024 cycles")]
fn length_beyond_the_timer_is_refused() {
    ContactFilter::new(1024);
}
