//! Errors as the API sends them.

use std::fmt::Display;

use axum::Json;
use axum::extract::rejection::{JsonRejection, PathRejection, QueryRejection};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use parlor_gomoku::record::{self, Flaw, RecordError};
use serde::Serialize;
use serde_json::{Value, json};

use parlor_referee::export::QbjError;
use parlor_referee::packet::{PacketError, Place};
use parlor_referee::roster::RosterError;
use parlor_referee::service::{ErrorCode, ServiceError};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ApiError {
    #[serde(skip)]
    status: StatusCode,
    /// For programs and translations: unlike `message`, it is never reworded.
    #[cfg_attr(test, ts(type = "string"))]
    code: Box<Value>,
    message: String,
    /// Where a roster or a record is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    line: Option<usize>,
    /// Where a packet is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    place: Option<Place>,
    /// What is wrong with a record of Gomoku.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    record: Option<Box<RecordFault>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RecordFault {
    #[cfg_attr(test, ts(type = "string"))]
    flaw: Flaw,
    subject: String,
    #[serde(rename = "move")]
    number: Option<usize>,
}

impl ApiError {
    pub fn new(status: StatusCode, code: impl Serialize, message: impl Display) -> Self {
        Self {
            status,
            code: Box::new(json!(code)),
            line: None,
            place: None,
            record: None,
            message: format!("{message:#}"),
        }
    }

    pub fn not_found(message: impl Display) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", message)
    }

    pub fn no_such_match() -> Self {
        Self::not_found("there is no such match")
    }

    pub fn bad_request(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad_request", message)
    }

    pub fn not_simulated() -> Self {
        let message = "with --port there is no virtual board";
        Self::new(StatusCode::NOT_FOUND, "not_simulated", message)
    }

    pub fn no_round() -> Self {
        Self::new(StatusCode::NOT_FOUND, "no_round", "play a round first")
    }

    pub fn storage(error: anyhow::Error) -> Self {
        ErrorCode::Storage.with_message(error).into()
    }

    pub fn internal(message: impl Display) -> Self {
        Self::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            ErrorCode::Internal,
            message,
        )
    }
}

impl From<JsonRejection> for ApiError {
    fn from(rejection: JsonRejection) -> Self {
        Self::bad_request(rejection.body_text())
    }
}

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> Self {
        Self::bad_request(rejection.body_text())
    }
}

/// The only part of a path that varies is the number of a match.
impl From<PathRejection> for ApiError {
    fn from(_: PathRejection) -> Self {
        Self::no_such_match()
    }
}

impl From<ServiceError> for ApiError {
    fn from(ServiceError { code, message }: ServiceError) -> Self {
        let status = match code {
            ErrorCode::NoMatch | ErrorCode::KeyReused | ErrorCode::Referee(_) => {
                StatusCode::CONFLICT
            }
            ErrorCode::NotFound => StatusCode::NOT_FOUND,
            ErrorCode::LinkDown | ErrorCode::BoardNotTold | ErrorCode::OtherBitstream => {
                StatusCode::SERVICE_UNAVAILABLE
            }
            ErrorCode::Storage => StatusCode::INSUFFICIENT_STORAGE,
            ErrorCode::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self::new(status, code, message)
    }
}

impl From<RosterError> for ApiError {
    fn from(error: RosterError) -> Self {
        Self {
            line: error.line,
            ..Self::new(StatusCode::BAD_REQUEST, error.code, error)
        }
    }
}

impl From<PacketError> for ApiError {
    fn from(error: PacketError) -> Self {
        Self {
            place: error.place,
            ..Self::new(StatusCode::BAD_REQUEST, error.code, error)
        }
    }
}

impl From<RecordError> for ApiError {
    fn from(error: RecordError) -> Self {
        let (line, number) = match error.place {
            Some(record::Place::Line(line)) => (Some(line), None),
            Some(record::Place::Move(number)) => (None, Some(number)),
            None => (None, None),
        };
        let (flaw, subject) = (error.flaw, error.subject.clone());
        Self {
            line,
            record: Some(Box::new(RecordFault {
                flaw,
                subject,
                number,
            })),
            ..Self::new(StatusCode::BAD_REQUEST, "bad_record", error)
        }
    }
}

impl From<QbjError> for ApiError {
    fn from(error: QbjError) -> Self {
        Self::new(StatusCode::CONFLICT, error, error)
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}
