use parlor_hdl::quiz::bcd_counter::Bcd;
use parlor_hdl::quiz::countdown::Countdown;
use parlor_hdl::{Bench, on_bench};

fn loaded(limit: u8) -> Bench<Countdown> {
    let mut countdown = on_bench!(Countdown::default());
    countdown.limit.next = Bcd::new(limit);
    countdown.pulse(|countdown| &mut countdown.load);
    countdown
}

/// Plays a second of four cycles, and tells whether the clock expired in its last.
fn second(countdown: &mut Bench<Countdown>) -> bool {
    assert!(
        countdown
            .cycles_when(3, |clock| clock.expiring.val())
            .is_empty()
    );
    countdown.second_elapsed.next = true;
    countdown.settle();
    let expiring = countdown.expiring.val();
    countdown.pulse(|countdown| &mut countdown.second_elapsed);
    expiring
}

#[test]
fn expires_once_at_the_end_of_the_limit() {
    for limit in 1..100 {
        let mut countdown = loaded(limit);
        let expiries: Vec<_> = (1..limit + 3).filter(|_| second(&mut countdown)).collect();
        assert_eq!(
            (expiries, countdown.time_left.val()),
            (vec![limit], Bcd::new(0))
        );
    }
}

#[test]
fn press_in_the_last_cycle_of_a_second_keeps_that_second() {
    let mut countdown = loaded(1);
    countdown.stopping.next = true;
    second(&mut countdown);
    countdown.run(3);
    assert_eq!(countdown.time_left.val(), Bcd::new(1));
}
