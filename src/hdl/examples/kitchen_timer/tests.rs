use parlor_hdl::spec::glyph;
use parlor_kit::design::Design;
use parlor_kit::flow::pipeline::OutputFolder;
use parlor_kit::{Bench, Board};
use parlor_support::files::OnEdited;

use super::*;

const SECOND: u64 = 10_000;
const ONE_MINUTE: u64 = 1 << 2;
const STOP: u64 = 1 << 1;

/// Takes 20 ms, and gives the display just after the press.
fn press(timer: &mut Bench<KitchenTimer>, button: u64) -> String {
    timer.run(100);
    timer.buttons.next = button.into();
    timer.run(50);
    timer.buttons.next = 0.into();
    display(timer)
}

/// Takes 5 ms.
fn display(timer: &mut Bench<KitchenTimer>) -> String {
    let mut text = ['?'; 4];
    for _ in 0..50 {
        timer.step();
        if let Some(digit) = timer.digits.val().to_u8().checked_ilog2() {
            text[3 - digit as usize] = glyph::read(timer.segments.val().to_u8());
        }
    }
    String::from_iter(text)
}

/// Runs for `seconds`, and gives when the speaker's sound began and ended, in tenths of a second.
fn sound(timer: &mut Bench<KitchenTimer>, seconds: u64) -> Option<[u64; 2]> {
    let high = timer.cycles_when(seconds * SECOND, |timer| timer.speaker.val());
    Some([high.first()?, high.last()?].map(|cycle| (10 * cycle + SECOND / 2) / SECOND))
}

#[test]
fn minute_counts_down_to_the_alarm_and_stop_is_silent() {
    let timer = KitchenTimer::new(ClockRate::new(SECOND).unwrap()).unwrap();
    let mut timer = Bench::new(timer, |timer| &mut timer.clock);
    assert_eq!(press(&mut timer, ONE_MINUTE), "0100");
    assert_eq!(sound(&mut timer, 1), None);
    assert_eq!(display(&mut timer), "0059");
    assert_eq!(press(&mut timer, STOP), "0000");
    assert_eq!(sound(&mut timer, 2), None);

    press(&mut timer, ONE_MINUTE);
    assert_eq!(sound(&mut timer, 65), Some([600, 630]));
    assert_eq!(display(&mut timer), "0000");
}

#[test]
#[ignore = "needs Yosys, nextpnr and IceStorm"]
fn verilog_does_the_same_with_ice40_tools() {
    let timer = KitchenTimer::new(ClockRate::new(SECOND).unwrap()).unwrap();
    let mut timer = Bench::new(timer, |timer| &mut timer.clock);
    let steps = |timer: &mut Bench<_>| assert_eq!(press(timer, ONE_MINUTE), "0100");
    timer.replay(steps).unwrap();
}

#[test]
#[ignore = "needs Yosys, nextpnr and IceStorm"]
fn both_boards_get_a_bitstream_that_meets_timing_with_ice40_tools() {
    let folder = tempfile::tempdir().unwrap();
    let mut folder = OutputFolder::open(folder.path(), OnEdited::Refuse).unwrap();
    for board in ["cu-v1", "cu-v2"].map(|name| Board::find(name).unwrap()) {
        let mut timer = KitchenTimer::new(ClockRate::CU).unwrap();
        let design = Design::of_block("timer", &mut timer, board).unwrap();
        assert!(folder.build(&design, drop).unwrap().max_mhz >= Some(100.0));
    }
}
