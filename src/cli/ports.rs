//! A module's ports, for a terminal or for JSON.

use parlor_classroom::readable::{Module, Role};
use serde::Serialize;

use super::table;

#[derive(Serialize)]
pub struct Port<'a> {
    name: &'a str,
    direction: &'static str,
    width: u32,
    meaning: &'a str,
}

pub fn of(module: &Module) -> Vec<Port<'_>> {
    let ports = module.ports().map(|port| Port {
        name: &port.name,
        direction: if port.role == Role::Input {
            "input"
        } else {
            "output"
        },
        width: port.width,
        meaning: &port.doc,
    });
    ports.collect()
}

pub fn table(ports: &[Port<'_>]) -> String {
    let row = |port: &Port<'_>| {
        [
            port.direction,
            &port.width.to_string(),
            port.name,
            port.meaning,
        ]
        .map(str::to_owned)
    };
    table::plain(ports.iter().map(row), |column| column == 1)
}
