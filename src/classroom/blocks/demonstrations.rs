//! For each block, the inputs that show its idea and its corner cases.

use parlor_hdl::quiz::round::Round;
use parlor_hdl::spec::time::{CONTACT_FILTER, Timing};
use parlor_hdl::textbook::TextbookBuzzer;
use parlor_hdl::{
    BLANK, Bcd, BcdDownCounter, ContactFilter, DASH, NimEvaluator, Picture, PriorityLatch,
    SevenSegmentMux, Tone, ToneGenerator,
};

use super::Settings;
use super::run::{Demonstration, Run};
use crate::with_size;

pub fn priority_latch(settings: Settings) -> Demonstration {
    with_size!(SEATS = settings.seats, races::<SEATS>())
}

fn races<const SEATS: usize>() -> Demonstration {
    let mut run = Run::clocked(PriorityLatch::<SEATS>::default(), |block| &mut block.clock);
    let press = |run: &mut Run<PriorityLatch<SEATS>>, each_cycle: &[u64]| {
        for &seats in each_cycle {
            run.presses.next = seats.into();
            run.cycles(1);
        }
    };
    let (low, high) = (1, 1 << (SEATS - 1));
    run.note("too early");
    press(&mut run, &[0, low, 0, 0]);
    run.open.next = true;
    run.note("first by one cycle");
    press(&mut run, &[0, high, low, 0]);
    run.mark();
    press(&mut run, &[0, low, 0]);
    for note in [
        "a tie: the lowest wins",
        "again: the other's turn",
        "and round again",
    ] {
        run.hold(|block| &mut block.clear, 1);
        run.note(note);
        press(&mut run, &[low | high, 0, 0, 0, 0]);
    }
    run.note("reset forgets the turn");
    run.clear.next = true;
    run.hold(|block| &mut block.reset, 1);
    run.hold(|block| &mut block.clear, 1);
    for _ in 0..SEATS {
        press(&mut run, &[2 * high - 1, 0, 0, 0]);
        run.hold(|block| &mut block.clear, 1);
        run.note("all tie, and win in turn");
    }
    run.finish(PriorityLatch::default())
}

pub fn bcd_counter(_: Settings) -> Demonstration {
    let mut run = Run::clocked(BcdDownCounter::default(), |block| &mut block.clock);
    run.note("load 12");
    run.initial_value.next = Bcd::new(12);
    run.cycles(1);
    run.hold(|block| &mut block.load, 1);
    run.note("10 is followed by 09");
    for _ in 0..3 {
        run.cycles(1);
        run.hold(|block| &mut block.step, 1);
    }
    run.mark();
    run.cycles(1);
    run.note("a step in every cycle");
    run.hold(|block| &mut block.step, 9);
    run.note("it stays at 00");
    run.hold(|block| &mut block.step, 4);
    run.note("load beats step");
    run.initial_value.next = Bcd::new(91);
    run.load.next = true;
    run.hold(|block| &mut block.step, 3);
    run.load.next = false;
    run.hold(|block| &mut block.step, 3);
    run.cycles(1);
    run.finish(BcdDownCounter::default())
}

pub fn seven_segment(_: Settings) -> Demonstration {
    let mut run = Run::clocked(SevenSegmentMux::default(), |block| &mut block.clock);
    let pictures = [
        ("showing 5. 28, ticks sped up", [5, BLANK, 2, 8], 0b1000),
        ("showing - 00", [DASH, BLANK, 0, 0], 0),
        ("showing 13.46", [1, 3, 4, 6], 0b0100),
        ("showing 79A.F", [7, 9, 10, 15], 0b0010),
    ];
    for (index, (note, symbols, points)) in pictures.into_iter().enumerate() {
        let [digit3, digit2, digit1, digit0] = symbols.map(Into::into);
        run.picture.next = Picture {
            digit0,
            digit1,
            digit2,
            digit3,
            points: points.into(),
        };
        run.note(note);
        for tick in 0..16 {
            run.cycles(1);
            run.hold(|block| &mut block.tick, 1);
            if (index, tick) == (0, 4) {
                run.mark();
            }
        }
    }
    run.finish(SevenSegmentMux::default())
}

pub fn tone(_: Settings) -> Demonstration {
    let mut run = Run::clocked(ToneGenerator::default(), |block| &mut block.clock);
    let mut cycle = 0;
    let mut play = |run: &mut Run<ToneGenerator>, cycles: u64| {
        for _ in 0..cycles {
            run.tick.next = cycle % 2 == 1;
            run.beat.next = cycle % 8 == 6;
            run.cycles(1);
            (run.cue.next.play, run.cue.next.silence) = (false, false);
            cycle += 1;
        }
    };
    let cue = |run: &mut Run<ToneGenerator>, note: &str, pitch: u64, beats: u64| {
        run.note(note);
        run.cue.next.tone = Tone {
            pitch: pitch.into(),
            beats: beats.into(),
        };
        run.cue.next.play = true;
    };
    run.note("at rest");
    play(&mut run, 2);
    cue(&mut run, "two ticks high, two low, for three beats", 1, 3);
    play(&mut run, 4);
    run.mark();
    play(&mut run, 26);
    cue(&mut run, "a lower tone", 2, 9);
    play(&mut run, 20);
    cue(&mut run, "a new tone replaces it", 0, 9);
    play(&mut run, 12);
    run.note("silence is at once");
    run.cue.next.silence = true;
    play(&mut run, 8);
    cue(&mut run, "muted", 0, 2);
    run.mute.next = true;
    play(&mut run, 8);
    run.finish(ToneGenerator::default())
}

