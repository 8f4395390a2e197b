//! The console with its virtual board, as a client of the real server meets it.

use std::fs;
use std::net::Ipv4Addr;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::rules::Preset;
use parlor_referee::Setup;
use parlor_web::{AppState, Console};
use serde::Serialize;
use serde_json::json;

use super::client::{Client, Socket};
use super::scratch::in_scratch_folder;
use super::tapping::{self, Tapping};

const QUESTIONS: usize = 200;
const VIEWERS: usize = 50;
const CLOCK_WATCHED: Duration = Duration::from_secs(10);
/// The unit of the times in `/proc`.
const TICKS_A_SECOND: f64 = 100.0;

#[derive(Debug, Serialize)]
pub struct ConsoleFigures {
    /// Of one core, for the whole process, while a question's clock runs. Only Linux tells.
    pub cpu_percent: Option<f64>,
    /// Simulated time over real time, in the same stretch.
    pub pace: f64,
    pub alone: Latencies,
    /// One of these viewers never reads.
    pub watched: Latencies,
    pub tapping: Tapping,
}

#[derive(Debug, Serialize)]
pub struct Latencies {
    pub viewers: usize,
    /// From sending a seat's contact to receiving its lamp.
    pub key_to_lamp: Spread,
    /// From posting start to its reply, so by way of the disk and the circuit.
    pub action: Spread,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Spread {
    pub median_ms: f64,
    pub p95_ms: f64,
    pub worst_ms: f64,
}

impl Spread {
    /// By nearest rank, and rounded up to 0.1 ms so that a near miss never reads as a pass.
    pub(super) fn of(mut times: Vec<Duration>) -> Self {
        times.sort_unstable();
        let percentile = |percent: usize| {
            let time = times[(times.len() * percent).div_ceil(100) - 1];
            time.as_micros().div_ceil(100) as f64 / 10.0
        };
        Self {
            median_ms: percentile(50),
            p95_ms: percentile(95),
            worst_ms: percentile(100),
        }
    }
}

/// Runs `work` against a new console that has begun a match.
pub fn with_console<T>(work: impl FnOnce(Host) -> Result<T>) -> Result<T> {
    in_scratch_folder(|folder| {
        let listener = parlor_web::listen((Ipv4Addr::LOCALHOST, 0).into())?;
        let app = AppState::open(&folder.join("bench.db"), None, listener.local_addr()?)?;
        let console = Console::start(listener, app)?;
        work(Host::begin(Client::new(console.address()))?)
    })
}

pub fn measure() -> Result<ConsoleFigures> {
    let tapping = with_console(tapping::measure)?;
    with_console(|mut host| {
        let (cpu_percent, pace) = host.watch_clock()?;
        let alone = host.play(0)?;

        let _stalled = host.client.socket("/api/live")?;
        for _ in 1..VIEWERS {
            let Socket(mut viewer) = host.client.socket("/api/live")?;
            // It ends when the console does.
            thread::spawn(move || while viewer.read().is_ok() {});
        }
        Ok(ConsoleFigures {
            cpu_percent,
            pace,
            alone,
            tapping,
            watched: host.play(VIEWERS)?,
        })
    })
}

pub struct Host {
    pub client: Client,
    pub socket: Socket,
}

impl Host {
    fn begin(client: Client) -> Result<Self> {
        let mut socket = client.socket("/api/live?control")?;
        socket.until("desk", |desk| desk["link"] == "up")?;
        client.post("/api/match", &json!(Setup::new(Preset::Singles)))?;
        Ok(Self { client, socket })
    }

    pub fn act(&self, kind: &str) -> Result<Duration> {
        let started = Instant::now();
        self.client.post("/api/action", &json!({"type": kind}))?;
        Ok(started.elapsed())
    }

    fn set_seat(&mut self, seat: usize, closed: bool) -> Result<()> {
        (self.socket).send(&json!({"contact": {"seat": seat}, "closed": closed}))
    }

    /// Gives the share of a core, and the pace.
    fn watch_clock(&mut self) -> Result<(Option<f64>, f64)> {
        self.act("start")?;
        // Two seconds pass first, so that no snapshot is read late.
        let before = self.board_time_after(Instant::now() + Duration::from_secs(2))?;
        let (started, cpu_before) = (Instant::now(), cpu_seconds());
        let after = self.board_time_after(started + CLOCK_WATCHED)?;
        let (seconds, cpu_after) = (started.elapsed().as_secs_f64(), cpu_seconds());
        self.act("clear")?;
        let cpu = cpu_after.zip(cpu_before);
        let percent = cpu.map(|(after, before)| (100.0 * (after - before) / seconds).ceil());
        Ok((percent, (after - before) / seconds))
    }

    /// In simulated seconds, at the board's first change after `moment`.
    fn board_time_after(&mut self, moment: Instant) -> Result<f64> {
        let board = self.socket.until("board", |_| Instant::now() >= moment)?;
        Ok(board["micros"].as_f64().context("the board gave no time")? / 1e6)
    }

    fn play(&mut self, viewers: usize) -> Result<Latencies> {
        let (mut lamps, mut actions) = (Vec::new(), Vec::new());
        for question in 0..QUESTIONS {
            actions.push(self.act("start")?);
            // Presses fall at every phase of the simulation's own rhythm.
            thread::sleep(Duration::from_micros(20_000 + 100 * question as u64));
            let (seat, pressed) = (question % SEATS, Instant::now());
            self.set_seat(seat, true)?;
            (self.socket).until("board", |board| board["lamps"] == 1 << seat)?;
            lamps.push(pressed.elapsed());
            self.set_seat(seat, false)?;
            self.act("clear")?;
            self.socket.until("board", |board| board["lamps"] == 0)?;
        }
        Ok(Latencies {
            viewers,
            key_to_lamp: Spread::of(lamps),
            action: Spread::of(actions),
        })
    }
}

/// User and system time together.
pub fn cpu_seconds() -> Option<f64> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    let ticks: Option<f64> = times.map(|ticks| ticks.parse::<f64>().ok()).sum();
    Some(ticks? / TICKS_A_SECOND)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank_and_rounded_up() {
        let times = (1..=200)
            .rev()
            .map(|ms| Duration::from_micros(ms * 1000 + 1));
        let expected = Spread {
            median_ms: 100.1,
            p95_ms: 190.1,
            worst_ms: 200.1,
        };
        assert_eq!(Spread::of(times.collect()), expected);
    }
}
