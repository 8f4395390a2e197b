use std::time::Duration;

use parlor_hdl::quiz::tone::{Tone, ToneGenerator};
use parlor_hdl::{Bench, on_bench};

/// Starts a tone, with a tick in every cycle from then on.
fn play(generator: &mut Bench<ToneGenerator>, hertz: u64, millis: u64) {
    generator.cue.next.tone = Tone::new(hertz, Duration::from_millis(millis));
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
        let mut generator = on_bench!(ToneGenerator::default());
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
    let mut generator = on_bench!(ToneGenerator::default());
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
        let mut generator = on_bench!(ToneGenerator::default());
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
    Tone::new(1500, Duration::from_secs(1));
}
