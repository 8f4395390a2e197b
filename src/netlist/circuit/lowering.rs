//! From a netlist's cells and bits to nodes and storage.

mod memory;
mod registers;

use anyhow::{Context, Result, bail, ensure};
use rustc_hash::FxHashMap;

use super::builder::{Builder, MOST_NODES};
use super::bus::{Bus, LIMB, Wire};
use super::node::{Id, ONE, ZERO};
use super::storage::{Domain, Level, Stage, Storage};
use super::timebase::{Clock, Rate};
use super::{logic, order};
use crate::netlist::{Bit, Cell, Direction, Netlist, PLL_CELL};

/// Cells that only tell or check something.
const IGNORED: &[&str] = &[
    "$scopeinfo",
    "$print",
    "$check",
    "$assert",
    "$assume",
    "$cover",
    "$specify2",
    "$specify3",
    "$specrule",
];

pub struct Lowering<'a> {
    pub builder: Builder,
    pub storage: Storage,
    pub clocks: Vec<(Id, Rate)>,
    /// The limbs of each port that can be driven from outside.
    pub inputs: FxHashMap<&'a str, Vec<Id>>,
    /// The limbs of each register and cut loop, with its cell's name and its bits.
    pub held: Vec<(&'a str, &'a [Bit], Vec<Id>)>,
    /// Each memory's name, and its words.
    pub memories: Vec<(&'a str, std::ops::Range<Id>)>,
    /// A bit is 1 if any of its drivers is, and so 0 if it has none.
    drivers: FxHashMap<Bit, Vec<Wire>>,
    starts_high: rustc_hash::FxHashSet<Bit>,
    domains: FxHashMap<(Id, u64), usize>,
}

type Named<'a> = (&'a String, &'a Cell);

impl<'a> Lowering<'a> {
    pub fn of(netlist: &'a Netlist, clocks: &[Clock]) -> Result<Self> {
        let initial = netlist.nets.values().flat_map(|net| {
            let digits = net.attributes.get("init").map_or("", String::as_str);
            net.bits.iter().zip(digits.bytes().rev())
        });
        let high = initial.filter(|(_, digit)| *digit == b'1');
        let mut lowering = Self {
            builder: Builder::new(),
            storage: Storage::default(),
            clocks: Vec::new(),
            inputs: FxHashMap::default(),
            held: Vec::new(),
            memories: Vec::new(),
            drivers: FxHashMap::default(),
            starts_high: high.map(|(&bit, _)| bit).collect(),
            domains: FxHashMap::default(),
        };
        lowering.ports(netlist, clocks)?;
        let cells = netlist.cells.iter();
        let cells = cells.filter(|(_, cell)| !IGNORED.contains(&cell.kind.as_str()));
        let (plls, cells): (Vec<_>, Vec<_>) = cells.partition(|(_, cell)| cell.kind == PLL_CELL);
        let (registers, logic): (Vec<_>, Vec<_>) =
            (cells.into_iter()).partition(|(_, cell)| cell.connections.contains_key("Q"));
        let oscillators = Vec::from_iter(plls.iter().map(|pll| lowering.hold(pll, "clock")));
        let limbs = Vec::from_iter(registers.iter().map(|cell| lowering.hold(cell, "Q")));
        lowering.logic(&logic)?;
        for ((_, cell), limbs) in registers.into_iter().zip(limbs) {
            lowering
                .register(cell, &limbs)
                .with_context(|| place(cell))?;
        }
        lowering.plls(plls.iter().map(|pll| pll.1).zip(oscillators).collect())?;
        lowering.check_size()?;
        Ok(lowering)
    }

    fn check_size(&self) -> Result<()> {
        ensure!(
            !self.builder.is_full(),
            "the design has over {MOST_NODES} operations and stored words"
        );
        Ok(())
    }

    fn ports(&mut self, netlist: &'a Netlist, clocks: &[Clock]) -> Result<()> {
        for (name, port) in &netlist.ports {
            if port.direction != Direction::Output {
                let limbs = self.stored(&port.bits);
                self.inputs.insert(name, limbs);
            }
        }
        for Clock { port, hertz } in clocks {
            match self.inputs.remove(port.as_str()).as_deref() {
                Some(&[level]) if self.builder.width(level) == 1 => {
                    self.clocks.push((level, Rate::hertz(*hertz)));
                }
                Some(_) => bail!("{port} has several bits, so it cannot be a clock"),
                None => bail!("the design has no input {port} to take a clock"),
            }
        }
        Ok(())
    }

    /// One may feed another, so they are taken as their sources become known.
    fn plls(&mut self, mut due: Vec<(&Cell, Vec<Id>)>) -> Result<()> {
        while let Some(&(first, _)) = due.first() {
            let ready = due.iter().enumerate().find_map(|(index, (cell, _))| {
                let source = self.limb(cell.port("source"));
                let clock = self.clocks.iter().find(|clock| clock.0 == source)?;
                Some((index, clock.1))
            });
            let (index, rate) = ready
                .context("a PLL's input has to be one of the design's clock pins")
                .with_context(|| place(first))?;
            let (cell, limbs) = due.swap_remove(index);
            let rate = rate.scaled(cell.number("MULTIPLY"), cell.number("DIVIDE"));
            let rate = rate
                .context("the PLL's ratio is out of range")
                .with_context(|| place(cell))?;
            self.clocks
                .extend(limbs.first().map(|&level| (level, rate)));
        }
        Ok(())
    }

