//! What `rust-hdl-bsp-alchitry-cu` knows of the Cu V1, put into the blanks of a board's file.

use rust_hdl::prelude::{Atom, Constraint};
use rust_hdl_bsp_alchitry_cu::pins;

pub fn fill_in(file: &str) -> String {
    // The crate cannot list its pins. Signals come in pairs, with a supply pin after each.
    let numbers = (2..=23).step_by(3).chain((27..=48).step_by(3));
    let bank_a = numbers.flat_map(|first| [first, first + 1]).map(|number| {
        let ball = pins::map_alchitry_pin_to_cu_pad(&format!("A{number}")).to_owned();
        format!("{number}:{ball}")
    });
    file.replace("@CLOCK@", &balls(&pins::clock()))
        .replace("\"@HERTZ@\"", &pins::CLOCK_SPEED_100MHZ.to_string())
        .replace("@LEDS@", &balls(&pins::leds()))
        .replace("@BANK_A@", &Vec::from_iter(bank_a).join(" "))
}

fn balls(signal: &dyn Atom) -> String {
    let constraints = signal.constraints().into_iter();
    let balls = constraints.filter_map(|pin| match pin.constraint {
        Constraint::Location(ball) => Some(ball),
        _ => None,
    });
    Vec::from_iter(balls).join(" ")
}
