//! The library's blocks at other clocks and sizes than the shipped ones.

use parlor_hdl::spec::glyph;
use parlor_hdl::{
    Bench, ClassicBuzzer, ClockRate, PriorityLatch, Timebase, UartReceiver, UartTransmitter,
    on_bench,
};
use rust_hdl::prelude::*;

/// The slowest, one whose tick rounds the worst, a watch crystal, and one with a whole tick.
const SLOW_CLOCKS: [u64; 4] = [10_000, 13_999, 32_768, 48_000];

fn rate(hertz: u64) -> ClockRate {
    ClockRate::new(hertz).unwrap()
}

/// With a limit of 2 s, 1 ms after power-up.
fn buzzer<const SEATS: usize>(hertz: u64) -> Bench<ClassicBuzzer<SEATS>> {
    let mut buzzer = on_bench!(ClassicBuzzer::with_limit(rate(hertz), 2).unwrap());
    buzzer.run(hertz / 1000);
    buzzer
}

/// Watches the display for 5 ms.
fn display<const SEATS: usize>(buzzer: &mut Bench<ClassicBuzzer<SEATS>>, hertz: u64) -> String {
    let mut text = ['?'; 4];
    for _ in 0..hertz / 200 {
        buzzer.step();
        if let Some(digit) = buzzer.digits.val().to_u8().checked_ilog2() {
            text[3 - digit as usize] = glyph::read(buzzer.segments.val().to_u8());
        }
    }
    String::from_iter(text)
}

/// Counts the speaker's periods over `cycles`.
fn periods<const SEATS: usize>(buzzer: &mut Bench<ClassicBuzzer<SEATS>>, cycles: u64) -> usize {
    let high = buzzer.cycles_when(cycles, |buzzer| buzzer.speaker.val());
    high.chunk_by(|earlier, later| earlier + 1 == *later)
        .count()
}

#[test]
fn clock_outside_10_khz_to_125_mhz_is_refused() {
    for hertz in [0, 9999, 125_000_001, u64::MAX] {
        let error = ClockRate::new(hertz).unwrap_err();
        assert!(error.to_string().contains("10 kHz to 125 MHz"), "{error}");
    }
    let mut timebase = on_bench!(Timebase::new(rate(125_000_000)));
    let ticks = timebase.cycles_when(70_000, |timebase| timebase.tick.val());
    assert_eq!(ticks[1] - ticks[0], 31_250);
}

#[test]
fn ticks_keep_their_rate_at_any_clock() {
    for hertz in SLOW_CLOCKS {
        let mut timebase = on_bench!(Timebase::new(rate(hertz)));
        let ticks = timebase.cycles_when(hertz, |timebase| timebase.tick.val());
        assert!(
            ticks.len().abs_diff(4000) <= 4,
            "{} at {hertz} Hz",
            ticks.len()
        );
        let gaps = hertz / 4000..=hertz.div_ceil(4000);
        assert!(
            ticks
                .windows(2)
                .all(|pair| gaps.contains(&(pair[1] - pair[0])))
        );
    }
}

#[test]
fn deadline_is_exact_to_the_cycle_at_any_clock() {
    for hertz in SLOW_CLOCKS {
        for (late, lamps, shown) in [(0, 0b10, "1 01"), (1, 0, "- 00")] {
            let mut buzzer = buzzer::<2>(hertz);
            buzzer.start.next = true;
            buzzer.run(2 * hertz + late);
            buzzer.seats.next = 0b10.into();
            buzzer.run(20);
            assert_eq!(buzzer.lamps.val(), lamps, "{hertz} Hz");
            assert_eq!(display(&mut buzzer, hertz), shown, "{hertz} Hz");
        }
    }
}

#[test]
fn tones_keep_their_pitch_and_length_at_any_clock() {
    for hertz in SLOW_CLOCKS {
        let mut buzzer = buzzer::<8>(hertz);
        buzzer.start.next = true;
        assert!(
            periods(&mut buzzer, hertz / 4).abs_diff(250) <= 2,
            "{hertz} Hz"
        );
        assert!(periods(&mut buzzer, hertz).abs_diff(250) <= 4, "{hertz} Hz");
        buzzer.seats.next = 1.into();
        assert!(
            periods(&mut buzzer, hertz / 2).abs_diff(1000) <= 4,
            "{hertz} Hz"
        );
        assert!(
            periods(&mut buzzer, hertz).abs_diff(1000) <= 8,
            "{hertz} Hz"
        );
    }
}

