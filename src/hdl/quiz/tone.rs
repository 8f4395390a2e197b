use std::marker::PhantomData;
use std::time::Duration;

use anyhow::{Result, ensure};
use rust_hdl::prelude::*;

use crate::common::defaults::{Defaulted, Parameter, Recipe};
use crate::common::register::Register;
use crate::common::timebase::Timebase;
use crate::spec::time::{self, BEAT};

const PITCH_BITS: usize = 20;
const LENGTH_BITS: usize = 16;
/// The shipped circuit's tones fit these, and so does its [narrow](ToneGenerator::narrow) generator.
const NARROW_PITCH: u64 = (1 << 3) - 1;
const NARROW_LENGTH: u64 = (1 << 10) - 1;

/// A pitch and a length, as a [`ToneGenerator`] counts them.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Tone {
    /// Half a period has one tick more than this.
    pub pitch: Bits<PITCH_BITS>,
    /// The tone lasts so many beats of 2 ms.
    pub beats: Bits<LENGTH_BITS>,
}

impl Tone {
    /// The nearest tone to `hertz` for a generator that gets `tick_hertz` ticks a second.
    ///
    /// Fails for a length outside 2 ms to 131 s, and for a pitch so low that half a period is over
    /// 2²⁰ ticks: under 48 Hz at 100 MHz.
    pub fn new(tick_hertz: u64, hertz: u64, length: Duration) -> Result<Self> {
        let lowest = tick_hertz.div_ceil(2 << PITCH_BITS).max(1);
        ensure!(
            hertz >= lowest,
            "{tick_hertz} ticks a second make no pitch under {lowest} Hz, such as {hertz} Hz"
        );
        let beats = time::periods(Timebase::TICK_HERTZ / time::ticks(BEAT), length);
        ensure!(
            (1..1 << LENGTH_BITS).contains(&beats),
            "a tone lasts 2 ms to 131 s, not {length:?}"
        );
        let error = |ticks: u64| (tick_hertz as f64 / (2 * ticks) as f64 - hertz as f64).abs();
        let shorter = (tick_hertz / 2 / hertz).max(1);
        let longer = (shorter + 1).min(1 << PITCH_BITS);
        let half_period = if error(longer) < error(shorter) {
            longer
        } else {
            shorter
        };
        Ok(Self {
            pitch: (half_period - 1).into(),
            beats: beats.into(),
        })
    }

    /// The pitch that this has at `tick_hertz` ticks a second.
    pub fn hertz(self, tick_hertz: u64) -> f64 {
        tick_hertz as f64 / (2 * (self.pitch.to_u64() + 1)) as f64
    }
}

/// A tone of the shipped circuit. Panics unless a narrow generator makes it within 1 %.
pub fn tone(hertz: u64, milliseconds: u64) -> Constant<Tone> {
    let tone = Tone::new(
        Timebase::TICK_HERTZ,
        hertz,
        Duration::from_millis(milliseconds),
    );
    let fits = |tone: &Tone| {
        let error = tone.hertz(Timebase::TICK_HERTZ) / hertz as f64 - 1.0;
        error.abs() <= 0.01 && tone.pitch <= NARROW_PITCH && tone.beats <= NARROW_LENGTH
    };
    let tone = tone.ok().filter(fits);
    Constant::new(
        tone.unwrap_or_else(|| panic!("the tick cannot make {hertz} Hz for {milliseconds} ms")),
    )
}

/// A constant [`tone`], as a block's field.
pub type Note<const HERTZ: u64, const MILLISECONDS: u64> = Defaulted<ToneOf<HERTZ, MILLISECONDS>>;

/// The recipe of a [`Note`].
pub struct ToneOf<const HERTZ: u64, const MILLISECONDS: u64>;

impl<const HERTZ: u64, const MILLISECONDS: u64> Recipe for ToneOf<HERTZ, MILLISECONDS> {
    type Field = Constant<Tone>;

    fn make() -> Constant<Tone> {
        tone(HERTZ, MILLISECONDS)
    }
}

/// An order to the [`ToneGenerator`].
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Cue {
    /// A pulse starts the tone, in place of any other.
    pub play: Bit,
    /// This stops the sound at once, and beats `play`.
    pub silence: Bit,
    /// The tone must hold for as long as it plays.
    pub tone: Tone,
}

