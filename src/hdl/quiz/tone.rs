use std::time::Duration;

use rust_hdl::prelude::*;

use crate::common::register::Register;
use crate::spec::time;

#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Tone {
    /// The ticks in half a period, less one.
    pub pitch: Bits<3>,
    pub beats: Bits<10>,
}

impl Tone {
    /// Panics unless whole ticks give `hertz` within 1 %.
    pub fn new(hertz: u64, length: Duration) -> Self {
        let toggles_a_second = time::ticks(Duration::from_secs(1));
        let half_period = (toggles_a_second + hertz) / (2 * hertz);
        assert!(
            (2 * half_period * hertz).abs_diff(toggles_a_second) * 100 <= toggles_a_second,
            "the tick cannot make {hertz} Hz"
        );
        Self {
            pitch: (half_period - 1).into(),
            beats: time::beats(length).into(),
        }
    }
}

/// A [`Tone`] wired into a block.
pub fn tone(hertz: u64, milliseconds: u64) -> Constant<Tone> {
    Constant::new(Tone::new(hertz, Duration::from_millis(milliseconds)))
}

/// An order to the [`ToneGenerator`].
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Cue {
    /// A pulse that starts `tone`, in place of any other.
    pub play: Bit,
    /// Stops the sound at once. Beats `play`.
    pub silence: Bit,
    /// It must hold for as long as it plays.
    pub tone: Tone,
}

/// Plays square waves on the speaker pin, which rests low.
///
/// A tone begins at the next tick, and can be up to one beat short. Unless it is cut off, every
/// half-period is whole.
#[derive(LogicBlock, Default)]
pub struct ToneGenerator {
    pub clock: Signal<In, Clock>,
    pub tick: Signal<In, Bit>,
    pub beat: Signal<In, Bit>,
    pub cue: Signal<In, Cue>,
    pub mute: Signal<In, Bit>,
    pub speaker: Signal<Out, Bit>,
    tone: Signal<Local, Tone>,
    playing: Register<Bit>,
    beats_played: Register<Bits<10>>,
    ticks_to_edge: Register<Bits<3>>,
    level: Register<Bit>,
}

impl Logic for ToneGenerator {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, playing, beats_played, ticks_to_edge, level);
        self.tone.next = self.cue.val().tone;

        if self.beat.val() && self.playing.q.val() {
            self.beats_played.d.next = self.beats_played.q.val() + 1;
        }
        if self.beats_played.q.val() == self.tone.val().beats {
            self.playing.d.next = false;
        }
        if self.tick.val() {
            self.ticks_to_edge.d.next = self.ticks_to_edge.q.val() - 1;
            if self.ticks_to_edge.q.val() == 0 {
                self.ticks_to_edge.d.next = self.tone.val().pitch;
                self.level.d.next = self.playing.q.val() && !self.level.q.val();
            }
        }

        if self.cue.val().play {
            self.playing.d.next = true;
            self.beats_played.d.next = 0.into();
            self.ticks_to_edge.d.next = 0.into();
        }
        if self.cue.val().silence || self.mute.val() {
            self.playing.d.next = false;
            self.level.d.next = false;
        }
        self.speaker.next = self.level.q.val();
    }
}
