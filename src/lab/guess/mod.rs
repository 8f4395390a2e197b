//! Works out what a design's ports are for: from their names and widths, and by trying it.

mod clocks;
mod displays;
mod draft;
mod inputs;
mod name;
mod outputs;
mod quiz;
mod segment_order;
mod trial;

use std::sync::Arc;

use anyhow::Result;
use parlor_netlist::Circuit;
use parlor_netlist::netlist::Netlist;

use crate::quiz::Controls;
use crate::rate::{ClockOption, Rate};
use crate::wiring::{Connection, Port, Wiring};
use draft::Draft;
pub use draft::Told;
pub use quiz::Unclear;
use trial::Trial;

/// A mark is worth more of a wait than a page that is to open.
const PATIENCE_FOR_A_BUZZER: usize = 2;

pub struct Guess {
    /// Its outputs have their parts only if the controls were found.
    pub wiring: Wiring,
    pub circuit: Arc<Circuit>,
    pub controls: Result<Controls, Unclear>,
}

/// Gives a part to each of `ports` that is not `known`, and builds the circuit for those clocks.
pub(crate) fn complete(
    netlist: &Netlist,
    ports: Vec<Port>,
    known: Vec<Connection>,
    clock_options: &[ClockOption],
) -> Result<(Wiring, Arc<Circuit>)> {
    let told = Told::default();
    let mut draft = Draft::new(ports, &known, &told);
    clocks::guess(&mut draft, netlist, clock_options)?;
    let circuit = Arc::new(Circuit::new(netlist, &draft.wiring.clocks())?);
    if draft.open.contains(&true) {
        let _ = try_out(&mut draft, netlist, &circuit, false);
    }
    Ok((draft.wiring, circuit))
}

/// The same for a design that is meant for a quiz buzzer, and whose clocks are among the `known`.
pub fn buzzer(
    netlist: &Netlist,
    ports: Vec<Port>,
    known: &[Connection],
    told: &Told,
) -> Result<Guess> {
    let mut draft = Draft::new(ports, known, told);
    let circuit = Arc::new(Circuit::new(netlist, &draft.wiring.clocks())?);
    Ok(Guess {
        controls: try_out(&mut draft, netlist, &circuit, true),
        wiring: draft.wiring,
        circuit,
    })
}

/// The ports that seem to be clocks and are not `known`, with the rates that their names give.
/// The one that clocks the most registers is first.
pub fn clocks(
    netlist: &Netlist,
    ports: Vec<Port>,
    known: &[Connection],
    told: &Told,
) -> Vec<(Port, Option<Rate>)> {
    let draft = Draft::new(ports, known, told);
    let places = clocks::likely_clocks(&draft, netlist).into_iter();
    let open = places.filter(|&it| draft.open[it]);
    Vec::from_iter(open.map(|it| (draft.port(it).clone(), draft.name(it).rate())))
}

/// Any design is first tried as a buzzer, since that tells far more than to press at random.
fn try_out(
    draft: &mut Draft,
    netlist: &Netlist,
    circuit: &Arc<Circuit>,
    is_buzzer: bool,
) -> Result<Controls, Unclear> {
    outputs::guess_numbers(draft);
    let patience = if is_buzzer { PATIENCE_FOR_A_BUZZER } else { 1 };
    let mut trial = Trial::new(circuit, draft, netlist.cells.len(), patience);
    let guessed = draft.open_inputs();
    let unsure = inputs::guess_roughly(draft, netlist, &mut trial);
    let inputs = quiz::Inputs::new(draft, netlist, circuit, &guessed, &unsure);
    let mut controls = quiz::find(draft, &inputs, &mut trial, is_buzzer);
    let seen = match &mut controls {
        Ok(controls) => {
            quiz::connect(draft, controls, &guessed);
            for place in inputs::try_limit_buttons(draft, &unsure, &mut trial) {
                controls.rest ^= quiz::all_of(&inputs.those(|it| it.place == place));
            }
            trial.observe(|trial| quiz::demonstrate(controls, trial))
        }
        Err(_) if is_buzzer => return controls,
        Err(_) => {
            trial.renew_effort();
            inputs::try_out(draft, &guessed, &unsure, &mut trial);
            trial.observe(|trial| trial.outcomes(&draft.wiring))
        }
    };
    displays::guess(draft, &seen);
    outputs::guess_the_rest(draft, &seen);
    controls
}
