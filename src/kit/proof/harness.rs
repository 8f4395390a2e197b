//! The Verilog that joins a circuit to its properties.
//!
//! Each input of the module `properties` is wired to the circuit's signal of the same flattened
//! name. Every input of the circuit is left free, unless the proof ties it low.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::{Context, Result, ensure};

use super::circuit::{Circuit, Field};
use super::netlist::{Module, Modules};

/// After a block's name, this is an input that tells whether any of its flops has changed.
const BLOCK_CHANGED: &str = ".flops_changed";

/// The module `proof`. Its outputs are a bit for each claim that is high when it fails, a bit for
/// each cover that is high when it is reached, and then whatever else a trace should show.
pub struct Harness {
    pub verilog: String,
    pub claims: Vec<String>,
    /// The claims, then the examples.
    pub covers: Vec<String>,
    pub assumptions: Vec<String>,
    pub is_guided: bool,
}

/// Bits of an input, or of one of its fields, that stay at zero. Unlike an assumption, this lets the
/// solver drop all the logic that only they could stir.
pub type Tie = (&'static str, Range<usize>);

impl Harness {
    pub fn new(modules: &Modules, circuit: &Circuit, ties: &[Tie]) -> Result<Self> {
        let Circuit { clock, fields, .. } = circuit;
        let Modules { top, properties } = modules;
        let claims = properties.instances("claim");
        ensure!(!claims.is_empty(), "the properties make no claim");
        let covers = [claims.clone(), properties.instances("example")].concat();
        let mut assumptions = properties.instances("assumption");

        let mut wiring = Wiring {
            top,
            clock,
            fields,
            observed: properties.ports.keys().map(String::as_str).collect(),
            lines: Vec::new(),
            taps: BTreeSet::new(),
        };
        let mut ports = vec!["input wire clock".to_owned()];
        let mut driven = Vec::new();
        for (name, port) in &top.ports {
            if name == clock {
                driven.push(format!(".{name}(clock)"));
            } else if port.direction != "output" {
                let free = free_bits(name, port.bits.len(), fields, ties);
                driven.push(format!(".{name}(free_{name} & {}'b{free})", free.len()));
                ports.push(format!(
                    "input wire [{}:0] free_{name}",
                    port.bits.len() - 1
                ));
            }
        }
        let (mut watched, mut shown) = (Vec::new(), wiring.ports("output"));
        for (name, port) in &properties.ports {
            let source = wiring.source(name, port.bits.len())?;
            watched.push(format!(".\\{name} ({source})"));
            shown.push(source);
        }

        let mut kept = vec!["!excused".to_owned()];
        for name in &assumptions {
            kept.push(wiring.tap(&format!("properties.{name}.holds"), 1));
        }
        let mut followed = vec!["!strayed".to_owned()];
        for name in properties.instances("guide") {
            followed.push(wiring.tap(&format!("properties.{name}.holds"), 1));
        }
        for (name, bits) in ties {
            assumptions.push(format!("{name}[{}:{}]_is_low", bits.end - 1, bits.start));
        }
        let mut verdicts = Vec::new();
        for name in &claims {
            let when = wiring.tap(&format!("properties.{name}.when"), 1);
            let holds = wiring.tap(&format!("properties.{name}.holds"), 1);
            verdicts.push(format!("assumed && {when} && !{holds}"));
            shown.extend([when, holds]);
        }
        for name in &covers {
            let when = wiring.tap(&format!("properties.{name}.when"), 1);
            verdicts.push(format!("assumed && guided && {when}"));
        }
        // Logic that feeds no output would be missing from the trace.
        verdicts.push(format!("^{{excused, strayed, {}}}", shown.join(", ")));
        ports.push(format!("output wire [{}:0] verdicts", verdicts.len() - 1));

        let mut lines = vec![format!("module proof ({});", ports.join(", "))];
        lines.extend(wiring.taps);
        lines.extend(wiring.lines);
        lines.push(format!("top top ({});", driven.join(", ")));
        lines.push(format!("properties properties ({});", watched.join(", ")));
        lines.push("reg excused = 0;".to_owned());
        lines.push(format!("wire assumed = {};", kept.join(" && ")));
        lines.push("always @(posedge clock) excused <= !assumed;".to_owned());
        lines.push("reg strayed = 0;".to_owned());
        lines.push(format!("wire guided = {};", followed.join(" && ")));
        lines.push("always @(posedge clock) strayed <= !guided;".to_owned());
        for (index, verdict) in verdicts.iter().enumerate() {
            lines.push(format!("assign verdicts[{index}] = {verdict};"));
        }
        Ok(Self {
            verilog: lines.join("\n  ") + "\nendmodule\n",
            claims,
            covers,
            assumptions,
            is_guided: followed.len() > 1,
        })
    }
}

/// A binary number with a one for each bit of the input `port` that is not tied.
fn free_bits(port: &str, width: usize, fields: &[Field], ties: &[Tie]) -> String {
    let is_tied = |bit: usize| {
        ties.iter().any(|(name, bits)| {
            let field = fields.iter().find(|field| field.name == *name);
            let (signal, offset) = field.map_or((*name, 0), |at| (&at.signal, at.offset));
            signal == port && (offset + bits.start..offset + bits.end).contains(&bit)
        })
    };
    let digits = (0..width).rev().map(is_tied);
    digits.map(|tied| if tied { '0' } else { '1' }).collect()
}

struct Wiring<'a> {
    top: &'a Module,
    clock: &'a str,
    fields: &'a [Field],
    observed: Vec<&'a str>,
    taps: BTreeSet<String>,
    lines: Vec<String>,
}

