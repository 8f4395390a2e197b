//! Speeds a recovered netlist up, by sparing most of it the clock edges that would change nothing.
//!
//! Verilator works out the logic behind a flop only when that flop is clocked. So all but a few
//! restless flops go on a second clock, which has an edge whenever one of them is about to change.
//! Which flops count as restless affects the speed, and never the result.

use std::collections::{HashMap, HashSet};

const GATED: &str = "gated_clock";
/// A carry chain this long may be a divider's.
const LONG_CHAIN: usize = 13;
/// So many of its low bits keep the real clock. The others change once in 1,024 cycles at most.
const RESTLESS_BITS: usize = 10;
/// A counter of up to this many flops, which heeds nothing else, runs for ever.
const SMALL_COUNTER: usize = 5;
/// Verilator is slow to build one long expression.
const TERMS_IN_A_WIRE: usize = 32;

/// A line `always @(posedge CLOCK) if (ENABLE) NAME <= NEXT;`.
struct Flop<'a> {
    name: &'a str,
    enable: &'a str,
    next: &'a str,
}

impl<'a> Flop<'a> {
    fn parse(line: &'a str, clock: &str) -> Option<Self> {
        let (_, rest) = line.split_once("always @(posedge ")?;
        let rest = rest.strip_prefix(clock)?.strip_prefix(") if (")?;
        let (enable, rest) = rest.split_once(") ")?;
        let (name, next) = rest.strip_suffix(';')?.split_once(" <= ")?;
        let name = name.trim();
        Some(Self { name, enable, next })
    }
}

fn nets(expression: &str) -> impl Iterator<Item = &str> {
    let words = expression.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.filter(|word| word.starts_with('n') || word.starts_with("pin_"))
}

#[derive(Default)]
struct Graph<'a> {
    /// What each gate reads, and each flop.
    gates: HashMap<&'a str, Vec<&'a str>>,
    flops: HashMap<&'a str, Vec<&'a str>>,
    carries: HashSet<&'a str>,
}

impl<'a> Graph<'a> {
    fn parse(verilog: &'a str, clock: &str) -> Self {
        let mut graph = Self::default();
        for line in verilog.lines() {
            if let Some(flop) = Flop::parse(line, clock) {
                let read = nets(flop.enable).chain(nets(flop.next));
                graph.flops.insert(flop.name, read.collect());
            } else if let Some((_, assignment)) = line.split_once("assign ")
                && let Some((name, value)) = assignment.split_once(" = ")
            {
                graph.gates.insert(name.trim(), nets(value).collect());
                if value.contains("CARRY") {
                    graph.carries.insert(name.trim());
                }
            }
        }
        graph
    }

    /// The flops, pins and RAM outputs that reach `nets` through gates alone.
    fn sources(&self, nets: impl IntoIterator<Item = &'a str>) -> HashSet<&'a str> {
        let (mut to_visit, mut seen) = (Vec::from_iter(nets), HashSet::new());
        while let Some(net) = to_visit.pop() {
            if seen.insert(net) {
                to_visit.extend(self.gates.get(net).into_iter().flatten());
            }
        }
        seen.retain(|net| !self.gates.contains_key(net));
        seen
    }

    fn runs_by_itself(&self, flop: &'a str) -> bool {
        let (mut to_visit, mut seen) = (vec![flop], HashSet::new());
        while let Some(net) = to_visit.pop() {
            if seen.insert(net) {
                match self.flops.get(net) {
                    Some(read) if seen.len() <= SMALL_COUNTER => {
                        to_visit.extend(self.sources(read.iter().copied()));
                    }
                    _ => return false,
                }
            }
        }
        true
    }

    fn restless_flops(&self) -> HashSet<&'a str> {
        let lower = |carry: &&'a str| {
            let mut read = self.gates[carry].iter().copied();
            read.find(|net| self.carries.contains(net))
        };
        let low_carries = self.carries.iter().filter_map(|&carry| {
            let chain = std::iter::successors(Some(carry), lower).take(LONG_CHAIN + 1);
            let chain = Vec::from_iter(chain);
            (chain.len() == LONG_CHAIN).then(|| chain[LONG_CHAIN - RESTLESS_BITS])
        });
        let mut restless = self.sources(low_carries);
        restless.extend(self.flops.keys().filter(|flop| self.runs_by_itself(flop)));
        restless
    }
}

