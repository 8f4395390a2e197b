//! The local-AI API's URL. It holds the account's secret, so it has no `Debug` or `Display`, and
//! no error quotes it.

use std::net::IpAddr;

use anyhow::{Context, Result, ensure};
use ureq::http::Uri;

use super::poll::MatchId;

const SHAPE: &str = "the URL is not of the form https://HOST/api/USER/SECRET/localai";

pub struct Address {
    /// Up to and including the secret.
    base: String,
    is_loopback: bool,
}

impl Address {
    pub fn new(url: &str) -> Result<Self> {
        let base = url.strip_suffix("/localai").context(SHAPE)?;
        let uri: Uri = base.parse().ok().context(SHAPE)?;
        let has_secret = !base.ends_with('/') && uri.path().len() > 1;
        ensure!(has_secret && !base.contains(['?', '#']), SHAPE);
        let host = uri.host().context(SHAPE)?.trim_matches(['[', ']']);
        let is_loopback = host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        ensure!(
            uri.scheme_str() == Some("https") || uri.scheme_str() == Some("http") && is_loopback,
            "the URL must start with https://, or the secret would travel unencrypted"
        );
        Ok(Self {
            base: base.to_owned(),
            is_loopback,
        })
    }

    pub(super) fn is_loopback(&self) -> bool {
        self.is_loopback
    }

    pub(super) fn url(&self, route: &str) -> String {
        format!("{}/{route}", self.base)
    }

    /// A match's id is the only text from the site that is ever printed.
    pub(super) fn printable<'a>(&self, id: &'a MatchId) -> &'a str {
        let secret = self.base.rsplit('/').next().unwrap_or_default();
        match id.as_str() {
            id if id.contains(secret) => "(hidden)",
            id => id,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn plain_http_is_for_loopback_alone() {
        for (start, is_allowed) in [
            ("https://example.org", true),
            ("http://127.0.0.1:8000", true),
            ("http://[::1]:8000", true),
            ("http://example.org", false),
            ("http://127.0.0.1.example.org", false),
            ("http://127.0.0.1@example.org", false),
            ("ftp://127.0.0.1", false),
        ] {
            let address = Address::new(&format!("{start}/api/1/s/localai"));
            assert_eq!(address.is_ok(), is_allowed, "{start}");
        }
    }

    proptest! {
        #![proptest_config(parlor_testing::seeded::cases(256))]

        #[test]
        fn any_url_is_read_or_refused_without_quoting_it(
            url in "(https?://)?[a-z:@\\[\\]]{0,5}/\\PC{0,3}hush\\PC{0,2}(/localai)?"
        ) {
            if let Err(error) = Address::new(&url) {
                let message = format!("{error:#}");
                prop_assert!(!message.contains("hush"));
            }
        }
    }
}
