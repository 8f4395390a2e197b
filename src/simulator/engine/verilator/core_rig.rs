//! The rig around the core's generated Verilog.

use super::wires::{INPUTS, OUTPUTS, Wire};

/// The body of the module `rig`.
pub fn verilog() -> String {
    let inputs = connections("inputs", &INPUTS);
    let outputs = connections("outputs", &OUTPUTS);
    format!("top core (.clock(clock), .bypass(0){inputs}{outputs});\n")
}

fn connections<Field>(word: &str, wires: &[Wire<Field>]) -> String {
    let ports = wires.chunk_by(|wire, next| wire.core_port == next.core_port);
    let connect = |port: &[Wire<Field>]| {
        let (low, high) = (port[0].bits.start, port[port.len() - 1].bits.end - 1);
        format!(", .{}({word}[{high}:{low}])", port[0].core_port)
    };
    ports.map(connect).collect()
}
