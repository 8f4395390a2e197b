use parlor_hdl::on_bench;
use parlor_hdl::quiz::bcd_counter::{Bcd, BcdDownCounter};

#[test]
fn counts_down_from_any_value_skipping_none_and_stays_at_zero() {
    let mut counter = on_bench!(BcdDownCounter::default());
    for start in 0..100 {
        counter.initial_value.next = Bcd::new(start);
        counter.pulse(|counter| &mut counter.load);
        for steps in 0..start + 3 {
            counter.step();
            assert_eq!(counter.value.val(), Bcd::new(start.saturating_sub(steps)));
            counter.pulse(|counter| &mut counter.step);
        }
    }
}

#[test]
fn load_beats_step() {
    let mut counter = on_bench!(BcdDownCounter::default());
    counter.initial_value.next = Bcd::new(30);
    counter.load.next = true;
    counter.step.next = true;
    counter.run(2);
    assert_eq!(counter.value.val(), Bcd::new(30));
}
