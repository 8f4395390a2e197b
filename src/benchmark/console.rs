//! The console with its virtual board, as a client of the real server meets it.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use parlor_hdl::spec::panel::SEATS;
use serde::Serialize;

use super::cpu::cpu_seconds;
use super::host::{Host, with_console};
use super::socket::Socket;
use super::spread::Spread;
use super::tapping::{self, Tapping};

const QUESTIONS: usize = 200;
const VIEWERS: usize = 50;
const CLOCK_WATCHED: Duration = Duration::from_secs(10);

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

pub fn measure() -> Result<ConsoleFigures> {
    let tapping = with_console(tapping::measure)?;
    with_console(|mut host| {
        let (cpu_percent, pace) = watch_clock(&mut host)?;
        let alone = play(&mut host, 0)?;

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
            watched: play(&mut host, VIEWERS)?,
        })
    })
}

/// Gives the share of a core, and the pace.
fn watch_clock(host: &mut Host) -> Result<(Option<f64>, f64)> {
    host.act("start")?;
    // Two seconds pass first, so that no snapshot is read late.
    let before = board_time_after(host, Instant::now() + Duration::from_secs(2))?;
    let (started, cpu_before) = (Instant::now(), cpu_seconds());
    let after = board_time_after(host, started + CLOCK_WATCHED)?;
    let (seconds, cpu_after) = (started.elapsed().as_secs_f64(), cpu_seconds());
    host.act("clear")?;
    let cpu = cpu_after.zip(cpu_before);
    let percent = cpu.map(|(after, before)| (100.0 * (after - before) / seconds).ceil());
    Ok((percent, (after - before) / seconds))
}

/// In simulated seconds, at the board's first change after `moment`.
fn board_time_after(host: &mut Host, moment: Instant) -> Result<f64> {
    let board = host.socket.until("board", |_| Instant::now() >= moment)?;
    Ok(board["micros"].as_f64().context("the board gave no time")? / 1e6)
}

fn play(host: &mut Host, viewers: usize) -> Result<Latencies> {
    let (mut lamps, mut actions) = (Vec::new(), Vec::new());
    for question in 0..QUESTIONS {
        actions.push(host.act("start")?);
        // Presses fall at every phase of the simulation's own rhythm.
        thread::sleep(Duration::from_micros(20_000 + 100 * question as u64));
        let (seat, pressed) = (question % SEATS, Instant::now());
        host.set_seat(seat, true)?;
        host.socket
            .until("board", |board| board["lamps"] == 1 << seat)?;
        lamps.push(pressed.elapsed());
        host.set_seat(seat, false)?;
        host.act("clear")?;
        host.socket.until("board", |board| board["lamps"] == 0)?;
    }
    Ok(Latencies {
        viewers,
        key_to_lamp: Spread::of(lamps),
        action: Spread::of(actions),
    })
}
