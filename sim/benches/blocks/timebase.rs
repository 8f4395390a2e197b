use parlor_hdl::common::divider::Divider;
use parlor_hdl::common::timebase::Timebase;
use parlor_hdl::on_bench;
use parlor_hdl::spec::time::Timing;

#[test]
fn tick_comes_every_250_microseconds() {
    let mut timebase = on_bench!(Timebase::with_timing(Timing::REAL));
    let ticks = timebase.cycles_when(60_000, |timebase| timebase.tick.val());
    assert_eq!(ticks, [1, 25_001, 50_001]);
}

#[test]
fn beat_follows_every_eighth_tick() {
    let mut timebase = on_bench!(Timebase::with_timing(Timing {
        tick: 10,
        ..Timing::REAL
    }));
    assert_eq!(
        timebase.cycles_when(250, |timebase| timebase.beat.val()),
        [72, 152, 232]
    );
}

#[test]
fn held_divider_loses_no_cycle() {
    for pause_at in 0..10 {
        let mut divider = on_bench!(Divider::<5>::new(10));
        divider.pulse(|divider| &mut divider.restart);
        let mut running_cycles = 0;
        let mut pulses = vec![];
        for cycle in 0..30 {
            let run = !(pause_at..pause_at + 7).contains(&cycle);
            divider.run.next = run;
            divider.settle();
            running_cycles += u32::from(run);
            if divider.elapsed.val() {
                pulses.push(running_cycles);
            }
            divider.step();
        }
        assert_eq!(pulses, [10, 20]);
    }
}

#[test]
#[should_panic(expected = "cannot divide by 17")]
fn period_too_long_for_the_counter_is_refused() {
    Divider::<5>::new(17);
}
