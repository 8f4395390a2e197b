//! The size of a whole circuit, and its frequency over several placements.

use std::fs;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use parlor_hdl::quiz::classic_buzzer::ClassicBuzzer;
use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::time::ClockRate;
use parlor_hdl::{board, verilog};
use parlor_kit::Board;
use parlor_kit::flow::recipe::{NETLIST, Recipe};
use parlor_kit::flow::routing::place_and_route;
use parlor_kit::pins::{Format, Pinout};
use rayon::prelude::*;
use serde::Serialize;

use super::scratch::in_scratch_folder;
use super::size::Footprint;

const SEEDS: RangeInclusive<u32> = 1..=5;

#[derive(Debug, Serialize)]
pub struct Circuit {
    #[serde(flatten)]
    pub size: Footprint,
    /// After routing, for each seed from 1.
    pub mhz_by_seed: Vec<f64>,
}

impl Circuit {
    pub fn worst_mhz(&self) -> f64 {
        let all = self.mhz_by_seed.iter().copied();
        all.fold(f64::INFINITY, f64::min)
    }
}

pub fn classic() -> Result<Circuit> {
    let verilog = verilog::generate(ClassicBuzzer::<SEATS>::new(ClockRate::CU))?;
    measure("classic", &verilog, None)
}

pub fn boards() -> Result<Vec<Circuit>> {
    let measure_board = |board: &'static Board| {
        let pcf = Pinout::of_resources(board).text(board);
        measure(board.name(), &board::verilog(board)?, Some(&pcf))
    };
    let boards = Board::all().par_iter();
    boards
        .filter(|it| board::carries_whole_machine(it))
        .map(measure_board)
        .collect()
}

pub(super) fn measure(name: &'static str, verilog: &str, pcf: Option<&str>) -> Result<Circuit> {
    in_scratch_folder(|folder| {
        let size = Footprint::measure(name, verilog, folder)?;
        let place = |seed: u32| {
            let own_folder = folder.join(format!("seed-{seed}"));
            fs::create_dir(&own_folder)?;
            fs::copy(folder.join(NETLIST), own_folder.join(NETLIST))?;
            let pcf_name = Format::of(&Board::usual().chip).file_name;
            fs::write(own_folder.join(pcf_name), pcf.unwrap_or_default())?;
            let routing = place_and_route(&own_folder, &Recipe::usual(), seed, pcf.is_some())?;
            Ok(routing
                .clocks
                .first()
                .context("nextpnr timed no clock")?
                .max_mhz)
        };
        let mhz_by_seed = SEEDS.into_par_iter().map(place).collect::<Result<_>>()?;
        Ok(Circuit { size, mhz_by_seed })
    })
    .with_context(|| format!("cannot measure the {name} circuit"))
}

#[cfg(test)]
mod with_ice40_tools {
    use super::*;

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn five_seeds_give_their_own_placements() {
        let verilog = "module top(input clk, output reg [15:0] n);
            always @(posedge clk) n <= (n * (n >> 2)) ^ ~(n >> 1);
            endmodule";
        let circuit = measure("scrambler", verilog, None).unwrap();
        let (all, worst) = (&circuit.mhz_by_seed, circuit.worst_mhz());
        assert_eq!((circuit.size.flops, all.len()), (16, 5));
        assert!(all.iter().any(|&mhz| mhz > worst), "{all:?}");
    }
}
