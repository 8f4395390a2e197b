//! Many races between phones, on paper: the console's clock code, with no socket and no circuit.

use parlor_web::room::clock::{PING_INTERVAL, PhoneClock};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::network::Path;
use super::phone_races::{LEAD_MS, Races};

const RACES: usize = 20_000;
/// Each race comes this many pings after its phones joined.
const PINGS: std::ops::Range<usize> = 50..600;
/// Two ordinary crystals differ by up to this much.
const DRIFT: f64 = 50e-6;

/// A press as the console sees it.
struct Press {
    arrived: f64,
    dated: f64,
    reach: f64,
}

pub fn race(network: &'static str, path: fn(&mut ChaCha8Rng) -> Path) -> Races {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut races = Races {
        network,
        races: RACES,
        ..Races::default()
    };
    for _ in 0..RACES {
        let pings = random.random_range(PINGS);
        let [leader, chaser] =
            [0.0, LEAD_MS].map(|late| press(path(&mut random), pings, late, &mut random));
        races.by_stamp += usize::from(leader.dated < chaser.dated);
        races.by_arrival += usize::from(leader.arrived < chaser.arrived);
        races.longest_hold_ms = races
            .longest_hold_ms
            .max(leader.reach.max(chaser.reach).ceil());
    }
    races
}

fn press(path: Path, pings: usize, late: f64, random: &mut ChaCha8Rng) -> Press {
    let (start, pace) = (
        random.random_range(0.0..1e9),
        1.0 + random.random_range(-DRIFT..DRIFT),
    );
    // Some browsers round to the millisecond.
    let stamp = |time: f64| (start + time * pace).floor();
    let interval = PING_INTERVAL.as_secs_f64() * 1e3;
    let mut clock = PhoneClock::default();
    for ping in 0..pings {
        let sent = ping as f64 * interval;
        let there = sent + path.leg(random);
        clock.add_trip(sent, stamp(there), there + path.leg(random));
    }
    let pressed = (pings + 2) as f64 * interval + late;
    // The page learns of a touch at its next frame.
    let arrived = pressed + random.random_range(0.0..16.7) + path.leg(random);
    Press {
        arrived,
        dated: clock.date(stamp(pressed), arrived),
        reach: clock.delays().reach,
    }
}
