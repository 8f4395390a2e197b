//! The pins that a rust-hdl design's ports ask for: by ball, or as a board's resources.

use anyhow::{Context, Result, anyhow, bail, ensure};
use rust_hdl::core::atom::AtomKind;
use rust_hdl::prelude::{Constraint, PinConstraint, Signal, SignalType, Synth, Timing};

use super::ports::Port;
use crate::board::{Board, Direction};
use crate::pins::{self, Pinout, Placement};

/// How a request rides on a signal. To rust-hdl's own tools it is a comment.
const REQUEST: &str = "# parlor resource ";

/// A port of your outermost block, on whichever pins the board has under `names`.
///
/// `parlor boards BOARD` lists the names. Each is a resource such as `led`, one of its bits such as
/// `led[3]`, or a pin of a connector such as `pmod1a_7`. Several fill the port from bit 0 up, and
/// what is left over stays unused. The clock is `clk` on every board.
///
/// True means pressed or lit, whatever the pin's level: the build adds the inverters, the pull-ups
/// and, for an early Io V1, a [`PullDown`](crate::PullDown). A serial line, a pin of a connector and
/// an `InOut` port have the pin's own level. Inputs are not synchronised.
///
/// ```
/// use parlor_kit::resource;
/// use parlor_kit::rust_hdl::prelude::*;
///
/// let clock: Signal<In, Clock> = resource("clk");
/// let lamps: Signal<Out, Bits<2>> = resource("led[0] led[4]");
/// ```
pub fn resource<D: rust_hdl::prelude::Direction, T: Synth>(names: &str) -> Signal<D, T> {
    let mut signal = Signal::default();
    signal.add_constraint(PinConstraint {
        index: 0,
        constraint: Constraint::Custom(format!("{REQUEST}{names}")),
    });
    signal
}

/// Fails unless every port has its pins.
pub fn pinout(ports: &[Port], board: &Board) -> Result<Pinout> {
    let mut pinout = Pinout::default();
    for port in ports {
        add(&mut pinout, port, board).with_context(|| format!("in the port {}", port.name))?;
    }
    let has_pin = |signal: String| pinout.pins.iter().any(|pin| pin.signal == signal);
    let bare = ports.iter().filter(|port| !port.signals().any(has_pin));
    let bare = Vec::from_iter(bare.map(|port| port.name.as_str()));
    ensure!(
        bare.is_empty(),
        "no pin is given for {}; make a port with `parlor_kit::resource`, or call its `add_location`",
        pins::list(&bare)
    );
    pinout.check(&Vec::from_iter(ports.iter().flat_map(Port::signals)), board)?;
    Ok(pinout)
}

/// Adds what one port asks for.
pub fn add(pinout: &mut Pinout, port: &Port, board: &Board) -> Result<()> {
    let first = pinout.pins.len();
    let mut standards = Vec::new();
    for PinConstraint { index, constraint } in &port.constraints {
        let signal = pins::signal(&port.name, port.width, *index);
        match constraint {
            Constraint::Location(ball) => pinout.pins.push(Placement {
                signal,
                ball: ball.trim().to_uppercase(),
                ..Placement::default()
            }),
            Constraint::Kind(kind) => standards.push((signal, standard(kind)?)),
            Constraint::Timing(Timing::Periodic(clock)) => {
                pinout.clocks.push((signal, 1e3 / clock.period_nanoseconds));
            }
            Constraint::Custom(text) | Constraint::Timing(Timing::Custom(text)) => {
                match text.strip_prefix(REQUEST) {
                    Some(names) => pinout.pins.extend(requested(port, names, board)?),
                    None => text
                        .lines()
                        .try_for_each(|line| pinout.add_line(line, board))?,
                }
            }
            other => bail!("parlor cannot pass on the constraint {other:?}"),
        }
    }
    let own = &mut pinout.pins[first..];
    for (signal, standard) in standards {
        let pins = own.iter_mut().filter(|pin| pin.signal == signal);
        pins.for_each(|pin| pin.standard = Some(standard.clone()));
    }
    refuse_another_boards(own, board)
}

fn standard(kind: &SignalType) -> Result<String> {
    Ok(match kind {
        SignalType::LowVoltageCMOS_3v3 => "LVCMOS33".to_owned(),
        SignalType::LowVoltageCMOS_1v8 => "LVCMOS18".to_owned(),
        SignalType::Custom(name) => name.clone(),
        other => bail!("parlor cannot pass on the signal type {other:?}"),
    })
}

fn requested(port: &Port, names: &str, board: &Board) -> Result<Vec<Placement>> {
    let mut found = Vec::new();
    for name in names.split([' ', ',']).filter(|name| !name.is_empty()) {
        found.extend(named(port, name, board)?);
    }
    ensure!(
        found.len() >= port.width,
        "it has {} bits, but {names} on the {board} has only {}",
        port.width,
        found.len()
    );
    let signals = port.signals().zip(found);
    Ok(signals
        .map(|(signal, pin)| Placement { signal, ..pin })
        .collect())
}

fn named(port: &Port, name: &str, board: &Board) -> Result<Vec<Placement>> {
    let is_it = |other: &str| other.eq_ignore_ascii_case(name);
    if let Some((_, ball)) = board.connectors.iter().find(|pin| is_it(&pin.0)) {
        return Ok(vec![Placement::on_connector(ball, board)]);
    }
    let pins = board.pins();
    let pins = Vec::from_iter(pins.filter(|pin| is_it(&pin.resource.name) || is_it(&pin.signal())));
    let resource = pins.first().map(|pin| pin.resource).ok_or_else(|| {
        let names = board.resources.iter().map(|each| match each.balls.len() {
            1 => each.name.clone(),
            count => format!("{}[0] to [{}]", each.name, count - 1),
        });
        let names = Vec::from_iter(names).join(", ");
        anyhow!("the {board} has no {name}; it has {names}, and its connectors' pins")
    })?;
    match (port.kind, resource.direction()) {
        (AtomKind::InputParameter, Direction::Out) => {
            bail!("it is an input, but {name} is an output")
        }
        (AtomKind::OutputParameter, Direction::In) => {
            bail!("it is an output, but {name} is an input")
        }
        _ => {}
    }
    let placed = pins.into_iter().map(|pin| Placement::of(pin, board));
    Ok(Vec::from_iter(placed.map(|pin| match port.kind {
        AtomKind::InOutParameter => Placement {
            is_low: false,
            floats: false,
            ..pin
        },
        _ => pin,
    })))
}

/// The Cus share a package, so the tools would take the V1's LEDs on a V2, and drive its inputs.
fn refuse_another_boards(pins: &[Placement], board: &Board) -> Result<()> {
    let balls = Vec::from_iter(pins.iter().map(|pin| pin.ball.clone()));
    let find = |board: &'_ Board| {
        let mut resources = board.resources.iter();
        resources
            .find(|it| it.balls == balls)
            .map(|it| it.name.clone())
    };
    if balls.len() > 1 && find(board).is_none() {
        for other in Board::all() {
            if let Some(name) = find(other) {
                bail!(
                    "its pins are the {other}'s {name}, which they are not on the {board}; \
                     build for the {other}, or make the port with `parlor_kit::resource(\"{name}\")`"
                );
            }
        }
    }
    Ok(())
}
