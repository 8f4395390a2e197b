//! A trial so far, to go on from or to go back to.

use parlor_lab::quiz::Lines;
use parlor_netlist::Snapshot;

use crate::senses::{DisplayReader, SoundDetector};
use crate::story::Story;

#[derive(Clone)]
pub struct Progress {
    pub snapshot: Snapshot,
    /// The lines that stay away from their rest.
    pub held: Lines,
    pub inputs: Vec<(u64, Lines)>,
    pub story: Story,
    pub display: DisplayReader,
    pub speakers: Vec<SoundDetector>,
}