/// The module `chip` of `verilog`, with a gate on the clock of its first flop.
pub fn insert(verilog: &str) -> String {
    // That net need not be the pin: nextpnr may lead the clock through a LUT.
    let first_flop = verilog.split_once("always @(posedge ");
    let Some((clock, _)) = first_flop.and_then(|(_, rest)| rest.split_once(')')) else {
        return verilog.to_owned();
    };
    let graph = Graph::parse(verilog, clock);
    let restless = graph.restless_flops();
    let (mut lines, mut reasons) = (Vec::new(), Vec::new());
    let mut ram_enables = Vec::new();
    for line in verilog.lines().filter(|line| *line != "endmodule") {
        let ram_port = line.trim().trim_end_matches([',', ')']).split_once('(');
        let reason = match (Flop::parse(line, clock), ram_port) {
            (Some(Flop { name, enable, next }), _) if !restless.contains(name) => {
                Some(format!("{enable} & (({next}) ^ {name})"))
            }
            (_, Some((".WE" | ".WCLKE" | ".RE" | ".RCLKE", net))) => {
                ram_enables.push(net);
                None
            }
            // Each of a RAM's clocks is listed just after its two enables.
            (_, Some((".WCLK" | ".RCLK", net))) if net == clock && ram_enables.len() == 2 => {
                Some(std::mem::take(&mut ram_enables).join(" & "))
            }
            _ => None,
        };
        lines.push(match reason {
            Some(_) => line.replacen(clock, GATED, 1),
            None => line.to_owned(),
        });
        reasons.extend(reason);
    }

    let (lively, calm): (Vec<_>, Vec<_>) = reasons.iter().partition(|reason| {
        let mut sources = graph.sources(nets(reason)).into_iter();
        sources.any(|net| restless.contains(net) || net.starts_with("pin_"))
    });
    lines.insert(1, format!("wire {GATED};"));
    lines.extend(any_of("lively", &lively));
    lines.extend(any_of("calm", &calm));
    lines.push(format!(
        "reg due;\nalways @* if (!{clock}) due = lively | calm;\n\
         assign {GATED} = {clock} & due;\nendmodule\n"
    ));
    lines.join("\n")
}

/// A wire that is high when any of `terms` is. Were it not public, Verilator would fold it into its
/// reader, and work it out as often as that.
fn any_of(name: &str, terms: &[&String]) -> Vec<String> {
    let (mut lines, mut parts) = (Vec::new(), vec!["1'b0".to_owned()]);
    for (index, chunk) in terms.chunks(TERMS_IN_A_WIRE).enumerate() {
        let chunk = Vec::from_iter(chunk.iter().map(|term| format!("({term})")));
        lines.push(format!("wire {name}{index} = {};", chunk.join(" | ")));
        parts.push(format!("{name}{index}"));
    }
    lines.push(format!("wire {name} /*verilator public_flat_rd*/;"));
    lines.push(format!("assign {name} = {};", parts.join(" | ")));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flops_and_ram_on_the_clock_are_gated_unless_they_run_by_themselves() {
        let gated = insert(
            "module chip (pin_P7, pin_A1);\n\
             assign n2 = /* LUT 1 1 0 */ !n1;\n\
             always @(posedge pin_P7) if (1'b1) n1 <= n2;\n\
             always @(posedge pin_P7) if (n1) n3 <= pin_A1;\n\
             always @(posedge n1) if (1'b1) n4 <= n3;\n\
             .WE(n3),\n.WCLKE(n4),\n.WCLK(pin_P7),\n\
             endmodule",
        );
        for expected in [
            "(posedge pin_P7) if (1'b1) n1",
            "(posedge gated_clock) if (n1) n3",
            "(posedge n1) if (1'b1) n4",
            ".WCLK(gated_clock)",
            "lively0 = (n1 & ((pin_A1) ^ n3));",
            "calm0 = (n3 & n4);",
        ] {
            assert!(gated.contains(expected), "{expected} in {gated}");
        }
    }
}
