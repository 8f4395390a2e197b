//! The rig around a recovered netlist: the board, as the pin table describes it.
//!
//! It takes nothing from the pad rings, so that a fault in one shows.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Result, bail, ensure};
use parlor_flow::recovery::Role;
use parlor_hdl::spec::pins::{Board, Direction, Level, Pin};
use parlor_hdl::spec::time::Cycles;

use super::wires::{INPUTS, OUTPUTS, Wire};

pub const FLOATING_PINS: &str = include_str!("floating_pins.v");

/// How long a closed switch takes to raise a drained pin. An estimate: no board was measured.
pub const RECHARGE_CYCLES: Cycles = 5;

/// Marks an error as the bitstream's fault, and not a tool's.
#[derive(Debug)]
pub struct PinMismatch(pub Board);

impl fmt::Display for PinMismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the bitstream does not fit a {}", self.0)
    }
}

/// The body of the module `rig`, around a module `chip` that uses `balls`.
pub fn verilog(board: Board, balls: &BTreeMap<String, Role>) -> Result<String> {
    check(board, balls)?;
    let mut rig = String::from("wire [63:0] enable, data, level;\n");
    rig += &format!(
        "floating_pins #(64, {RECHARGE_CYCLES}) shield (clock, inputs, enable, data, level);\n"
    );
    let mut connections = Vec::new();
    for pin in board.pins() {
        let (ball, Some(&role)) = (pin.ball, balls.get(pin.ball)) else {
            continue;
        };
        let sign = match pin.port.level {
            Level::ActiveLow | Level::Serial => "!",
            _ => "",
        };
        let net = match (place(&INPUTS, pin), place(&OUTPUTS, pin)) {
            (Some(bit), _) if floats(board, pin) => {
                if role == Role::Shares {
                    connections.push(format!(".enable_{ball}(enable[{bit}])"));
                    connections.push(format!(".data_{ball}(data[{bit}])"));
                }
                format!("level[{bit}]")
            }
            (Some(bit), _) => format!("{sign}inputs[{bit}]"),
            (_, Some(bit)) => {
                rig += &format!("wire pin_{ball};\nassign outputs[{bit}] = {sign}pin_{ball};\n");
                format!("pin_{ball}")
            }
            _ if pin.port.level == Level::Clock => "clock".to_owned(),
            _ if pin.port.has_pull_up() => "1'b1".to_owned(),
            _ => String::new(),
        };
        connections.push(format!(".pin_{ball}({net})"));
    }
    Ok(format!("{rig}chip fpga ({});\n", connections.join(",\n")))
}

/// The early Io V1 has no pull-downs for its switches and buttons.
fn floats(board: Board, pin: Pin) -> bool {
    board == Board::CuV1
        && pin.port.direction == Direction::In
        && pin.port.level == Level::ActiveHigh
}

fn place<Field>(wires: &[Wire<Field>], pin: Pin) -> Option<usize> {
    let wire = wires.iter().find(|wire| wire.board_port == pin.port.name)?;
    Some(wire.bits.start + pin.bit.unwrap_or(0))
}

fn check(board: Board, balls: &BTreeMap<String, Role>) -> Result<()> {
    for pin in board.pins() {
        let signal = pin.signal();
        let fault = match (pin.port.direction, balls.get(pin.ball)) {
            (Direction::In, Some(Role::Reads)) | (Direction::Out, Some(Role::Drives)) => continue,
            (Direction::In, Some(Role::Shares)) if floats(board, pin) => continue,
            (Direction::In, None) => "never reads the input",
            (Direction::In, Some(_)) => "drives the input",
            (Direction::Out, _) => "does not drive the output",
        };
        bail!("it {fault} {signal} (ball {})", pin.ball);
    }
    for ball in balls.keys() {
        ensure!(
            board.pins().any(|pin| pin.ball == ball),
            "it uses ball {ball}, which is not in the pin table"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Why a netlist is refused that follows the pin table but for `ball`.
    fn refusal(board: Board, ball: &str, role: Option<Role>) -> String {
        let usual = |pin: Pin| match pin.port.direction {
            Direction::In => (pin.ball.to_owned(), Role::Reads),
            Direction::Out => (pin.ball.to_owned(), Role::Drives),
        };
        let mut balls: BTreeMap<_, _> = board.pins().map(usual).collect();
        balls.remove(ball);
        balls.extend(role.map(|role| (ball.to_owned(), role)));
        verilog(board, &balls).unwrap_err().to_string()
    }

    #[test]
    fn netlist_that_misuses_a_ball_is_refused() {
        use Board::{CuV1, CuV2};
        for (board, ball, role, fault) in [
            (
                CuV1,
                "G12",
                Some(Role::Drives),
                "drives the input io_dip[0]",
            ),
            (
                CuV2,
                "H11",
                Some(Role::Shares),
                "drives the input io_dip[0]",
            ),
            (
                CuV1,
                "P5",
                Some(Role::Shares),
                "drives the input host_clear",
            ),
            (CuV1, "M4", None, "never reads the input ext_button[1]"),
            (CuV1, "P3", None, "does not drive the output speaker"),
            (CuV2, "P12", Some(Role::Drives), "uses ball P12"),
        ] {
            let refusal = refusal(board, ball, role);
            assert!(refusal.contains(fault), "{refusal}");
        }
    }
}