impl Wiring<'_> {
    /// What drives the properties' input `name`. These names are no signal of the circuit:
    ///
    /// - `memory_in_use`: some `Memory` has `read` or `write` high;
    /// - `inputs_changed`, `outputs_changed`: some such port differs from the last cycle;
    /// - `other_flops_changed`: so does some flop that the properties do not name, by its `.q`
    ///   or by its block.
    fn source(&mut self, name: &str, width: usize) -> Result<String> {
        let compared = match name {
            _ if name == "clock" || name == self.clock => return Ok("clock".to_owned()),
            "memory_in_use" => return self.memory_in_use(),
            "inputs_changed" => self.ports("input"),
            "outputs_changed" => self.ports("output"),
            "other_flops_changed" => {
                let blocks = self
                    .observed
                    .iter()
                    .filter_map(|it| it.strip_suffix(BLOCK_CHANGED));
                let mut apart = Vec::from_iter(blocks.flat_map(|block| self.top.flops_in(block)));
                // A watched wire may be a flop's alias, in one version of Yosys and not in another.
                apart.extend(self.observed.iter().filter(|name| name.ends_with(".q")));
                let flops = self.top.flops_apart_from(&apart)?.into_iter();
                let bits = flops.map(|(net, bit)| format!("{}[{bit}]", self.net(net)));
                bits.collect()
            }
            _ => match name.strip_suffix(BLOCK_CHANGED) {
                Some(block) => {
                    let flops = self.top.flops_in(block);
                    ensure!(!flops.is_empty(), "`{block}` is no block with flops");
                    flops.into_iter().map(|net| self.net(net)).collect()
                }
                None => return self.signal(name, width),
            },
        };
        let name = name.replace('.', "_");
        let now = format!("{{{}}}", compared.join(", "));
        self.lines.extend([
            format!("reg [$bits({now})-1:0] before_{name} = 0;"),
            format!("always @(posedge clock) before_{name} <= {now};"),
        ]);
        Ok(format!("before_{name} != {now}"))
    }

    fn memory_in_use(&mut self) -> Result<String> {
        let mut enables = vec!["1'b0".to_owned()];
        for name in self.top.memories.keys() {
            let block = name.strip_suffix("words");
            let block = block.with_context(|| format!("`{name}` is not in a `Memory` block"))?;
            enables.push(self.signal(&format!("{block}read"), 1)?);
            enables.push(self.signal(&format!("{block}write"), 1)?);
        }
        Ok(enables.join(" || "))
    }

    fn signal(&mut self, name: &str, width: usize) -> Result<String> {
        // An array of signals comes as one vector, with element 0 lowest.
        let elements = (0..).map(|index| format!("{name}${index}"));
        let elements: Vec<_> = elements
            .take_while(|element| self.top.netnames.contains_key(element))
            .collect();
        if !elements.is_empty() && width.is_multiple_of(elements.len()) {
            let parts = elements.iter().rev();
            let parts = parts.map(|element| self.signal(element, width / elements.len()));
            return Ok(format!(
                "{{{}}}",
                parts.collect::<Result<Vec<_>>>()?.join(", ")
            ));
        }

        let field = self.fields.iter().find(|field| field.name == name);
        let whole = field.map_or(name, |field| &field.signal);
        let net = self.top.netnames.get(whole);
        let net = net.with_context(|| format!("the circuit has no signal `{name}`"))?;
        let (offset, real) = field.map_or((0, net.bits.len()), |at| (at.offset, at.width));
        ensure!(
            real == width,
            "`{name}` has {real} bits in the circuit, but {width} in the properties"
        );
        Ok(format!("{}[{offset}+:{width}]", self.net(whole)))
    }

    fn ports(&mut self, direction: &str) -> Vec<String> {
        let (ports, clock) = (self.top.ports.iter(), self.clock);
        let ports = ports.filter(|(name, port)| port.direction == direction && *name != clock);
        ports.map(|(name, _)| self.net(name)).collect()
    }

    fn net(&mut self, name: &str) -> String {
        self.tap(&format!("top.{name}"), self.top.netnames[name].bits.len())
    }

    /// Declares a wire that Yosys's `flatten` will join to the inner one at `path`.
    fn tap(&mut self, path: &str, width: usize) -> String {
        let declaration = format!("(* hierconn *) wire [{}:0] \\{path} ;", width - 1);
        self.taps.insert(declaration);
        format!("\\{path} ")
    }
}
