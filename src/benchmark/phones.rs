//! Whether the earlier of two phones wins, whatever their delays.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use parlor_hdl::spec::panel::SEATS;
use rand::SeedableRng;
use rand::seq::index::sample;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use serde_json::{Value, json};

use super::client::{Client, Socket};
use super::console::{Host, Spread, with_console};
use super::network::Path;
use super::phone_model;

pub const LEAD_MS: f64 = 10.0;
const LIVE_RACES: usize = 200;
/// The phones' clocks are learnt in this time.
const WARM_UP: Duration = Duration::from_secs(10);

#[derive(Debug, Serialize)]
pub struct PhoneFigures {
    pub modelled: Races,
    pub quick: Races,
    /// Through the real server and the circuit.
    pub live: Races,
    /// From the winning touch to the host's snapshot with its verdict.
    pub verdict: Spread,
}

#[derive(Debug, Default, Serialize)]
pub struct Races {
    pub network: &'static str,
    pub races: usize,
    /// How many the earlier press won, and how many it would have won by arriving first.
    pub by_stamp: usize,
    pub by_arrival: usize,
    pub longest_hold_ms: f64,
}

impl Races {
    /// Rounded down to a tenth, so that a near miss never reads as a pass.
    pub fn percent(&self, won: usize) -> f64 {
        (1000 * won / self.races) as f64 / 10.0
    }
}

pub fn measure() -> Result<PhoneFigures> {
    let (live, verdict) = with_console(race_live)?;
    Ok(PhoneFigures {
        modelled: phone_model::race("5 to 150 ms, modelled", Path::any),
        quick: phone_model::race("1 to 3 ms, modelled", Path::quick),
        live,
        verdict,
    })
}

fn race_live(mut host: Host) -> Result<(Races, Spread)> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let room = |client: &Client| client.post("/api/room", &json!({"type": "open"}));
    room(&host.client)?;
    let join = |seat: usize| Phone::join(&host.client, seat, Path::any(&mut random));
    let phones = (0..SEATS).map(join).collect::<Result<Vec<_>>>()?;
    thread::sleep(WARM_UP);

    let mut races = Races {
        network: "5 to 150 ms, live",
        races: LIVE_RACES,
        ..Races::default()
    };
    let mut verdicts = Vec::new();
    for race in 1..=LIVE_RACES {
        host.act("start")?;
        let (pair, touched) = (sample(&mut random, SEATS, 2), Instant::now());
        let [leader, chaser] = [(0, 0.0), (1, LEAD_MS)].map(|(place, late)| {
            phones[pair.index(place)].press(touched + millis(late), &mut random)
        });
        let desk = host
            .socket
            .until("desk", |desk| desk["match"]["buzz"]["id"] == race)?;
        verdicts.push(touched.elapsed());
        races.by_stamp += usize::from(desk["match"]["buzz"]["seat"] == pair.index(0));
        races.by_arrival += usize::from(leader < chaser);
        host.act("clear")?;
        let hold = room(&host.client)?["hold_ms"]
            .as_f64()
            .context("the room has no hold")?;
        races.longest_hold_ms = races.longest_hold_ms.max(hold);
    }
    Ok((races, Spread::of(verdicts)))
}

fn millis(count: f64) -> Duration {
    Duration::from_secs_f64(count / 1e3)
}

/// A phone behind a made-up network. Its threads end when the console does.
struct Phone {
    path: Path,
    began: Instant,
    /// Each message with the time at which it arrives. As in TCP, none overtakes another.
    outbox: Sender<(Instant, Value)>,
}

impl Phone {
    fn join(client: &Client, seat: usize, path: Path) -> Result<Self> {
        let mut socket = client.socket("/api/phone")?;
        socket.send(&json!({"type": "hello", "token": format!("{seat:032}")}))?;
        socket.send(&json!({"type": "sit", "seat": seat}))?;
        let (sender, (outbox, queued)) = (socket.sender()?, mpsc::channel());
        thread::spawn(move || deliver(sender, &queued));
        let (began, pongs) = (Instant::now(), outbox.clone());
        thread::spawn(move || {
            let mut random = ChaCha8Rng::seed_from_u64(seat as u64);
            while socket.until("ping", |_| true).is_ok() {
                let (there, pongs) = (
                    Instant::now() + millis(path.leg(&mut random)),
                    pongs.clone(),
                );
                let back = there + millis(path.leg(&mut random));
                // It joins the queue only when the phone would send it.
                thread::spawn(move || {
                    thread::sleep(there.saturating_duration_since(Instant::now()));
                    pongs.send((back, stamped("pong", there - began)))
                });
            }
        });
        Ok(Self {
            path,
            began,
            outbox,
        })
    }

    /// Gives the time at which the press should arrive.
    fn press(&self, touched: Instant, random: &mut ChaCha8Rng) -> Instant {
        let arrives = touched + millis(self.path.leg(random));
        // A phone that was dropped shows as a lost race.
        let _ = self
            .outbox
            .send((arrives, stamped("press", touched - self.began)));
        arrives
    }
}

fn stamped(kind: &str, time: Duration) -> Value {
    json!({"type": kind, "stamp": time.as_secs_f64() * 1e3})
}

fn deliver(mut socket: Socket, queued: &Receiver<(Instant, Value)>) -> Result<()> {
    for (arrives, message) in queued {
        thread::sleep(arrives.saturating_duration_since(Instant::now()));
        socket.send(&message)?;
    }
    Ok(())
}
