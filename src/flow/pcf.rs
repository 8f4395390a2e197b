//! The constraint file that ties each port to its ball.

use parlor_hdl::spec::pins::{Board, Direction, Level, Pin};

use super::routing::CLOCK_MHZ;

pub fn constraints(board: Board) -> String {
    let mut pcf = format!(
        "# The pins of {board}: iCE40 HX8K, cb132 package. Generated from src/hdl/spec/pins.rs.\n"
    );
    for pin in board.pins() {
        if pin.bit.unwrap_or(0) == 0 {
            pcf += &format!("\n# {}\n", meaning(pin));
        }
        pcf += &set_io(pin);
        if pin.port.level == Level::Clock {
            pcf += &format!("set_frequency {} {CLOCK_MHZ}\n", pin.signal());
        }
    }
    pcf
}

fn meaning(pin: Pin) -> String {
    let direction = match pin.port.direction {
        Direction::In => "input",
        Direction::Out => "output",
    };
    let level = match pin.port.level {
        Level::Clock => "the clock",
        Level::ActiveHigh => "active high",
        Level::ActiveLow => "active low",
        Level::Serial => "high when idle",
        Level::Tone => "low when silent",
    };
    format!("{}: {direction}, {level}", pin.port.name)
}

fn set_io(pin: Pin) -> String {
    let pull_up = match pin.port.direction {
        Direction::In if pin.port.has_pull_up() => "-pullup yes ",
        Direction::In => "-pullup no ",
        Direction::Out => "",
    };
    let command = format!("set_io {pull_up}{} {}", pin.signal(), pin.ball);
    match pin.connector {
        Some(connector) => format!("{command:<38}# connector {connector}\n"),
        None => format!("{command}\n"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ports_with(pcf: &str, option: &str) -> Vec<String> {
        let mut ports: Vec<_> = pcf
            .lines()
            .filter_map(|line| line.strip_prefix(option)?.split(['[', ' ']).next())
            .map(str::to_owned)
            .collect();
        ports.dedup();
        ports
    }

    #[test]
    fn pull_ups_are_on_for_contacts_to_ground_and_off_for_the_shield() {
        for pcf in Board::ALL.map(constraints) {
            assert_eq!(
                ports_with(&pcf, "set_io -pullup yes "),
                ["rst_n", "usb_rx", "ext_button", "host_clear", "host_start"]
            );
            assert_eq!(
                ports_with(&pcf, "set_io -pullup no "),
                ["clk", "io_dip", "io_button"]
            );
        }
    }

    #[test]
    fn clock_is_constrained_to_its_real_frequency() {
        assert!(constraints(Board::CuV1).contains("\nset_frequency clk 100\n"));
    }
}
