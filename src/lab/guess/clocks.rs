//! Which inputs are clocks, and how fast they run.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use parlor_netlist::netlist::{Bit, Netlist, PLL_CELL};
use parlor_support::text::quote;

use super::{Draft, name};
use crate::rate::{ClockOption, Rate};
use crate::wiring::{Basis, Part};

pub fn guess(draft: &mut Draft, netlist: &Netlist, options: &[ClockOption]) -> Result<()> {
    let mut main_rate = None;
    let mut named = Vec::new();
    for &ClockOption { ref port, rate } in options {
        let Some(port) = port else {
            ensure!(
                main_rate.replace(rate).is_none(),
                "only one --clock may go without its port; write the others as --clock PORT={rate}"
            );
            continue;
        };
        let place = (draft.wiring.0.iter().position(|it| it.port.name == *port))
            .with_context(|| format!("--clock names {}, and there is no such port", quote(port)))?;
        let part = Part::Clock { rate };
        part.check(draft.port(place))
            .context("--clock cannot drive that")?;
        set_rate(draft, place, rate);
        named.push(place);
    }
    let mut clocks = likely_clocks(draft, netlist);
    clocks.retain(|place| !named.contains(place));
    if let Some(rate) = main_rate {
        // The rate is most likely meant for a clock that has no other way to get one.
        let lacks_rate = |&&it: &&usize| draft.open[it] && draft.name(it).rate().is_none();
        let had_it = |&&it: &&usize| draft.wiring.0[it].basis == Basis::Option;
        let main = (clocks.iter().find(had_it)).or(clocks.iter().find(lacks_rate));
        if let Some(&main) = main.or(clocks.first()) {
            set_rate(draft, main, rate);
        }
    }
    for (rank, &place) in clocks.iter().enumerate() {
        let port = &draft.port(place).name;
        match draft.name(place).rate() {
            _ if !draft.open[place] => {}
            Some(rate) => draft.connect(place, Part::Clock { rate }, Basis::Name),
            None if rank == 0 => {
                bail!("how fast is the clock {port}? Give it, as in --clock 50MHz")
            }
            None => bail!("{port} is a clock too; give its rate, as in --clock {port}=1kHz"),
        }
    }
    Ok(())
}

/// A change on the page came after the option.
fn set_rate(draft: &mut Draft, place: usize, rate: Rate) {
    if draft.wiring.0[place].basis != Basis::User {
        draft.connect(place, Part::Clock { rate }, Basis::Option);
    }
}

/// The one that clocks the most registers first.
pub fn likely_clocks(draft: &Draft, netlist: &Netlist) -> Vec<usize> {
    let mut loads = HashMap::<Bit, usize>::new();
    for cell in netlist.cells.values() {
        let pin = if cell.kind == PLL_CELL {
            "source"
        } else {
            "CLK"
        };
        for &bit in cell.port(pin) {
            *loads.entry(bit).or_default() += cell.port("Q").len().max(1);
        }
    }
    let load = |place: usize| {
        let port = netlist
            .ports
            .iter()
            .find(|it| it.0 == draft.port(place).name);
        port.and_then(|it| loads.get(&it.1.bits[0]))
            .copied()
            .unwrap_or(0)
    };
    let wires = draft.open_inputs().into_iter();
    let mut wires = Vec::from_iter(wires.filter(|&it| draft.port(it).width == 1));
    let places = 0..draft.open.len();
    let mut clocks =
        Vec::from_iter(places.filter(|&it| matches!(draft.wiring.0[it].part, Part::Clock { .. })));
    // `clk_en` and `clock_set` have the word, but clock nothing.
    let is_control = |it| {
        draft
            .name(it)
            .has("en ena$ enable sel set$ mode key btn sw rst reset")
    };
    clocks.extend(wires.extract_if(.., |&mut it| {
        draft.name(it).has(name::CLOCK) && (load(it) > 0 || !is_control(it))
    }));
    if clocks.is_empty() {
        // A design with no clock may well take its keys' edges.
        let by_hand = [name::KEY, name::SWITCH, name::RESET, name::START];
        wires.retain(|&it| load(it) > 0 && !by_hand.iter().any(|hints| draft.name(it).has(hints)));
        clocks.extend(wires.first().filter(|_| wires.len() == 1));
    }
    clocks.sort_by_key(|&it| std::cmp::Reverse(load(it)));
    clocks
}
