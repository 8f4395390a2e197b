//! Clients that dawdle are let go. Each read here fails after a minute if one is not.

use std::io::{self, Read, Write};
use std::time::Duration;

use super::*;

const SHORT: Duration = Duration::from_millis(200);

fn reply_to(timeouts: Timeouts, unfinished: &str) -> String {
    let folder = TempDir::new().unwrap();
    let (_console, client) = start(&folder, None, Access::Loopback, timeouts);
    let (mut stream, mut reply) = (client.connect().unwrap(), String::new());
    stream.write_all(unfinished.as_bytes()).unwrap();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

#[test]
fn unfinished_request_is_cut_off() {
    let timeouts = Timeouts {
        request: SHORT,
        ..ENDLESS
    };
    let head = "POST /api/action HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n";
    assert_eq!(reply_to(timeouts, ""), "");
    assert_eq!(reply_to(timeouts, head), "");
    assert!(reply_to(timeouts, &format!("{head}\r\n{{")).contains("too_slow"));
    assert_eq!(
        reply_to(
            Timeouts {
                exchange: SHORT,
                ..ENDLESS
            },
            head
        ),
        ""
    );
}

#[test]
fn endless_head_is_refused() {
    let head = format!("GET / HTTP/1.1\r\nPadding: {}", "x".repeat(32 * 1024));
    assert!(reply_to(ENDLESS, &head[..32 * 1024]).starts_with("HTTP/1.1 431"));
}

#[test]
fn stalled_viewer_is_dropped_and_one_that_reads_is_kept() {
    let folder = TempDir::new().unwrap();
    let timeouts = Timeouts {
        socket: Duration::from_secs(1),
        ..ENDLESS
    };
    let (_console, client) = start(&folder, None, Access::Loopback, timeouts);
    let mut stalled = client.socket("/api/live").unwrap();
    let mut reading = client.socket("/api/live").unwrap();
    let mut pings = 0;
    while pings < 3 {
        pings += u8::from(reading.0.read().unwrap().is_ping());
    }
    // Raw reading answers no ping, so only the console can end this.
    io::copy(stalled.0.get_mut(), &mut io::sink()).unwrap();
}
