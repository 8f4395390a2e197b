use parlor_hdl::PullDown;
use parlor_hdl::board::cu_v1::CuV1;
use parlor_hdl::board::cu_v2::CuV2;
use parlor_hdl::spec::panel::Button;
use parlor_hdl::{Bench, on_bench};

/// Plays a round on either ring, whose ports have the same names, at the pins' own levels.
macro_rules! grounded_contacts_play_a_round {
    ($ring:ty) => {
        let mut ring = Bench::new(<$ring>::default(), |ring| &mut ring.clk);
        ring.rst_n.next = true;
        ring.usb_rx.next = true;
        ring.host_clear.next = true;
        ring.host_start.next = true;
        ring.ext_button.next = 0xff.into();
        assert_eq!(
            (ring.io_select.val(), ring.io_segment.val()),
            (0xf.into(), 0xff.into())
        );
        ring.run(51_000);
        assert_eq!(ring.io_select.val(), 0b1110);
        assert!(ring.usb_tx.val() && !ring.speaker.val());

        ring.host_start.next = false;
        ring.step();
        ring.ext_button.next = 0b1101_1111.into();
        ring.run(1100);
        assert_eq!(
            (ring.led.val(), ring.io_led.val()),
            (0x20.into(), 0x20.into())
        );
        ring.host_clear.next = false;
        ring.run(1100);
        assert_eq!(ring.led.val(), 0);
    };
}

#[test]
fn cu_v1_plays_a_round_at_its_pins() {
    grounded_contacts_play_a_round!(CuV1);
}

#[test]
fn cu_v2_plays_a_round_at_its_pins() {
    grounded_contacts_play_a_round!(CuV2);
}

/// `CuV1` holds a `CuV2`, so this passes through both.
#[test]
fn shield_alone_plays_a_round_and_the_reset_button_ends_it() {
    let mut ring = Bench::new(CuV1::default(), |ring| &mut ring.clk);
    ring.rst_n.next = true;
    ring.host_clear.next = true;
    ring.host_start.next = true;
    ring.ext_button.next = 0xff.into();
    ring.run(51_000);
    for (switches, buttons) in [(0, 1 << Button::Start as u8), (1 << 2, 0)] {
        // A closed contact charges its pin again after each drain.
        for _ in 0..1100 {
            ring.io_dip.next = switches.into();
            ring.io_button.next = buttons.into();
            ring.step();
        }
    }
    assert_eq!(ring.led.val(), 1 << 2);
    ring.rst_n.next = false;
    ring.run(1100);
    assert_eq!(ring.led.val(), 0);
}

#[test]
fn pull_down_drains_a_floating_pin_and_waits_for_a_closed_one_to_charge() {
    let mut pull_down = on_bench!(PullDown::<2>::default());
    // Pin 0 is closed but takes 140 ns to charge. Pin 1 is open, and still holds its charge.
    let (mut since_drained, mut floating) = (0, true);
    let mut drains = 0;
    for _ in 0..160 {
        since_drained += 1;
        if pull_down.pins.is_driving_tristate() {
            assert_eq!(pull_down.pins.val(), 0);
            (since_drained, floating) = (0, false);
            drains += 1;
        } else {
            pull_down.pins.next = (u64::from(since_drained > 14) | u64::from(floating) << 1).into();
        }
        pull_down.step();
    }
    assert_eq!((pull_down.closed.val().to_u8(), drains), (0b01, 9));
}
