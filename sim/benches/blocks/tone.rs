use std::time::Duration;

use parlor_hdl::quiz::tone::{Tone, ToneGenerator, tone};
use parlor_hdl::{Bench, on_bench};

/// Starts a tone, with a tick in every cycle from then on.
fn play(generator: &mut Bench<ToneGenerator>, hertz: u64, millis: u64) {
    generator.cue.next.tone = tone(hertz, millis).val();
    generator.cue.next.play = true;
    generator.step();
    generator.cue.next.play = false;
    generator.tick.next = true;
}

/// The ticks in which the speaker pin changed.
fn edges(generator: &mut Bench<ToneGenerator>, ticks: u64) -> Vec<u64> {
    (0..ticks)
        .filter(|tick| {
            let before = generator.speaker.val();
            generator.beat.next = tick % 8 == 7;
            generator.step();
            generator.speaker.val() != before
        })
        .collect()
}

#[test]
fn tone_is_a_square_wave_of_its_pitch_and_length_and_ends_low() {
    for (hertz, millis) in [(1000, 500), (2000, 1000), (500, 2000), (250, 100)] {
        let mut generator = on_bench!(ToneGenerator::narrow());
        play(&mut generator, hertz, millis);
        let edges = edges(&mut generator, 10_000);
        assert_eq!(edges[0], 0);
        assert!(
            edges
                .windows(2)
                .all(|pair| pair[1] - pair[0] == 2000 / hertz)
        );
        assert!((edges.len() as u64 / 2).abs_diff(hertz * millis / 1000) <= 1);
        assert!(!generator.speaker.val());
    }
}

#[test]
fn new_tone_replaces_the_last_at_once_and_plays_whole() {
    let mut generator = on_bench!(ToneGenerator::narrow());
    play(&mut generator, 500, 2000);
    edges(&mut generator, 1005);
    play(&mut generator, 2000, 100);
    let edges = edges(&mut generator, 10_000);
    assert_eq!(edges[..3], [0, 1, 2]);
    assert!(edges.len().abs_diff(400) <= 2);
}

#[test]
fn silence_and_mute_end_a_tone_in_one_cycle() {
    for mute in [false, true] {
        let mut generator = on_bench!(ToneGenerator::narrow());
        play(&mut generator, 500, 2000);
        generator.step();
        assert!(generator.speaker.val());
        (generator.mute.next, generator.cue.next.silence) = (mute, !mute);
        assert_eq!(edges(&mut generator, 1), [0]);
        (generator.mute.next, generator.cue.next.silence) = (false, false);
        assert!(edges(&mut generator, 100).is_empty());
    }
}

#[test]
#[should_panic(expected = "cannot make 1500 Hz")]
fn pitch_that_the_tick_cannot_make_is_refused() {
    tone(1500, 1000);
}

#[test]
fn tone_gets_the_nearest_pitch_that_the_ticks_make() {
    for (ticks, wanted, made) in [
        (4000, 440, 400.0),
        (4000, 1400, 1000.0),
        (4000, 1600, 2000.0),
        (4000, u64::MAX, 2000.0),
        (100_000_000, 50, 50.0),
    ] {
        let tone = Tone::new(ticks, wanted, Duration::from_secs(1)).unwrap();
        assert_eq!(tone.hertz(ticks), made, "{wanted} Hz");
    }
}

#[test]
fn tone_that_the_counters_cannot_hold_is_refused() {
    for (hertz, length, cause) in [
        (47, Duration::from_secs(1), "no pitch under 48 Hz"),
        (0, Duration::from_secs(1), "no pitch under 48 Hz"),
        (440, Duration::ZERO, "2 ms to 131 s"),
        (440, Duration::from_secs(132), "2 ms to 131 s"),
        (440, Duration::MAX, "2 ms to 131 s"),
    ] {
        let error = Tone::new(100_000_000, hertz, length).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn default_generator_plays_low_and_long_tones() {
    let mut generator = on_bench!(ToneGenerator::default());
    generator.cue.next.tone = Tone::new(4000, 20, Duration::from_secs(5)).unwrap();
    generator.cue.next.play = true;
    generator.step();
    (generator.cue.next.play, generator.tick.next) = (false, true);
    let edges = edges(&mut generator, 30_000);
    assert!(edges.windows(2).all(|pair| pair[1] - pair[0] == 100));
    assert!(edges.len().abs_diff(200) <= 2);
}
