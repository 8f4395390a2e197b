//! What `parlor doctor` finds out about the board.

use std::env::consts::OS;
use std::io::{self, Write};

use parlor_hdl::board::carries_whole_machine;
use parlor_kit::Board;
use parlor_kit::programmer::Programmer;
use parlor_kit::usb::{self, Device, Driver};
use parlor_link::{self as link, Probe};
use serde::Serialize;

#[derive(Serialize)]
pub struct Findings {
    boards: Vec<PluggedBoard>,
    /// Why there is none, with the cure.
    usb_problem: Option<String>,
    /// `None` if there was no port to try.
    link: Option<Probe>,
}

#[derive(Serialize)]
struct PluggedBoard {
    board: &'static str,
    device: String,
    serial: Option<String>,
    can_open: bool,
    /// What stands in the way of flashing it, each with its cure.
    problems: Vec<String>,
    #[serde(skip)]
    description: String,
}

pub fn examine(port: Option<&str>) -> Findings {
    let devices = usb::devices();
    let listed = devices.as_deref().unwrap_or_default();
    let boards: Vec<_> = (listed.iter())
        .filter_map(|device| Some(examine_board(device, device.board()?)))
        .collect();
    let usb_problem = boards.is_empty().then(|| match &devices {
        Ok(others) => {
            let others: String = others
                .iter()
                .map(
                    |other| match Board::all().iter().find(|it| other.could_be(it)) {
                        Some(board) => {
                            format!(" {other} may be a {board}: if so, say --board {board}.")
                        }
                        None => format!(" {other} is not one."),
                    },
                )
                .collect();
            format!(
                "no known board is plugged in.{others} {}",
                usb::cure_for_absence(OS)
            )
        }
        Err(error) => format!(
            "{error:#}. A container or virtual machine must be given the board. \
             To try its serial port all the same, name it with --port."
        ),
    });
    // Unasked, nothing is sent to a port that may be some other device's.
    let has_link = listed
        .iter()
        .filter_map(Device::board)
        .any(carries_whole_machine);
    let port = port.or(has_link.then_some("auto"));
    Findings {
        boards,
        usb_problem,
        link: port.map(link::probe),
    }
}

fn examine_board(device: &Device, board: &'static Board) -> PluggedBoard {
    let installed = Programmer::installed();
    let chosen = Programmer::choose(&installed, board);
    let driver = chosen.as_ref().map_or(Driver::Libusb, |it| it.driver());
    let refusal = device.refusal(driver).map(|reason| {
        let cure = usb::cure_for_refusal(OS, driver);
        format!("It cannot be opened for flashing: {reason}. {cure}")
    });
    // A missing programmer is among the tools.
    let unfit = chosen.err().filter(|_| !installed.is_empty());
    let unfit = unfit.map(|error| error.to_string());
    PluggedBoard {
        board: board.name(),
        device: device.place(),
        serial: device.serial.clone(),
        can_open: refusal.is_none(),
        problems: refusal.into_iter().chain(unfit).collect(),
        description: device.to_string(),
    }
}

pub fn print(out: &mut impl Write, findings: &Findings) -> io::Result<()> {
    if let Some(problem) = &findings.usb_problem {
        writeln!(out, "Board: {problem}")?;
    }
    for board in &findings.boards {
        writeln!(out, "Board: {} ({})", board.board, board.description)?;
        if board.can_open {
            writeln!(out, "  It can be opened for flashing.")?;
        }
        for problem in &board.problems {
            writeln!(out, "  {problem}")?;
        }
    }
    let Some(link) = &findings.link else {
        return Ok(());
    };
    writeln!(
        out,
        "Serial port: {}",
        link.port.as_deref().unwrap_or("none")
    )?;
    if let Some(version) = link.protocol {
        writeln!(
            out,
            "  A parlor circuit answers, with protocol version {version}."
        )?;
    }
    link.problem
        .iter()
        .try_for_each(|problem| writeln!(out, "  {problem}"))
}
