//! Why a board is out of reach, and what to do about it.

use std::fmt;

use parlor_hdl::spec::link::VERSION;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outage {
    /// The port is open, and nothing answers on it.
    Silent,
    /// The simulated circuit is not getting the processor time to answer.
    FallenBehind,
    /// The board answers, but not with this parlor's bitstream. It speaks this version of the link.
    OtherBitstream(u8),
    /// The [`Link`](crate::Link) failed, with this advice.
    Failed(String),
}

impl fmt::Display for Outage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Silent => out.write_str(
                "the board does not answer; check its cable, and that it has parlor's bitstream \
                 (`parlor flash`)",
            ),
            Self::FallenBehind => out.write_str(
                "the simulated circuit has fallen behind on a busy computer; close other programs",
            ),
            Self::OtherBitstream(VERSION) => out.write_str(
                "the board has an older bitstream than this parlor needs; run `parlor flash`",
            ),
            Self::OtherBitstream(version) => write!(
                out,
                "the board speaks version {version} of the link, and this parlor version \
                 {VERSION}; run `parlor flash`"
            ),
            Self::Failed(advice) => out.write_str(advice),
        }
    }
}
