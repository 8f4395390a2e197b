//! A kitchen timer made of parlor's blocks, for either Cu with its Io.
//!
//! ```sh
//! cargo run -p parlor-hdl --example kitchen_timer -- flash
//! ```

#[cfg(test)]
mod tests;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use parlor_hdl::rust_hdl::prelude::*;
use parlor_hdl::{
    Bcd, BcdDownCounter, ClockRate, ContactFilter, SevenSegmentMux, Synchroniser, Timebase, Tone,
    ToneGenerator,
};
use parlor_kit::{Project, resource};

fn main() -> ExitCode {
    Project::for_board(|board| KitchenTimer::new(ClockRate::new(board.clock_hz())?)).run()
}

/// What each button sets: on the Io shield up, centre, down, left and right. 0 stops the timer.
const MINUTES: [u8; BUTTONS] = [10, 0, 1, 3, 5];
pub const BUTTONS: usize = 5;

/// Counts down minutes and seconds from a button's press, and then sounds for three seconds.
#[derive(LogicBlock)]
pub struct KitchenTimer {
    pub clock: Signal<In, Clock>,
    pub buttons: Signal<In, Bits<BUTTONS>>,
    pub digits: Signal<Out, Bits<4>>,
    pub segments: Signal<Out, Bits<8>>,
    pub speaker: Signal<Out, Bit>,
    synchroniser: Synchroniser<Bits<BUTTONS>>,
    filters: [ContactFilter; BUTTONS],
    timebase: Timebase,
    minutes: BcdDownCounter,
    seconds: BcdDownCounter,
    display: SevenSegmentMux,
    sound: ToneGenerator,
    // Flops between the blocks keep every path short enough for 100 MHz.
    pressed: DFF<Bit>,
    chosen: DFF<Bcd>,
    running: DFF<Bit>,
    second_elapsed: DFF<Bit>,
    last_second: DFF<Bit>,
    presets: [Constant<Bcd>; BUTTONS],
    zero: Constant<Bcd>,
    one: Constant<Bcd>,
    fifty_nine: Constant<Bcd>,
    alarm: Constant<Tone>,
}

impl KitchenTimer {
    pub fn new(rate: ClockRate) -> Result<Self> {
        let filter = || ContactFilter::new(rate, Duration::from_millis(1));
        Ok(Self {
            filters: [filter()?, filter()?, filter()?, filter()?, filter()?],
            timebase: Timebase::new(rate),
            presets: MINUTES.map(|minutes| Constant::new(Bcd::new(minutes))),
            zero: Constant::new(Bcd::new(0)),
            one: Constant::new(Bcd::new(1)),
            fifty_nine: Constant::new(Bcd::new(59)),
            alarm: Constant::new(Tone::new(rate.hertz(), 880, Duration::from_secs(3))?),
            clock: resource("clk"),
            buttons: resource("io_button"),
            digits: resource("io_select"),
            segments: resource("io_segment"),
            speaker: resource("speaker"),
            synchroniser: Synchroniser::default(),
            minutes: BcdDownCounter::default(),
            seconds: BcdDownCounter::default(),
            display: SevenSegmentMux::default(),
            sound: ToneGenerator::default(),
            pressed: DFF::default(),
            chosen: DFF::default(),
            running: DFF::default(),
            second_elapsed: DFF::default(),
            last_second: DFF::default(),
        })
    }
}

impl Logic for KitchenTimer {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(
            self,
            clock,
            synchroniser,
            timebase,
            minutes,
            seconds,
            display,
            sound
        );
        dff_setup!(
            self,
            clock,
            pressed,
            chosen,
            running,
            second_elapsed,
            last_second
        );

        self.synchroniser.raw.next = self.buttons.val();
        self.pressed.d.next = false;
        for button in 0..BUTTONS {
            self.filters[button].clock.next = self.clock.val();
            self.filters[button].reset.next = false;
            self.filters[button].beat.next = self.timebase.beat.val();
            self.filters[button].closed.next = self.synchroniser.safe.val().get_bit(button);
            if self.filters[button].press.val() {
                self.pressed.d.next = true;
                self.chosen.d.next = self.presets[button].val();
            }
        }

        self.running.d.next = self.minutes.value.val() != self.zero.val()
            || self.seconds.value.val() != self.zero.val();
        self.timebase.stopwatch.next.restart = self.pressed.q.val();
        self.timebase.stopwatch.next.run = self.running.q.val();
        self.second_elapsed.d.next = self.timebase.second_elapsed.val() && !self.pressed.q.val();

        // When the seconds run out, they borrow a minute.
        self.minutes.load.next = self.pressed.q.val();
        self.minutes.initial_value.next = self.chosen.q.val();
        self.minutes.step.next = false;
        self.seconds.load.next = self.pressed.q.val();
        self.seconds.initial_value.next = self.zero.val();
        self.seconds.step.next = self.second_elapsed.q.val();
        if self.second_elapsed.q.val()
            && self.seconds.value.val() == self.zero.val()
            && !self.pressed.q.val()
        {
            self.minutes.step.next = true;
            self.seconds.load.next = true;
            self.seconds.initial_value.next = self.fifty_nine.val();
        }

        self.display.tick.next = self.timebase.tick.val();
        self.display.picture.next.digit3 = bit_cast::<5, 4>(self.minutes.value.val().tens);
        self.display.picture.next.digit2 = bit_cast::<5, 4>(self.minutes.value.val().ones);
        self.display.picture.next.digit1 = bit_cast::<5, 4>(self.seconds.value.val().tens);
        self.display.picture.next.digit0 = bit_cast::<5, 4>(self.seconds.value.val().ones);
        self.display.picture.next.points = 0b0100.into();
        self.digits.next = self.display.digits.val();
        self.segments.next = self.display.segments.val();

        self.last_second.d.next = self.minutes.value.val() == self.zero.val()
            && self.seconds.value.val() == self.one.val();
        self.sound.tick.next = true;
        self.sound.beat.next = self.timebase.beat.val();
        self.sound.cue.next.tone = self.alarm.val();
        self.sound.cue.next.play = self.second_elapsed.q.val() && self.last_second.q.val();
        self.sound.cue.next.silence = self.pressed.q.val();
        self.sound.mute.next = false;
        self.speaker.next = self.sound.speaker.val();
    }
}
