use std::io;

use serialport::{Error, ErrorKind};

use crate::refusal::System::{self, Linux, MacOs, Windows};
use crate::refusal::explain;

fn message(kind: ErrorKind, system: System, listed: Option<bool>) -> String {
    explain("PORT", &Error::new(kind, "why"), system, listed).to_string()
}

#[test]
fn a_forbidden_port_names_a_group_only_on_linux() {
    let denied = ErrorKind::Io(io::ErrorKind::PermissionDenied);
    let [linux, mac] = [Linux, MacOs].map(|system| message(denied, system, None));
    assert!(linux.contains("PORT") && linux.contains("dialout"));
    assert!(mac.contains("no permission") && !mac.contains("dialout"));
}

#[test]
fn windows_tells_a_missing_port_from_a_busy_one_by_its_list() {
    let told = |listed| message(ErrorKind::NoDevice, Windows, listed);
    assert!(told(Some(true)).starts_with("PORT is busy"));
    assert!(told(Some(false)).starts_with("there is no serial port PORT"));
    assert!(told(None).starts_with("PORT is missing or busy"));
}

#[test]
fn elsewhere_a_busy_port_is_busy_even_if_it_is_not_listed() {
    let told = |system| message(ErrorKind::NoDevice, system, Some(false));
    assert!(told(Linux).contains("is busy") && told(Linux).contains("fuser -v PORT"));
    assert!(told(MacOs).contains("is busy") && told(MacOs).contains("lsof PORT"));
}
