//! The simulated circuit behind a pseudo-terminal, as a board on a serial port.

use std::fs;
use std::io::{Read, Write};
use std::os::unix::fs::symlink;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use parlor_hdl::spec::contact::Contact;
use parlor_hdl::spec::link::Command;
use parlor_link::Link;
use parlor_link::virtual_board::VirtualBoard;
use serialport::{SerialPort, TTYPort};
use tempfile::TempDir;

/// It has a supply of its own, so it plays on while unplugged.
///
/// Unlike a real port, a terminal stays exclusive after its host has closed it, for all but root.
/// So give each program a board of its own, or replug between them.
pub struct PluggedBoard {
    circuit: VirtualBoard,
    /// The circuit's link is here while unplugged, and with the cable's thread otherwise.
    link: Option<Box<dyn Link>>,
    cable: Option<Cable>,
    /// Held open, so that the board's end can be read with no host, and no name comes twice.
    host_ends: Vec<TTYPort>,
    path: String,
    _folder: TempDir,
}

struct Cable {
    pulled: Arc<AtomicBool>,
    carrier: JoinHandle<Box<dyn Link>>,
}

impl PluggedBoard {
    /// Returns once the circuit answers.
    pub fn plug_in() -> Self {
        let folder = TempDir::new().unwrap();
        let (circuit, mut link) = VirtualBoard::spawn(|_| {});
        while link.receive(Duration::from_millis(50)).unwrap().is_empty() {
            link.send(&Command::Ask.frame(0)).unwrap();
        }
        let mut board = Self {
            circuit,
            link: Some(link),
            cable: None,
            host_ends: Vec::new(),
            path: folder.path().join("board").to_str().unwrap().to_owned(),
            _folder: folder,
        };
        board.plug_in_again();
        board
    }

    /// A symbolic link to the terminal, like those in `/dev/serial/by-id`.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Hangs the terminal up, and takes its path away.
    pub fn unplug(&mut self) {
        if let Some(Cable { pulled, carrier }) = self.cable.take() {
            fs::remove_file(&self.path).unwrap();
            pulled.store(true, Ordering::Relaxed);
            self.link = carrier.join().ok();
        }
    }

    /// The same path then leads to a new terminal.
    pub fn plug_in_again(&mut self) {
        let mut link = self.link.take().expect("it is unplugged");
        // What the circuit said meanwhile went nowhere.
        link.receive(Duration::ZERO).unwrap();
        let (board_end, host_end) = TTYPort::pair().unwrap();
        symlink(host_end.name().unwrap(), &self.path).unwrap();
        // Child processes would inherit the originals, and keep the terminal from hanging up.
        let [end, host_end] = [board_end, host_end].map(|end| end.try_clone_native().unwrap());
        self.host_ends.push(host_end);
        let pulled = Arc::<AtomicBool>::default();
        let flag = pulled.clone();
        let carrier = thread::spawn(move || carry(link, end, &flag));
        self.cable = Some(Cable { pulled, carrier });
    }

    pub fn press(&self, contact: Contact) {
        for closed in [true, false] {
            self.circuit.set_contact(contact, closed).unwrap();
        }
    }
}

impl Drop for PluggedBoard {
    fn drop(&mut self) {
        self.unplug();
    }
}

fn carry(mut link: Box<dyn Link>, mut terminal: TTYPort, pulled: &AtomicBool) -> Box<dyn Link> {
    terminal.set_timeout(Duration::from_millis(3)).unwrap();
    while !pulled.load(Ordering::Relaxed) {
        let mut heard = [0; 256];
        if let Ok(count) = terminal.read(&mut heard) {
            link.send(&heard[..count]).unwrap();
        }
        // Like a real board, it does not care whether anyone is listening.
        let _ = terminal.write_all(&link.receive(Duration::ZERO).unwrap());
    }
    link
}
