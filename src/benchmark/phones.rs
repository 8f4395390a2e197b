//! Whether the earlier of two phones wins, whatever their delays.

use std::ops::Range;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use parlor_hdl::spec::panel::SEATS;
use parlor_referee::LONGEST_BENCH;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use serde_json::{Value, json};

use super::client::Client;
use super::host::{Host, with_console};
use super::network::Path;
use super::phone_model;
use super::phone_races::{LEAD_MS, Races};
use super::socket::Socket;
use super::spread::Spread;

/// How far behind the leader all but the rival press.
const CROWD_MS: Range<f64> = 20.0..100.0;
const LIVE_RACES: usize = 200;
/// The phones' clocks are learnt in this time.
const WARM_UP: Duration = Duration::from_secs(10);

#[derive(Debug, Serialize)]
pub struct PhoneFigures {
    pub modelled: Races,
    pub quick: Races,
    /// Through the real server and the circuit.
    pub live: Races,
    /// The same with a full room of teams, all of whose members press in every race.
    pub crowded: Races,
    /// From the winning touch to the host's snapshot with its verdict.
    pub verdict: Spread,
}

pub fn measure() -> Result<PhoneFigures> {
    let (live, verdict) = with_console(|host| race_live(host, "5 to 150 ms, live", 0))?;
    let name = "5 to 150 ms, live, 64 phones";
    let (crowded, _) = with_console(|host| race_live(host, name, LONGEST_BENCH))?;
    Ok(PhoneFigures {
        modelled: phone_model::race("5 to 150 ms, modelled", Path::any),
        quick: phone_model::race("1 to 3 ms, modelled", Path::quick),
        live,
        crowded,
        verdict,
    })
}

/// The `members` share the seats. With none, each seat has one phone.
fn race_live(mut host: Host, network: &'static str, members: usize) -> Result<(Races, Spread)> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let room = |client: &Client| client.post("/api/room", &json!({"type": "open"}));
    room(&host.client)?;
    let people = match members {
        0 => 0..SEATS,
        _ => SEATS..SEATS + members,
    };
    for person in (0..people.end).filter(|_| members > 0) {
        let enrol = json!({"type": "enrol", "seat": person % SEATS, "name": person.to_string()});
        host.client.post("/api/action", &enrol)?;
    }
    let join = |person: usize| Phone::join(&host.client, person, Path::any(&mut random));
    let mut phones = people.map(join).collect::<Result<Vec<_>>>()?;
    thread::sleep(WARM_UP);

    let mut races = Races {
        network,
        races: LIVE_RACES,
        ..Races::default()
    };
    let mut verdicts = Vec::new();
    for race in 1..=LIVE_RACES {
        host.act("start")?;
        phones.shuffle(&mut random);
        let leader = phones[0].person;
        let rival = (phones.iter()).position(|it| it.person % SEATS != leader % SEATS);
        phones.swap(1, rival.context("the leader has no rival")?);
        let (touched, mut arrivals) = (Instant::now(), Vec::new());
        for (place, phone) in phones.iter().enumerate().take(members.max(2)) {
            let late = match place {
                0 | 1 => place as f64 * LEAD_MS,
                _ => random.random_range(CROWD_MS),
            };
            arrivals.push(phone.press(touched + millis(late), &mut random));
        }
        let desk = host
            .socket
            .until("desk", |desk| desk["match"]["buzz"]["id"] == race)?;
        verdicts.push(touched.elapsed());
        races.by_stamp += usize::from(desk["match"]["buzz"]["person"] == leader);
        races.by_arrival += usize::from(arrivals.iter().min() == arrivals.first());
        // A seat that is still down at the start cannot win.
        thread::sleep(millis(if members > 0 { 3.0 * CROWD_MS.end } else { 0.0 }));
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
    person: usize,
    path: Path,
    began: Instant,
    /// Each message with the time at which it arrives. As in TCP, none overtakes another.
    outbox: Sender<(Instant, Value)>,
}

impl Phone {
    fn join(client: &Client, person: usize, path: Path) -> Result<Self> {
        let mut socket = client.socket("/api/phone")?;
        socket.send(&json!({"type": "hello", "token": format!("{person:032}")}))?;
        socket.send(&json!({"type": "sit", "person": person}))?;
        let (sender, (outbox, queued)) = (socket.sender()?, mpsc::channel());
        thread::spawn(move || deliver(sender, &queued));
        let (began, pongs) = (Instant::now(), outbox.clone());
        thread::spawn(move || {
            let mut random = ChaCha8Rng::seed_from_u64(person as u64);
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
            person,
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
