//! Eight players who tap as fast as people can, while the host goes on giving orders.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use parlor_hdl::spec::panel::SEATS;
use serde::Serialize;
use serde_json::{Value, json};

use super::cpu::cpu_seconds;
use super::host::Host;
use super::press_cost;

const TAPS_A_SECOND: usize = 8;
const SECONDS: usize = 15;
/// A press that is not in the books this long after the last one was sent is not counted.
const AT_ONCE: Duration = Duration::from_millis(100);

#[derive(Debug, Serialize)]
pub struct Tapping {
    pub presses: usize,
    pub counted: usize,
    pub orders: usize,
    pub refused: usize,
    /// Of one core, for the console and its clients together. Only Linux tells.
    pub cpu_percent: Option<f64>,
    /// What a press costs the simulator alone.
    pub press_ms: f64,
}

pub fn measure(host: Host) -> Result<Tapping> {
    let presses = SEATS * TAPS_A_SECOND * SECONDS;
    let (mut keys, mut snapshots) = (host.socket.sender()?, host.socket);
    // It ends when the console does.
    thread::spawn(move || while snapshots.0.read().is_ok() {});
    let (began, cpu_before) = (Instant::now(), cpu_seconds());
    let wait_until = |seconds: f64| {
        thread::sleep(Duration::from_secs_f64(seconds).saturating_sub(began.elapsed()))
    };
    let act = |kind: &str| host.client.post("/api/action", &json!({"type": kind}));

    let refused = thread::scope(|scope| -> Result<usize> {
        let orders = scope.spawn(|| {
            let is_refused = |&second: &usize| {
                wait_until(second as f64);
                act(["clear", "start"][second % 2]).is_err()
            };
            (1..SECONDS).filter(is_refused).count()
        });
        for press in 0..presses {
            wait_until(press as f64 / (SEATS * TAPS_A_SECOND) as f64);
            // Each button is down for half of its cycle.
            for (seat, closed) in [(press % SEATS, true), ((press + SEATS / 2) % SEATS, false)] {
                keys.send(&json!({"contact": {"seat": seat}, "closed": closed}))?;
            }
        }
        orders.join().ok().context("the host's thread failed")
    })?;
    thread::sleep(AT_ONCE);
    let desk = host.client.socket("/api/live")?.until("desk", |_| true)?;
    let players = desk["match"]["players"]
        .as_array()
        .context("there is no match")?;
    let cpu = cpu_seconds()
        .zip(cpu_before)
        .map(|(after, before)| after - before);
    Ok(Tapping {
        counted: players
            .iter()
            .filter_map(|player: &Value| player["presses"].as_u64())
            .sum::<u64>() as usize,
        orders: SECONDS - 1,
        cpu_percent: cpu.map(|seconds| (100.0 * seconds / began.elapsed().as_secs_f64()).ceil()),
        press_ms: press_cost::measure()?.as_micros().div_ceil(100) as f64 / 10.0,
        presses,
        refused,
    })
}
