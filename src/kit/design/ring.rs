//! A top module that puts a board's polarities round a design, in which true is pressed or lit.

use anyhow::Result;
use rust_hdl::core::atom::AtomKind;

use super::ports::Port;
use super::pull_down::PullDown;
use crate::board::Board;
use crate::pins::{self, Pinout, Placement};
use crate::verilog;

/// The pins that one [`PullDown`] serves. Those that it is not given cost nothing.
const DRAINED: usize = 32;
const OWN_CLOCK: &str = "board_clock";

/// The module `top` around `module`, and its pins. A bit of a port that has no pin is left open,
/// or tied low; the port's other bits then become ports of their own.
pub fn around(
    module: &str,
    ports: &[Port],
    mut pinout: Pinout,
    board: &Board,
) -> Result<(String, Pinout)> {
    let mut ring = Ring::default();
    for port in ports {
        ring.add(module, port, &mut pinout);
    }
    let mut pull_down = String::new();
    if !ring.floating.is_empty() {
        let clock = pinout
            .pins
            .iter()
            .find(|pin| pin.ball == board.clock().ball);
        let clock = clock.map(|pin| pin.signal.clone()).unwrap_or_else(|| {
            let (signal, pin) = (OWN_CLOCK.to_owned(), Placement::of(board.clock(), board));
            pinout.pins.push(Placement { signal, ..pin });
            ring.ports.push(format!("input wire {OWN_CLOCK}"));
            OWN_CLOCK.to_owned()
        });
        ring.drain(&clock);
        pull_down = verilog::generate_as(&mut PullDown::<DRAINED>::default(), "pull_down")?;
    }
    let text = format!(
        "// The pad ring for the {board}. Inside {module}, 1 means pressed or lit.\n\
         module top (\n    {}\n);\n    {}\n\n    {module} {module} (\n        {}\n    );\nendmodule\n{pull_down}",
        ring.ports.join(",\n    "),
        ring.statements.join("\n    "),
        ring.connections.join(",\n        "),
    );
    Ok((text, pinout))
}

#[derive(Default)]
struct Ring {
    ports: Vec<String>,
    statements: Vec<String>,
    connections: Vec<String>,
    /// Each such pad, and the net that is to hold its state.
    floating: Vec<(String, String)>,
}

impl Ring {
    fn add(&mut self, module: &str, port: &Port, pinout: &mut Pinout) {
        let Port {
            name, width, kind, ..
        } = port;
        let place = |signal| pinout.pins.iter().position(|pin| pin.signal == signal);
        let places = Vec::from_iter(port.signals().map(place));
        let pins = || places.iter().flatten().map(|&place| &pinout.pins[place]);
        let direction = match kind {
            _ if pins().any(|pin| pin.floats) => "inout",
            AtomKind::InputParameter => "input",
            AtomKind::InOutParameter => "inout",
            _ => "output",
        };
        let range = match width {
            1 => String::new(),
            _ => format!("[{}:0] ", width - 1),
        };
        let is_whole = !places.contains(&None);
        if is_whole {
            self.ports.push(format!("{direction} wire {range}{name}"));
            if !pins().any(|pin| pin.is_low || pin.floats) {
                return self.connections.push(format!(".{name}({name})"));
            }
        }

        let inner = format!("{module}_{name}");
        self.statements.push(format!("wire {range}{inner};"));
        self.connections.push(format!(".{name}({inner})"));
        for (bit, place) in places.into_iter().enumerate() {
            let net = pins::signal(&inner, *width, bit);
            let is_input = *kind == AtomKind::InputParameter;
            let Some(pin) = place.map(|place| &mut pinout.pins[place]) else {
                self.statements
                    .extend(is_input.then(|| format!("assign {net} = 1'b0;")));
                continue;
            };
            if !is_whole {
                pin.signal = format!("{name}_{bit}");
                self.ports.push(format!("{direction} wire {}", pin.signal));
            }
            let (pad, sign) = (pin.signal.clone(), if pin.is_low { "!" } else { "" });
            match (pin.floats, is_input) {
                (true, _) => self.floating.push((pad, net)),
                (false, true) => self.statements.push(format!("assign {net} = {sign}{pad};")),
                (false, false) => self.statements.push(format!("assign {pad} = {sign}{net};")),
            }
        }
    }

    fn drain(&mut self, clock: &str) {
        for (index, group) in self.floating.chunks(DRAINED).enumerate() {
            let bus = |nets: Vec<&str>, spare: &str| {
                let unused = DRAINED - group.len();
                let spare = (unused > 0).then(|| format!("{spare}_{index}[{}:0]", unused - 1));
                let nets = spare.as_deref().into_iter().chain(nets.into_iter().rev());
                Vec::from_iter(nets).join(", ")
            };
            let (pads, nets) = group
                .iter()
                .map(|(pad, net)| (pad.as_str(), net.as_str()))
                .unzip();
            let (pads, nets) = (bus(pads, "spare_pins"), bus(nets, "spare_closed"));
            self.statements.extend([
                format!("wire [{}:0] spare_pins_{index}, spare_closed_{index};", DRAINED - 1),
                format!("pull_down pull_down_{index} (.clock({clock}), .pins({{{pads}}}), .closed({{{nets}}}));"),
            ]);
        }
    }
}