pub fn nim_evaluator(settings: Settings) -> Demonstration {
    with_size!(
        HEAPS = settings.heaps,
        with_size!(WIDTH = settings.width, positions::<HEAPS, WIDTH>())
    )
}

fn positions<const HEAPS: usize, const WIDTH: usize>() -> Demonstration {
    let mut run = Run::unclocked(NimEvaluator::<HEAPS, WIDTH>::default());
    let full = (1 << WIDTH) - 1;
    let show = |run: &mut Run<NimEvaluator<HEAPS, WIDTH>>, note: &str, stones: &[u64]| {
        for heap in 0..HEAPS {
            run.heaps[heap].next = (stones.get(heap).unwrap_or(&0) & full).into();
        }
        run.note(note);
        run.cycles(2);
    };
    show(&mut run, "empty: lost", &[]);
    show(&mut run, "one heap: take it", &[0, full]);
    show(&mut run, "a pair: lost", &[full, full]);
    run.mark();
    let mut stones = [3, 4, 5, 14, 9, 2, 6, 1].map(|count| count & full);
    if stones[..HEAPS].iter().fold(0, |sum, count| sum ^ count) == 0 {
        stones[0] -= 1;
    }
    show(&mut run, "a winning move", &stones);
    stones[run.move_heap.val().to_u64().trailing_zeros() as usize] -= run.move_take.val().to_u64();
    show(&mut run, "after it: lost", &stones);
    show(&mut run, "all full", &[full; HEAPS]);
    let mut last = [1; HEAPS];
    last[HEAPS - 1] = full;
    show(&mut run, "only the last can", &last);
    run.finish(NimEvaluator::default())
}

pub fn contact_filter(settings: Settings) -> Demonstration {
    let filter = || ContactFilter::new(settings.clock, CONTACT_FILTER);
    let length = Timing::at(settings.clock).contact_filter;
    let mut run = Run::clocked(filter()?, |block| &mut block.clock);
    let close = |run: &mut Run<ContactFilter>, closed: u64, open: u64| {
        run.hold(|block| &mut block.closed, closed);
        run.cycles(open);
    };
    run.note("reset");
    run.hold(|block| &mut block.reset, 1);
    run.cycles(1);
    run.note("a cycle too short");
    close(&mut run, length - 1, 2);
    run.note("a bouncing press counts once");
    close(&mut run, 1, 1);
    close(&mut run, length / 2, 1);
    close(&mut run, length + 1, 0);
    run.mark();
    close(&mut run, 3, 2);
    run.note("too soon to count again");
    close(&mut run, length + 3, 1);
    run.note("open for four beats, sped up");
    for _ in 0..4 {
        run.hold(|block| &mut block.beat, 1);
        run.cycles(2);
    }
    run.note("just long enough");
    close(&mut run, length, 4);
    run.finish(filter()?)
}

pub fn round(_: Settings) -> Demonstration {
    let mut run = Run::clocked(Round::default(), |block| &mut block.clock);
    let mut play = |note: &str, is_marked: bool, steps: &[&str]| {
        run.note(note);
        for inputs in steps {
            for are_high in [true, false] {
                run.clear.next = are_high && inputs.contains("clear");
                run.start.next = are_high && inputs.contains("start");
                run.pressed.next = are_high && inputs.contains("press");
                run.expiring.next = are_high && inputs.contains("expire");
                if is_marked && !are_high && inputs.contains("press") {
                    run.mark();
                }
                run.cycles(1);
            }
        }
    };
    play(
        "a win holds until clear",
        false,
        &["start", "press", "expire", "start", "clear"],
    );
    play(
        "the last cycle is in time",
        true,
        &["start", "press expire", "clear"],
    );
    play(
        "time runs out",
        false,
        &["start", "expire", "press", "start", "clear"],
    );
    play(
        "a press with start is early",
        false,
        &["press", "start press", "clear press"],
    );
    play("clear beats start", false, &["clear start"]);
    run.finish(Round::default())
}

pub fn textbook(_: Settings) -> Demonstration {
    let mut run = Run::clocked(TextbookBuzzer::default(), |block| &mut block.clk_1khz);
    let mut play = |note: &str, start: bool, keys: u64, seconds: u64| {
        run.note(note);
        (run.host_switch.next, run.keys_n.next) = (start, (keys ^ 0xff).into());
        if keys.count_ones() > 1 {
            run.mark();
        }
        for _ in 0..seconds {
            run.cycles(2);
            run.hold(|block| &mut block.clk_1hz, 2);
        }
    };
    play("cleared, seconds sped up", false, 0, 1);
    play("start", true, 0, 2);
    play("2 and 5 tie: 5 wins", true, 0b0010_0100, 1);
    play("7 is locked out", true, 0b1000_0000, 1);
    play("3 holds its key down", false, 0b0000_1000, 1);
    play("and wins at the start", true, 0b0000_1000, 1);
    play("cleared", false, 0, 1);
    play("nobody presses", true, 0, 31);
    play("too late", true, 0b0000_0001, 1);
    play("the beep lasts half a second", true, 0, 125);
    run.finish(TextbookBuzzer::default())
}
