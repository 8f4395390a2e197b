//! `parlor console`

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;

use parlor_console::link::{Link, SerialLink};
use parlor_console::server::{self, AppState, Console};
use parlor_console::store::DEFAULT_FILE;
use serde::Serialize;

use super::failure::{Failure, Outcome};

const USUAL: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 7275);

const EXAMPLES: &str = "\
Examples:
  parlor console                 play on the simulated circuit
  parlor console --listen 8080   the same, on another TCP port
  parlor console --port auto     run the match from the board

To let other devices watch, give --listen this computer's address on their network.";

/// Run a match from a browser, on the board or on the simulated circuit
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The board's serial port, or `auto` to find it [default: simulate the board]
    #[arg(long, value_name = "DEVICE")]
    port: Option<String>,
    /// An IP address of this computer, a TCP port (0 for any), or both. Beyond loopback, control
    /// needs a secret link
    #[arg(long, value_name = "ADDRESS", default_value_t = USUAL, value_parser = address)]
    listen: SocketAddr,
    /// Where matches are kept
    #[arg(long, value_name = "FILE", default_value = DEFAULT_FILE)]
    db: PathBuf,
    /// Print the addresses as a line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Debug, PartialEq, Serialize)]
struct Links {
    address: SocketAddr,
    host: String,
    audience: String,
}

pub fn run(args: Args) -> Outcome {
    let listener = server::listen(args.listen)?;
    let board = args.port.as_deref().map(SerialLink::open).transpose()?;
    let board = board.map(|board| Box::new(board) as Box<dyn Link>);
    let app = AppState::open(&args.db, board).map_err(Failure::Input)?;
    let console = Console::start(listener, app)?;

    let links = Links::new(console.address(), console.secret());
    let text = match args.json {
        true => serde_json::to_string(&links)? + "\n",
        false => greeting(&args, &links, console.secret().is_some()),
    };
    // A match goes on whether or not anyone reads this.
    Ok(console.until_stopped(|| _ = io::stdout().write_all(text.as_bytes()))?)
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.to_lowercase().replace("localhost", "127.0.0.1");
    (text.parse().ok())
        .or_else(|| Some(SocketAddr::new(text.parse().ok()?, USUAL.port())))
        .or_else(|| Some(SocketAddr::new(USUAL.ip(), text.parse().ok()?)))
        .ok_or("give an IP address, a port, or both, as in 127.0.0.1:8000")
}

impl Links {
    fn new(address: SocketAddr, secret: Option<&str>) -> Self {
        let ip = match address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        let site = format!("http://{}", SocketAddr::new(ip, address.port()));
        let fragment = secret.map_or_else(String::new, |secret| format!("#secret={secret}"));
        Self {
            address,
            host: format!("{site}/{fragment}"),
            audience: format!("{site}/audience"),
        }
    }
}

fn greeting(args: &Args, links: &Links, has_secret: bool) -> String {
    let board = args.port.as_deref().unwrap_or("simulated");
    let mut text = format!(
        "Host      {}\nAudience  {}\nBoard     {board}\nMatches   {}\n\n",
        links.host,
        links.audience,
        args.db.display()
    );
    if links.address.ip().is_unspecified() {
        text += "On other devices, put this computer's network address in the links.\n";
    }
    if has_secret {
        text += "The host's link gives control, and the connection is not encrypted.\n";
    }
    text + "Press Ctrl-C to stop.\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_an_address_takes_the_rest_from_the_usual_one() {
        for (text, meant) in [
            ("8000", "127.0.0.1:8000"),
            ("0", "127.0.0.1:0"),
            ("LocalHost:80", "127.0.0.1:80"),
            ("0.0.0.0", "0.0.0.0:7275"),
            ("::1", "[::1]:7275"),
        ] {
            assert_eq!(address(text).unwrap().to_string(), meant);
        }
        assert!(address("65536").is_err() && address("").is_err());
    }

    #[test]
    fn only_the_hosts_link_carries_the_secret() {
        let links = Links::new(address("0.0.0.0:80").unwrap(), Some("abc"));
        assert_eq!(links.host, "http://127.0.0.1:80/#secret=abc");
        assert_eq!(links.audience, "http://127.0.0.1:80/audience");
    }
}