    fn logic(&mut self, cells: &[Named<'a>]) -> Result<()> {
        let ports = |cell: &Cell| match cell.kind.as_str() {
            memory::KIND => ("RD_DATA", &["RD_ADDR"][..]),
            _ => ("Y", &["A", "B", "S", "EN"][..]),
        };
        let mut makers = FxHashMap::<Bit, Vec<usize>>::default();
        for (index, (_, cell)) in cells.iter().enumerate() {
            for &bit in cell.port(ports(cell).0) {
                makers.entry(bit).or_default().push(index);
            }
        }
        makers.retain(|bit, _| matches!(bit, Bit::Wire(_)));
        let reads = Vec::from_iter(cells.iter().map(|(_, cell)| {
            let bits = ports(cell).1.iter().flat_map(|port| cell.port(port));
            let mut reads =
                Vec::from_iter(bits.filter_map(|bit| makers.get(bit)).flatten().copied());
            reads.dedup();
            reads
        }));
        let order = order::of(&reads);
        let cut =
            |(cell, &is_cut): (&Named<'a>, &bool)| is_cut.then(|| self.hold(cell, ports(cell.1).0));
        let cuts = Vec::from_iter(cells.iter().zip(&order.is_cut).map(cut));
        let mut memories = Vec::new();
        for index in order.cells {
            let (name, cell) = cells[index];
            let output = if cell.kind == memory::KIND {
                let memory = self.memory(name, cell).with_context(|| place(cell))?;
                memories.push((cell, memory));
                self.reads(cell, memory)
            } else {
                let third = [cell.port("S"), cell.port("EN")].concat();
                let inputs = [cell.port("A"), cell.port("B"), &third].map(|bits| self.bus(bits));
                logic::output(&mut self.builder, cell, &inputs).with_context(|| place(cell))?
            };
            match &cuts[index] {
                Some(limbs) => self.follow(Stage::Loop, limbs, ONE, &output),
                None => self.drive(cell.port(ports(cell).0), &output),
            }
            self.check_size()?;
        }
        for (cell, memory) in memories {
            self.writes(cell, memory).with_context(|| place(cell))?;
        }
        Ok(())
    }

    /// Makes what a cell's `port` gives a stored value.
    fn hold(&mut self, &(name, cell): &Named<'a>, port: &str) -> Vec<Id> {
        let limbs = self.stored(cell.port(port));
        self.held.push((name, cell.port(port), limbs.clone()));
        limbs
    }

    fn stored(&mut self, bits: &[Bit]) -> Vec<Id> {
        let limb = |bits: &[Bit]| {
            let levels = bits.iter().rev().map(|bit| self.starts_high.contains(bit));
            let initial = levels.fold(0, |value, level| value << 1 | u64::from(level));
            let limb = self.builder.stored(bits.len() as u8, initial);
            self.drive(bits, &self.builder.bus(limb, bits.len()));
            limb
        };
        bits.chunks(LIMB).map(limb).collect()
    }

    fn drive(&mut self, bits: &[Bit], bus: &[Wire]) {
        for (&bit, &wire) in bits.iter().zip(bus) {
            self.drivers.entry(bit).or_default().push(wire);
        }
    }

    pub fn bus(&mut self, bits: &[Bit]) -> Bus {
        let wire = |bit: &Bit| match (bit, self.drivers.get(bit).map(Vec::as_slice)) {
            (Bit::Fixed(digit), _) => Wire::fixed(*digit == '1'),
            (_, None) => Wire::LOW,
            (_, Some(&[wire])) => wire,
            (_, Some(wires)) => Wire::of(self.builder.any(wires)),
        };
        bits.iter().map(wire).collect()
    }

    fn limb(&mut self, bits: &[Bit]) -> Id {
        let bus = self.bus(bits);
        self.builder.limb(&bus)
    }

    fn follow(&mut self, stage: Stage, limbs: &[Id], enable: Id, bus: &[Wire]) {
        if enable != ZERO {
            for (&register, wires) in limbs.iter().zip(bus.chunks(LIMB)) {
                let value = self.builder.limb(wires);
                self.storage.levels[stage as usize].push(Level {
                    register,
                    enable,
                    value,
                });
            }
        }
    }

    fn domain(&mut self, clock: &[Bit], is_rising: bool) -> &mut Domain {
        let (clock, level) = (self.limb(clock), u64::from(is_rising));
        let domains = &mut self.storage.domains;
        let index = *self.domains.entry((clock, level)).or_insert_with(|| {
            let (flops, writes) = (Vec::new(), Vec::new());
            domains.push(Domain {
                clock,
                level,
                flops,
                writes,
            });
            domains.len() - 1
        });
        &mut domains[index]
    }
}

fn place(cell: &Cell) -> String {
    let source = cell.attributes.get("src");
    source.map_or_else(
        || format!("in a cell {}", cell.kind),
        |source| format!("at {source}"),
    )
}
