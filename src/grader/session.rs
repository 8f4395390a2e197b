//! One design on the bench, and what has been learnt of it. Times are seconds.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use parlor_lab::guess::Unclear;
use parlor_lab::quiz::{self, Controls, Lines};
use parlor_lab::wiring::Wiring;
use parlor_netlist::{Circuit, Simulation, Wave};

use crate::exercise::Exercise;
use crate::layout::Layout;
use crate::obstacle::Obstacle;
use crate::progress::Progress;
use crate::seats;
use crate::senses::Panel;
use crate::story::list;

pub const SHORTEST_GLANCE: f64 = 0.02;
/// In cells times the engine's stints of work: a minute or two. To count time would let a mark vary
/// with the load.
const EFFORT: usize = 2_500_000;
const MOST_STINTS: usize = 8_000;

pub struct Session<'a> {
    pub exercise: &'a Exercise,
    pub circuit: Arc<Circuit>,
    pub wiring: Wiring,
    pub controls: Controls,
    /// Why the last line of a bus may be a seat that does not work.
    pub doubtful_seat: Option<String>,
    pub panel: Panel,
    pub layout: Layout,
    /// The time that the display takes for all its digits.
    pub scan: f64,
    pub ghosts: bool,
    pub glance: f64,
    pub simulation: Simulation,
    stints_left: usize,
    /// Reset and cleared, with the levels at rest from which it came.
    pub ready: Option<(Lines, Progress)>,
}

impl<'a> Session<'a> {
    pub fn new(
        exercise: &'a Exercise,
        circuit: Arc<Circuit>,
        cells: usize,
        wiring: Wiring,
        mut controls: Controls,
    ) -> Result<Self> {
        let doubtful_seat = seats::drop_spare_lines(&mut controls, exercise.seats);
        let panel = Panel::new(&wiring, &circuit);
        let mut simulation = power_up(&circuit, &controls, controls.rest)?;
        simulation.watch(&panel.words);
        Ok(Self {
            exercise,
            circuit,
            wiring,
            controls,
            doubtful_seat,
            panel,
            layout: Layout::default(),
            scan: 0.0,
            ghosts: false,
            glance: SHORTEST_GLANCE,
            simulation,
            stints_left: (EFFORT / cells.max(1)).min(MOST_STINTS),
            ready: None,
        })
    }

    pub fn ticks(&self, seconds: f64) -> u64 {
        self.circuit
            .ticks(Duration::from_secs_f64(seconds.max(0.0)))
    }

    pub fn seconds(&self, ticks: u64) -> f64 {
        self.circuit.time(ticks).as_secs_f64()
    }

    /// From a seat's key going down until its effect must have been seen.
    pub fn response(&self) -> f64 {
        self.controls.touch.press + self.controls.touch.settle + 2.0 * self.glance
    }

    /// The same for the start.
    pub fn host_response(&self) -> f64 {
        self.controls.touch.host_press + self.controls.touch.settle + 2.0 * self.glance
    }

    /// A change is dated to the glance in which it came, which may be before its cause.
    pub fn by_the_end_of_a_glance(&self, moment: f64) -> f64 {
        moment + 0.99 * self.glance
    }

    pub fn seat_name(&self, seat: usize) -> &str {
        &self.controls.lines[self.controls.seats[seat].line].name
    }

    /// The inputs that have no known job, in words. Of a bus, the port is named once.
    pub fn spare_names(&self) -> String {
        let places = self
            .controls
            .spare()
            .into_iter()
            .map(|it| self.controls.lines[it].place);
        list(places.dedup().map(|it| &self.wiring.0[it].port.name))
    }

    /// The design at power-up, with these lines high.
    pub fn power_up(&self, high: Lines) -> Result<Simulation> {
        power_up(&self.circuit, &self.controls, high)
    }

    pub fn set(&mut self, high: Lines) -> Result<()> {
        let inputs = quiz::inputs(&self.controls.lines, high);
        self.simulation.set(&inputs).map_err(loops)
    }

    pub fn advance(&mut self, until: u64) -> Result<Option<Wave>> {
        let wave = self.simulation.advance(until).map_err(loops)?;
        let spent = usize::from(self.simulation.now() < until);
        self.stints_left = self.stints_left.checked_sub(spent).ok_or_else(|| {
            let busy = self.simulation.busy_register().map(str::to_owned);
            Obstacle::TooSlow.because(Unclear::TooSlow(busy))
        })?;
        Ok(wave)
    }
}

fn power_up(circuit: &Arc<Circuit>, controls: &Controls, high: Lines) -> Result<Simulation> {
    Simulation::new(circuit.clone(), &quiz::inputs(&controls.lines, high)).map_err(loops)
}

fn loops(error: anyhow::Error) -> anyhow::Error {
    Obstacle::Loops.because(error)
}
