use parlor_hdl::common::switch_filter::SwitchFilter;
use parlor_hdl::{Bench, on_bench};

fn tick_with(filter: &mut Bench<SwitchFilter<4>>, raw: u64) -> u8 {
    filter.raw.next = raw.into();
    filter.pulse(|filter| &mut filter.tick);
    filter.filtered.val().to_u8()
}

#[test]
fn switch_moves_at_the_second_tick_in_either_direction() {
    let mut filter = on_bench!(SwitchFilter::<4>::default());
    let seen = [0b0101, 0b0101, 0b0110, 0b0110].map(|raw| tick_with(&mut filter, raw));
    assert_eq!(seen, [0, 0b0101, 0b0101, 0b0110]);
}

#[test]
fn spikes_that_fall_on_every_tick_change_nothing() {
    let mut filter = on_bench!(SwitchFilter::<4>::default());
    for _ in 0..5 {
        assert_eq!(tick_with(&mut filter, 0b1111), 0);
        filter.raw.next = 0.into();
        filter.step();
    }
}

#[test]
fn spike_just_after_a_move_does_not_undo_it() {
    let mut filter = on_bench!(SwitchFilter::<4>::default());
    let seen = [1, 1, 0, 1].map(|raw| tick_with(&mut filter, raw));
    assert_eq!(seen, [0, 1, 1, 1]);
}
