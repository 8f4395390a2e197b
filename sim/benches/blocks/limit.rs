use parlor_hdl::on_bench;
use parlor_hdl::quiz::bcd_counter::Bcd;
use parlor_hdl::quiz::limit::TimeLimit;

#[test]
fn steps_by_one_from_every_value_and_stops_at_both_ends() {
    let mut limit = on_bench!(TimeLimit::default());
    for seconds in 1..100 {
        for (upward, expected) in [(true, 99.min(seconds + 1)), (false, 1.max(seconds - 1))] {
            limit.preset.next = Bcd::new(seconds);
            limit.pulse(|limit| &mut limit.restore);
            limit.upward.next = upward;
            limit.pulse(|limit| &mut limit.step);
            limit.run(3);
            assert_eq!(limit.limit.val(), Bcd::new(expected));
        }
    }
}

#[test]
fn steps_in_every_cycle_cannot_pass_the_end() {
    let mut limit = on_bench!(TimeLimit::default());
    limit.preset.next = Bcd::new(12);
    limit.pulse(|limit| &mut limit.restore);
    limit.step.next = true;
    limit.run(40);
    assert_eq!(limit.limit.val(), Bcd::new(1));
}
