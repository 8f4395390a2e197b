//! Why a request failed, or what is wrong with the match.

use std::fmt;

use serde::Serialize;

use crate::Refusal;

/// As JSON, a stable `code` and a `message`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct ServiceError {
    pub code: ErrorCode,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    NoMatch,
    NotFound,
    KeyReused,
    LinkDown,
    /// The books have moved on, and the board has yet to follow.
    BoardNotTold,
    /// The board answers, but not with this parlor's bitstream.
    OtherBitstream,
    Storage,
    Internal,
    #[serde(untagged)]
    Referee(Refusal),
}

impl ErrorCode {
    pub fn with_message(self, message: impl fmt::Display) -> ServiceError {
        ServiceError {
            code: self,
            message: format!("{message:#}"),
        }
    }
}

impl From<Refusal> for ServiceError {
    fn from(refusal: Refusal) -> Self {
        ErrorCode::Referee(refusal).with_message(refusal)
    }
}
