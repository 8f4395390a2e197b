//! The `--port` path: the console opens a pseudo-terminal, at whose other end is the circuit.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use parlor_hdl::spec::contact::Contact;
use parlor_hdl::spec::rules::Preset;
use serde_json::{Value, json};
use serialport::{SerialPort, TTYPort};

use super::*;
use parlor_link::SerialLink;
use parlor_link::virtual_board::VirtualBoard;
use parlor_referee::Setup;

struct Bench {
    board: VirtualBoard,
    link: Box<dyn Link>,
    plugged: bool,
}

impl Bench {
    fn powered_up() -> Self {
        let (board, link) = VirtualBoard::spawn(|_| {});
        Self {
            board,
            link,
            plugged: true,
        }
    }

    fn carry(&mut self, heard: &[u8], terminal: &mut TTYPort) {
        let said = self.link.receive(Duration::ZERO).unwrap();
        if self.plugged {
            if !heard.is_empty() {
                self.link.send(heard).unwrap();
            }
            // Like a real board, it does not care whether anyone is listening.
            let _ = terminal.write_all(&said);
        }
    }

    fn tap(&self, seat: u8) {
        for closed in [true, false] {
            self.board.set_contact(Contact::Seat(seat), closed).unwrap();
        }
    }
}

/// Carries bytes both ways for as long as the bench exists.
fn wire_up(bench: &Arc<Mutex<Bench>>, mut terminal: TTYPort) {
    let bench = Arc::downgrade(bench);
    terminal.set_timeout(Duration::from_millis(5)).unwrap();
    thread::spawn(move || {
        while let Some(bench) = bench.upgrade() {
            let mut heard = [0; 256];
            let count = terminal.read(&mut heard).unwrap_or(0);
            bench.lock().unwrap().carry(&heard[..count], &mut terminal);
        }
    });
}

fn await_desk(client: &Client, wanted: impl Fn(&Value) -> bool) -> Value {
    let mut socket = client.socket("/api/live").unwrap();
    socket.until("desk", wanted).unwrap()
}

#[test]
fn match_survives_a_restart_a_pulled_cable_and_a_power_cut() {
    let (folder, (terminal, port)) = (TempDir::new().unwrap(), TTYPort::pair().unwrap());
    let shared = Arc::new(Mutex::new(Bench::powered_up()));
    let bench = || shared.lock().unwrap();
    wire_up(&shared, terminal);
    let open = || {
        let link = Box::new(SerialLink::open(&port.name().unwrap()).unwrap());
        start(&folder, Some(link), Access::Loopback, Timeouts::default())
    };
    let act = |client: &Client, action: Value| client.post("/api/action", &action).unwrap();

    let (console, client) = open();
    await_desk(&client, |desk| desk["link"] == "up");
    let setup = json!(Setup::new(Preset::TwoTeams));
    client.post("/api/match", &setup).unwrap();
    act(&client, json!({"type": "start"}));
    drop(console);
    bench().tap(5);

    let (_console, client) = open();
    let desk = await_desk(&client, |desk| {
        desk["link"] == "up" && desk["match"]["buzz"]["seat"] == 5
    });
    assert_eq!(desk["match"]["players"][5]["presses"], 1);
    assert_eq!(desk["circuit"]["standing"]["phase"], "won");

    bench().plugged = false;
    await_desk(&client, |desk| desk["link"] == "down");
    let desk = act(&client, json!({"type": "wrong", "buzz": 1}));
    assert_eq!(desk["match"]["sides"][1]["score"], -10);
    assert_eq!(desk["fault"]["code"], "board_not_told");
    bench().tap(2);
    bench().plugged = true;
    let desk = await_desk(&client, |desk| desk["match"]["players"][2]["presses"] == 1);
    assert_eq!(desk["match"]["players"][2]["buzzes"], 0);
    let is_reopened = |desk: &Value, paused: bool| {
        let standing = &desk["circuit"]["standing"];
        standing["phase"] == "open" && standing["locked"] == 0xf0 && standing["paused"] == paused
    };
    await_desk(&client, |desk| {
        is_reopened(desk, false) && desk["fault"].is_null()
    });

    *bench() = Bench::powered_up();
    let desk = await_desk(&client, |desk| is_reopened(desk, true));
    assert_eq!(desk["circuit"]["rules"], setup["rules"]);
    assert_eq!(desk["match"]["question"], 1);
    assert_eq!(desk["match"]["history"][0]["kind"], "board_restarted");
}
