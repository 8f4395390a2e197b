//! The client and `serialport` as they ship, with the simulated circuit behind a pseudo-terminal.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use parlor_hdl::spec::link::Command;
use serialport::{SerialPort, TTYPort};

use super::circuit::Circuit;
use super::noise::Noise;
use super::{RULES, clears, events, winners};
use crate::{Client, SerialLink, Update};

/// Makes a new terminal under the name `path`, and returns the board's end of it.
fn plug_in(path: &Path) -> TTYPort {
    let (mut board_end, host_end) = TTYPort::pair().unwrap();
    board_end.set_timeout(Duration::from_millis(2)).unwrap();
    std::os::unix::fs::symlink(host_end.name().unwrap(), path).unwrap();
    board_end
}

fn open(path: &Path) -> anyhow::Result<SerialLink> {
    SerialLink::open(path.to_str().unwrap())
}

struct Board {
    circuit: Circuit,
    noise: Noise,
    cable: Option<TTYPort>,
}

impl Board {
    fn serve_until(&mut self, mut done: impl FnMut() -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !done() {
            assert!(Instant::now() < deadline, "the client is stuck");
            let mut bytes = [0; 4096];
            let read = self.cable.as_mut().map(|cable| cable.read(&mut bytes));
            let count = read.and_then(Result::ok).unwrap_or(0);
            // On a slow computer the host outruns the simulation. The excess is just more loss.
            let latest = &bytes[count.saturating_sub(40)..count];
            let said = self.circuit.exchange(&self.noise.spoil(latest));
            if let Some(cable) = &mut self.cable {
                // This fails while the host has the port closed.
                let _ = cable.write_all(&self.noise.spoil(&said));
            }
        }
    }

    /// Gives `command` until it is acknowledged, and tells how many tries that took. Only a
    /// stalled computer needs more than one.
    fn obey(&mut self, client: &Client, command: Command) -> usize {
        thread::scope(|scope| {
            let host = scope.spawn(|| (1..30).find(|_| client.command(command).is_ok()));
            self.serve_until(|| host.is_finished());
            host.join().unwrap().unwrap()
        })
    }
}

#[test]
fn a_match_survives_noise_and_a_replug() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("port");
    let mut board = Board {
        circuit: Circuit::at_byte_ports(),
        noise: Noise::new(4, 0.15),
        cable: Some(plug_in(&path)),
    };
    let (sender, delivered) = mpsc::channel();
    let link = Box::new(open(&path).unwrap());
    let client = Client::spawn(link, None, move |update| sender.send(update).unwrap());
    board.obey(&client, Command::SetRules(RULES));
    let mut updates = Vec::from_iter(delivered.try_iter());
    let before = events(&updates).len();

    let mut clears_given = 0;
    for seat in 0..6 {
        board.obey(&client, Command::Start);
        let pulled = seat == 3;
        if pulled {
            fs::remove_file(&path).unwrap();
            board.cable = None;
        }
        board.circuit.race(&[seat, 7], 1);
        if pulled {
            board.serve_until(|| {
                updates.extend(delivered.try_iter());
                matches!(updates.last(), Some(Update::Down(why)) if why.to_string().contains("plug the board"))
            });
            board.cable = Some(plug_in(&path));
        }
        clears_given += board.obey(&client, Command::Clear);
    }
    board.obey(&client, Command::Ask);
    drop(client);
    // This ends only if dropping the client has stopped its thread.
    updates.extend(delivered.iter());

    let events = events(&updates);
    assert_eq!(events, board.circuit.events_sent());
    assert_eq!(winners(&events), [0, 1, 2, 3, 4, 5]);
    assert!((6..=clears_given).contains(&clears(&events[before..])));
    let is_restart = |update: &&Update| matches!(update, Update::Restarted { .. });
    assert_eq!(updates.iter().filter(is_restart).count(), 1);
    assert!(board.noise.harmed >= 5);
}

#[test]
fn a_port_that_is_missing_busy_or_a_plain_file_is_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let (path, file) = (folder.path().join("port"), folder.path().join("file"));
    let refusal = |path| open(path).err().unwrap().to_string();
    assert!(refusal(&path).contains("there is no serial port"));

    let _cable = plug_in(&path);
    let _other_program = open(&path).unwrap();
    assert!(refusal(&path).contains("is busy"));

    fs::write(&file, "scores").unwrap();
    assert!(refusal(&file).contains("as a serial port"));
    assert_eq!(fs::read(&file).unwrap(), b"scores");
}
