use parlor_hdl::common::reset::ResetGenerator;
use parlor_hdl::spec::time::Timing;
use parlor_hdl::{Bench, on_bench};

fn reset_after_each_of_three_ticks(generator: &mut Bench<ResetGenerator>) -> [bool; 3] {
    [(); 3].map(|()| {
        generator.pulse(|generator| &mut generator.tick);
        generator.reset.val()
    })
}

#[test]
fn power_up_and_the_button_hold_reset_for_three_ticks_but_noise_does_not() {
    let mut generator = on_bench!(ResetGenerator::new(Timing::REAL));
    assert!(generator.reset.val());
    assert_eq!(
        reset_after_each_of_three_ticks(&mut generator),
        [true, true, false]
    );

    for (cycles_closed, expected) in [(999, [false; 3]), (1000, [true, true, false])] {
        generator.button.next = true;
        generator.run(cycles_closed);
        generator.button.next = false;
        generator.run(2);
        assert_eq!(reset_after_each_of_three_ticks(&mut generator), expected);
    }
}