#[test]
fn contact_closed_at_power_up_is_no_press_at_any_clock() {
    for hertz in SLOW_CLOCKS {
        let mut buzzer = on_bench!(ClassicBuzzer::<2>::new(rate(hertz)));
        (buzzer.start.next, buzzer.up.next) = (true, true);
        assert_eq!(periods(&mut buzzer, hertz / 10), 0, "{hertz} Hz");
        assert_eq!(display(&mut buzzer, hertz), "  30", "{hertz} Hz");
    }
}

fn every_seat_can_win_by_a_cycle<const SEATS: usize>() {
    for seat in 0..SEATS {
        let mut buzzer = buzzer::<SEATS>(10_000);
        buzzer.start.next = true;
        buzzer.step();
        buzzer.seats.next = (1 << seat).into();
        buzzer.step();
        buzzer.seats.next = Bits::mask();
        let lit = buzzer.cycles_when(7, |buzzer| buzzer.lamps.val().any());
        assert_eq!((lit, buzzer.lamps.val().to_u8()), (vec![7], 1 << seat));
        assert_eq!(display(&mut buzzer, 10_000), format!("{seat} 02"));
    }
}

fn ties_go_round<const SEATS: usize>() {
    let mut latch = on_bench!(PriorityLatch::<SEATS>::default());
    (latch.open.next, latch.presses.next) = (true, Bits::mask());
    for turn in 0..2 * SEATS {
        latch.run(3);
        assert_eq!(
            (latch.winner.val().to_u8(), latch.tie.val()),
            (1 << (turn % SEATS), true)
        );
        latch.pulse(|latch| &mut latch.clear);
    }
}

#[test]
fn two_to_eight_seats_are_fair() {
    macro_rules! with_seats {
        ($($seats:literal)+) => {$(
            every_seat_can_win_by_a_cycle::<$seats>();
            ties_go_round::<$seats>();
        )+};
    }
    with_seats!(2 3 4 5 6 7 8);
}

#[test]
fn time_limit_outside_1_to_99_is_refused() {
    for seconds in [0, 100] {
        let error = ClassicBuzzer::<8>::with_limit(ClockRate::CU, seconds)
            .err()
            .unwrap();
        assert!(error.to_string().contains("1 to 99 s"), "{error}");
    }
}

#[test]
fn uart_carries_a_byte_at_the_usual_speeds() {
    for (hertz, baud) in [(10_000, 2500), (12_000_000, 115_200), (125_000_000, 9600)] {
        let mut transmitter = on_bench!(UartTransmitter::new(rate(hertz), baud).unwrap());
        let mut receiver = on_bench!(UartReceiver::new(rate(hertz), baud).unwrap());
        transmitter.byte_in.next.value = 0xa5.into();
        transmitter.byte_in.next.valid = true;
        let arrival = (1..hertz).find(|_| {
            transmitter.step();
            receiver.space.next = transmitter.space.val();
            receiver.step();
            receiver.byte_out.val().valid
        });
        let bits = arrival.unwrap() as f64 * f64::from(baud) / hertz as f64;
        assert!((9.4..10.0).contains(&bits), "{bits} bits at {baud} baud");
        assert_eq!(receiver.byte_out.val().value, 0xa5);
    }
}

#[test]
fn baud_that_the_clock_cannot_make_is_refused_with_the_nearest() {
    for (hertz, baud, nearest) in [
        (10_000, 9600, 2500),
        (1_000_000, 115_200, 111_111),
        (100_000_000, 50, 95),
        (10_000, 0, 1),
    ] {
        let error = UartReceiver::new(rate(hertz), baud).err().unwrap();
        assert!(
            error
                .to_string()
                .ends_with(&format!("the nearest is {nearest}")),
            "{error}"
        );
    }
}