/// The generator plays square waves on a speaker pin, which rests low.
///
/// It counts its pitch in ticks. Those of a [`Timebase`] give 2 kHz divided by a whole number, at
/// any clock. For other pitches tie `tick` high, and it counts cycles. A tone can be up to one beat
/// short. Unless it is cut off, every half-period is whole.
///
/// A tone begins at the first tick after `play`, and silence comes in 1 cycle.
///
/// ```
/// use std::time::Duration;
///
/// use parlor_hdl::{Bench, Tone, ToneGenerator};
///
/// let mut bench = Bench::new(ToneGenerator::default(), |block| &mut block.clock);
/// bench.tick.next = true;
/// bench.cue.next.tone = Tone::new(88_000, 440, Duration::from_secs(1))?;
/// bench.cue.next.play = true;
/// bench.step();
/// bench.cue.next.play = false;
/// // At a clock of 88 kHz, a period of 440 Hz is 200 cycles.
/// let high = bench.cycles_when(200, |block| block.speaker.val());
/// assert_eq!(high, Vec::from_iter(1..=100));
/// # anyhow::Ok(())
/// ```
#[derive(LogicBlock, Default)]
pub struct ToneGenerator {
    /// Everything happens on the clock's rising edge.
    pub clock: Signal<In, Clock>,
    /// A [`Timebase`] pulses this every 250 µs. It may also be tied high.
    pub tick: Signal<In, Bit>,
    /// A [`Timebase`] pulses this every 2 ms.
    pub beat: Signal<In, Bit>,
    /// The cue says what to play, and when.
    pub cue: Signal<In, Cue>,
    /// Mute ends the tone, and lets none begin.
    pub mute: Signal<In, Bit>,
    /// It gets the square wave.
    pub speaker: Signal<Out, Bit>,
    tone: Signal<Local, Tone>,
    playing: Register<Bit>,
    beats_played: Register<Bits<LENGTH_BITS>>,
    /// This is a flop, since choosing a tone and comparing its length is too slow for one cycle.
    played_out: Register<Bit>,
    /// So many ticks are left in this half-period.
    ticks_to_edge: Register<Bits<PITCH_BITS>>,
    /// The next tick is a new tone's first edge. Zeroing the counter for that would make Yosys
    /// break up its carry chain, and halve its speed.
    starting: Register<Bit>,
    level: Register<Bit>,
    /// The bits of the two counters that are in use. Synthesis removes the others.
    pitch_mask: Parameter<Bits<PITCH_BITS>, { (1 << PITCH_BITS) - 1 }>,
    length_mask: Parameter<Bits<LENGTH_BITS>, { (1 << LENGTH_BITS) - 1 }>,
}

impl ToneGenerator {
    /// With counters just wide enough for what [`tone`] gives.
    #[doc(hidden)]
    pub fn narrow() -> Self {
        Self {
            pitch_mask: Parameter::new(NARROW_PITCH),
            length_mask: Parameter::new(NARROW_LENGTH),
            ..Self::default()
        }
    }
}

/// `Narrow<ToneGenerator>` is a field that is [narrow](ToneGenerator::narrow) by default.
pub type Narrow<Generator> = Defaulted<Narrowed<Generator>>;

/// The recipe of a [`Narrow`].
pub struct Narrowed<Generator>(PhantomData<Generator>);

impl Recipe for Narrowed<ToneGenerator> {
    type Field = ToneGenerator;

    fn make() -> ToneGenerator {
        ToneGenerator::narrow()
    }
}

impl Logic for ToneGenerator {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            playing,
            beats_played,
            played_out,
            ticks_to_edge,
            starting,
            level
        );
        self.tone.next = self.cue.val().tone;
        self.tone.next.pitch = self.tone.val().pitch & self.pitch_mask.val();
        self.tone.next.beats = self.tone.val().beats & self.length_mask.val();

        if self.beat.val() && self.playing.q.val() {
            self.beats_played.d.next = (self.beats_played.q.val() + 1) & self.length_mask.val();
        }
        self.played_out.d.next = self.beats_played.q.val() == self.tone.val().beats;
        if self.played_out.q.val() {
            self.playing.d.next = false;
        }
        if self.tick.val() {
            self.ticks_to_edge.d.next = (self.ticks_to_edge.q.val() - 1) & self.pitch_mask.val();
            self.starting.d.next = false;
            if self.starting.q.val() || self.ticks_to_edge.q.val() == 0 {
                self.ticks_to_edge.d.next = self.tone.val().pitch;
                self.level.d.next = self.playing.q.val() && !self.level.q.val();
            }
        }

        if self.cue.val().play {
            self.playing.d.next = true;
            self.played_out.d.next = false;
            self.beats_played.d.next = 0.into();
            self.starting.d.next = true;
        }
        if self.cue.val().silence || self.mute.val() {
            self.playing.d.next = false;
            self.level.d.next = false;
        }
        self.speaker.next = self.level.q.val();
    }
}
