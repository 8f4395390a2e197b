//! A design that is ready to run: read, wired and turned into a circuit.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use parlor_netlist::read::{self, Design, Place};
use parlor_netlist::{Circuit, Simulation, Word};

use crate::guess;
use crate::rate::ClockOption;
use crate::wiring::{Basis, Connection, Port, Wiring, file};

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub read: read::Options,
    /// These count before the saved file.
    pub clocks: Vec<ClockOption>,
}

#[derive(Clone)]
pub struct Setup {
    pub design: Arc<Design>,
    pub wiring: Wiring,
    pub circuit: Arc<Circuit>,
    /// Where the wiring is saved, or would be.
    pub wiring_file: PathBuf,
    /// The ports that the file names and the design lacks.
    pub strays: Vec<(String, Place)>,
}

impl Setup {
    /// Reads the design in a file or a folder. An error with a place is a [`read::Refusal`].
    pub fn open(path: &Path, options: &Options) -> Result<Self> {
        let design = Arc::new(read::design(path, &options.read)?);
        Self::wire(design, options, &Wiring::default())
    }

    /// Ports that have not changed stay as they were in the `earlier` wiring, as on a board. A
    /// fresh guess would hide an edit that inverts a port.
    pub(crate) fn wire(design: Arc<Design>, options: &Options, earlier: &Wiring) -> Result<Self> {
        let ports = Port::all_of(&design)?;
        let wiring_file = file::path_of(&design);
        let saved = file::read(&wiring_file, &ports)?;
        let kept = earlier.0.iter().filter(|it| ports.contains(&it.port));
        let (own, guessed): (Vec<_>, Vec<_>) = kept
            .filter(|it| it.basis != Basis::File)
            .cloned()
            .partition(|it| it.basis == Basis::User);
        let mut known = Vec::<Connection>::new();
        for connection in [own, saved.connections, guessed].concat() {
            if !known.iter().any(|it| it.port == connection.port) {
                known.push(connection);
            }
        }
        let (wiring, circuit) = guess::complete(&design.netlist, ports, known, &options.clocks)?;
        Ok(Self {
            design,
            wiring,
            circuit,
            wiring_file,
            strays: saved.strays,
        })
    }

    /// The inputs while nobody touches the board. Those left out are 0.
    pub fn resting(&self) -> Vec<(Word, u64)> {
        self.wiring.resting(&self.circuit)
    }

    /// The design at power-up, with its inputs at rest.
    pub fn power_up(&self) -> Result<Simulation> {
        Simulation::new(self.circuit.clone(), &self.resting())
    }
}
