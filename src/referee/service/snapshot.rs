//! The link, the circuit and the match at one moment.

use parlor_hdl::spec::link::State;
use serde::Serialize;

use super::error::ServiceError;
use crate::store::MatchId;
use crate::{Script, View};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Snapshot {
    /// Rises with each change, from 0 when the console starts.
    pub serial: u64,
    pub link: LinkState,
    /// Why the link is down, once that is known.
    pub link_reason: Option<String>,
    /// The last that the board said.
    pub circuit: Option<State>,
    pub match_id: Option<MatchId>,
    #[serde(rename = "match")]
    pub books: Option<View>,
    /// It has the answers, so it goes only to the host, in a message of its own.
    #[serde(skip)]
    pub script: Option<Script>,
    /// The match in play that beginning this one cut short. Resuming it undoes that.
    pub replaced_match: Option<MatchId>,
    pub fault: Option<ServiceError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LinkState {
    Up,
    Down,
}
