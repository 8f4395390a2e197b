//! Who has control: everyone on loopback, and beyond it those who know the secret.

use std::net::SocketAddr;

use anyhow::{Result, anyhow};
use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::extract::{Request, State};
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{AppendHeaders, IntoResponse, Response};
use serde::Deserialize;
use subtle::ConstantTimeEq;

use super::error::ApiError;

#[derive(Clone)]
pub enum Access {
    Loopback,
    Network { secret: String, cookie: String },
}

impl Access {
    pub fn for_listener(address: SocketAddr) -> Result<Self> {
        if address.ip().to_canonical().is_loopback() {
            return Ok(Self::Loopback);
        }
        let mut random = [0; 16];
        getrandom::fill(&mut random).map_err(|error| anyhow!("cannot make a secret: {error}"))?;
        Ok(Self::Network {
            secret: format!("{:032x}", u128::from_le_bytes(random)),
            // Browsers share cookies among a computer's ports, and two rooms may share a computer.
            cookie: format!("parlor-{}", address.port()),
        })
    }

    pub fn secret(&self) -> Option<&str> {
        match self {
            Self::Loopback => None,
            Self::Network { secret, .. } => Some(secret),
        }
    }

    pub fn require_control(&self, headers: &HeaderMap) -> Result<(), ApiError> {
        let Self::Network { secret, cookie } = self else {
            return Ok(());
        };
        let unlocked = (headers.get_all(COOKIE).iter())
            .flat_map(|line| line.as_bytes().split(|&byte| byte == b';'))
            .filter_map(|pair| pair.trim_ascii().strip_prefix(cookie.as_bytes()))
            .filter_map(|rest| rest.strip_prefix(b"="))
            .any(|value| value.ct_eq(secret.as_bytes()).into());
        let message = "open the host's link that `parlor console` printed";
        (unlocked.then_some(()))
            .ok_or_else(|| ApiError::new(StatusCode::UNAUTHORIZED, "locked", message))
    }
}

pub async fn control_only(
    State(access): State<Access>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    access.require_control(request.headers())?;
    Ok(next.run(request).await)
}

#[derive(Deserialize)]
pub struct Unlock {
    secret: String,
}

pub async fn unlock(
    State(access): State<Access>,
    body: Result<Json<Unlock>, JsonRejection>,
) -> Result<Response, ApiError> {
    let offered = body?.0.secret;
    let Access::Network { secret, cookie } = access else {
        return Ok(StatusCode::NO_CONTENT.into_response());
    };
    if !bool::from(offered.as_bytes().ct_eq(secret.as_bytes())) {
        let message = "that is not this console's secret; each start prints a new one";
        return Err(ApiError::new(
            StatusCode::UNAUTHORIZED,
            "wrong_secret",
            message,
        ));
    }
    let cookie = format!("{cookie}={secret}; Path=/api; HttpOnly; SameSite=Strict");
    let headers = AppendHeaders([(SET_COOKIE, cookie)]);
    Ok((StatusCode::NO_CONTENT, headers).into_response())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn secret(address: &str) -> Option<String> {
        let access = Access::for_listener(address.parse().unwrap()).unwrap();
        access.secret().map(str::to_owned)
    }

    #[test]
    fn every_address_beyond_loopback_gets_a_fresh_secret() {
        for address in ["127.0.0.1:1", "[::1]:1", "[::ffff:127.0.0.1]:1"] {
            assert_eq!(secret(address), None, "{address}");
        }
        for address in ["0.0.0.0:1", "[::]:1", "192.0.2.7:1"] {
            assert_eq!(secret(address).unwrap().len(), 32);
            assert_ne!(secret(address), secret(address));
        }
    }
}
