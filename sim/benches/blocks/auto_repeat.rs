use parlor_hdl::quiz::auto_repeat::AutoRepeat;
use parlor_hdl::{Bench, on_bench};

/// With a beat in every cycle, so that cycles count beats.
fn repeater() -> Bench<AutoRepeat> {
    let mut repeater = on_bench!(AutoRepeat::default());
    repeater.beat.next = true;
    repeater
}

#[test]
fn held_button_steps_at_once_then_after_a_pause_then_steadily_until_released() {
    for up in [true, false] {
        let mut repeater = repeater();
        let host = &mut repeater.host.next;
        (host.up, host.up_held, host.down, host.down_held) = (up, up, !up, !up);
        repeater.step();
        assert_eq!((repeater.step.val(), repeater.upward.val()), (true, up));

        (repeater.host.next.up, repeater.host.next.down) = (false, false);
        assert_eq!(
            repeater.cycles_when(400, |block| block.step.val()),
            [257, 321, 385]
        );
        // The other button, stuck down, must not keep it going.
        (repeater.host.next.up_held, repeater.host.next.down_held) = (!up, up);
        assert!(
            repeater
                .cycles_when(400, |block| block.step.val())
                .is_empty()
        );
    }
}

#[test]
fn button_stuck_from_power_up_never_steps() {
    let mut repeater = repeater();
    repeater.host.next.down_held = true;
    assert!(
        repeater
            .cycles_when(1000, |block| block.step.val())
            .is_empty()
    );
}
