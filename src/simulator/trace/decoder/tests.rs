use std::time::Duration;

use parlor_hdl::spec::glyph::{HEX_DIGITS, POINT};
use parlor_hdl::spec::panel::DIGITS;
use parlor_hdl::spec::time::cycles;

use super::*;

const MS: Cycles = cycles(Duration::from_millis(1));

fn observe(samples: impl IntoIterator<Item = (Cycles, Outputs)>, end: Cycles) -> Vec<Observation> {
    let mut decoder = OutputDecoder::default();
    let mut seen = Vec::new();
    for (at, outputs) in samples {
        let horizon = decoder.reported_until();
        let fresh = decoder.watch(at, outputs);
        assert!(fresh.iter().all(|observation| observation.at >= horizon));
        seen.extend(fresh);
    }
    seen.extend(decoder.finish(end));
    seen
}

/// Scans a digit a millisecond, for 40 ms, of whatever `picture` gives for that millisecond.
fn texts(picture: impl Fn(u64) -> [u8; DIGITS], end: Cycles) -> Vec<String> {
    let samples = (0..40).flat_map(|slot| {
        let digit = slot as usize % DIGITS;
        let lit = Outputs {
            digits: 1 << digit,
            segments: picture(slot)[DIGITS - 1 - digit],
            ..Outputs::default()
        };
        [
            (slot * MS, lit),
            (slot * MS + MS * 3 / 4, Outputs::default()),
        ]
    });
    let text = |observation: Observation| match observation.change {
        Change::Display(readout) => readout.to_string(),
        other => panic!("unexpected {other:?}"),
    };
    observe(samples, end).into_iter().map(text).collect()
}

/// The tones in a wave with these gaps between its edges, in quarters of a millisecond.
fn tones(gaps: &[&[u64]]) -> Vec<(Option<u32>, u64)> {
    let mut state = (0, Outputs::default());
    let samples = [0].into_iter().chain(gaps.concat()).map(|gap| {
        state.0 += gap * MS / 4;
        state.1.speaker ^= true;
        state
    });
    let tone = |observation: Observation| match observation.change {
        Change::Tone(tone) => (tone.hertz, tone.length * 4 / MS),
        other => panic!("unexpected {other:?}"),
    };
    observe(samples, 1000 * MS).into_iter().map(tone).collect()
}

#[test]
fn change_at_any_phase_of_the_scan_shows_no_torn_frame() {
    let before = [0, 0, HEX_DIGITS[3], HEX_DIGITS[0]];
    let after = [HEX_DIGITS[5] | POINT, 0, HEX_DIGITS[2], HEX_DIGITS[9]];
    for change in 20..24 {
        let picture = |slot| if slot < change { before } else { after };
        assert_eq!(texts(picture, 40 * MS), ["  30", "5. 29"]);
    }
}

#[test]
fn display_that_is_no_longer_scanned_goes_dark() {
    assert_eq!(texts(|_| [HEX_DIGITS[8]; 4], 60 * MS), ["8888", "    "]);
}

#[test]
fn ragged_ends_do_not_bend_the_pitch() {
    assert_eq!(tones(&[&[1], &[4; 20], &[2]]), [(Some(500), 83)]);
}

#[test]
fn tone_that_replaces_another_with_no_gap_is_told_apart() {
    assert_eq!(
        tones(&[&[2; 20], &[3], &[4; 10], &[1; 30]]),
        [(Some(1000), 40), (Some(500), 43), (Some(2000), 30)]
    );
}

#[test]
fn pause_splits_a_tone_and_a_lone_pulse_is_a_click() {
    assert_eq!(
        tones(&[&[2; 9], &[40], &[2; 9], &[40, 1]]),
        [(Some(1000), 18), (Some(1000), 18), (None, 1)]
    );
}

#[test]
fn last_sample_of_a_cycle_holds() {
    let lamps = |lamps| Outputs {
        lamps,
        ..Outputs::default()
    };
    let change = Change::Lamps(4);
    assert_eq!(
        observe([(7, lamps(1)), (7, lamps(4))], 7),
        [Observation { at: 7, change }]
    );
}
