//! The local-AI API's two requests. The HTTP library's errors and the site's own can quote the
//! URL, so each is put in our words.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Error, anyhow};
use ureq::Agent;
use ureq::tls::TlsConfig;

use super::address::Address;
use super::poll::{MatchId, Poll};
use crate::botzone::variant::Variant;

const CONNECTING: Duration = Duration::from_secs(15);
/// The site holds a poll open until something happens.
const LONGEST_POLL: Duration = Duration::from_secs(300);
/// In bytes. A match's line takes 50.
const LONGEST_BODY: u64 = 1_000_000;

pub struct Site<'a> {
    address: &'a Address,
    agent: Agent,
}

pub enum Fault {
    /// Another try may work.
    Passing(Error),
    Lasting(Error),
}

impl<'a> Site<'a> {
    pub fn new(address: &'a Address) -> Self {
        #[expect(deprecated, reason = "it lacks only post-quantum key exchange")]
        let cryptography = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography);
        let mut config = Agent::config_builder()
            .tls_config(tls.build())
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_connect(Some(CONNECTING))
            .timeout_global(Some(LONGEST_POLL));
        if address.is_loopback() {
            config = config.proxy(None);
        }
        let agent = config.build().new_agent();
        Self { address, agent }
    }

    /// Sends our moves, and waits for a change.
    pub fn poll(&self, moves: &[(MatchId, String)]) -> Result<Poll, Fault> {
        let header = |(id, reply): &(MatchId, String)| {
            (format!("X-Match-{}", id.as_str()), reply.to_owned())
        };
        let poll = self.get("localai", moves.iter().map(header))?.parse();
        let poll = poll.context("cannot read Botzone's answer");
        poll.map_err(Fault::Passing)
    }

    /// `players` are in the order of their seats: "me", and a bot's id.
    pub fn start_match(&self, game: Variant, players: [&str; 2]) -> anyhow::Result<MatchId> {
        let headers = [
            ("X-Game", game.name()),
            ("X-Player-0", players[0]),
            ("X-Player-1", players[1]),
        ];
        let headers = headers.map(|(name, value)| (name.to_owned(), value.to_owned()));
        match self.get("runmatch", headers) {
            Ok(id) => id.trim().parse(),
            // A second try might start a second match.
            Err(Fault::Passing(error) | Fault::Lasting(error)) => Err(error),
        }
    }

    fn get(
        &self,
        route: &str,
        headers: impl IntoIterator<Item = (String, String)>,
    ) -> Result<String, Fault> {
        let mut request = self.agent.get(self.address.url(route));
        for (name, value) in headers {
            request = request.header(name, value);
        }
        let mut response = request.call().map_err(reworded)?;
        let status = response.status();
        let refusal = |advice| anyhow!("Botzone answered {status}{advice}");
        match status.as_u16() {
            200 => {
                let body = response.body_mut().with_config().limit(LONGEST_BODY);
                body.read_to_string().map_err(reworded)
            }
            408 | 429 | 500.. => Err(Fault::Passing(refusal(""))),
            400 => Err(Fault::Lasting(refusal("; check the game and the bot's id"))),
            _ => Err(Fault::Lasting(refusal(
                "; check the URL, and that the account may use the local-AI API",
            ))),
        }
    }
}

fn reworded(error: ureq::Error) -> Fault {
    let cause = match error {
        // The system's and TLS's messages know of no URL.
        ureq::Error::Io(error) => error.to_string(),
        ureq::Error::Rustls(error) => error.to_string(),
        ureq::Error::Timeout(_) => "it timed out".to_owned(),
        ureq::Error::HostNotFound => "the host's name is unknown".to_owned(),
        ureq::Error::BodyExceedsLimit(limit) => format!("the answer is over {limit} bytes long"),
        ureq::Error::ConnectProxyFailed(_) => "the proxy refused it".to_owned(),
        _ => "no proper HTTP answer came".to_owned(),
    };
    Fault::Passing(anyhow!("the connection to Botzone failed: {cause}"))
}
