//! A state machine's diagram, from what it does in each state with each combination of its inputs.

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;

use super::layout::lay_out;
use super::sheet::fixed;
use super::svg::{Anchor, Figure, Point, width_of};
use super::tracing::evaluate;
use crate::readable::{Module, Role};

const STATE: Point = [96.0, 56.0];
const LINE: f64 = 15.0;
const LEGEND: &str = "At each rising edge of the clock it follows an arrow whose condition holds, or else it stays. It powers up in the double outline.";

/// The inputs that must be high, and those that must be low, a bit each.
type Term = (usize, usize);

/// `None` unless the module's one register holds a named state.
pub fn state_diagram(module: &Module) -> Result<Option<String>> {
    let registers = module.nets.iter().filter_map(|net| match &net.role {
        Role::Register { next, initial } => Some((net, next, *initial as usize)),
        _ => None,
    });
    let Some((register, next, initial)) = registers
        .exactly_one()
        .ok()
        .filter(|it| !it.0.states.is_empty())
    else {
        return Ok(None);
    };
    let inputs = module
        .ports()
        .filter(|it| it.role == Role::Input && it.name != "clock");
    let inputs = Vec::from_iter(inputs.map(|it| it.name.as_str()));
    let states = 0..register.states.len();
    let mut arrows = Vec::new();
    for from in states.clone() {
        let after = |levels: u64| {
            let mut given = Vec::from_iter(
                inputs
                    .iter()
                    .zip(0..)
                    .map(|(&name, bit)| (name, fixed(levels >> bit, 1))),
            );
            given.push((&register.name, fixed(from as u64, register.width as usize)));
            evaluate(module, &given, next)
        };
        let outcomes = (0..1 << inputs.len())
            .map(after)
            .collect::<Result<Vec<_>>>()?;
        for to in states
            .clone()
            .filter(|&to| to != from && outcomes.contains(&(to as u64)))
        {
            let holds = Vec::from_iter(outcomes.iter().map(|&it| it == to as u64));
            arrows.push((
                from,
                to,
                Vec::from_iter(
                    prime_terms(&holds)
                        .into_iter()
                        .map(|it| worded(it, &inputs)),
                ),
            ));
        }
    }
    let names = register
        .states
        .iter()
        .map(|it| it.rsplit('_').next().unwrap_or(it));
    let figure = drawn(&Vec::from_iter(names), initial, &arrows)?;
    Ok(Some(
        figure.file(&format!("The states of {}", module.name), LEGEND),
    ))
}

/// The shortest products that imply a function, which is given for each value of its inputs.
fn prime_terms(holds: &[bool]) -> Vec<Term> {
    let all = 0..holds.len();
    let implies = |&(high, low): &Term| {
        high & low == 0
            && all
                .clone()
                .all(|it| holds[it] || it & high != high || it & low != 0)
    };
    let terms = Vec::from_iter(all.clone().cartesian_product(all.clone()).filter(implies));
    let is_within =
        |one: &Term, other: &Term| one != other && one.0 & !other.0 == 0 && one.1 & !other.1 == 0;
    let is_prime = |term: &&Term| !terms.iter().any(|other| is_within(other, term));
    terms.iter().filter(is_prime).copied().collect()
}

fn worded((high, low): Term, inputs: &[&str]) -> String {
    let named = |bits: usize, before: &'static str| {
        let names = inputs
            .iter()
            .enumerate()
            .filter(move |(bit, _)| bits >> bit & 1 == 1);
        names.map(move |(_, name)| format!("{before}{name}"))
    };
    named(high, "").chain(named(low, "!")).join(" && ")
}

/// An arrow has a line for each way to take it.
fn drawn(names: &[&str], initial: usize, arrows: &[(usize, usize, Vec<String>)]) -> Result<Figure> {
    let nodes = (0..names.len())
        .map(|id| json!({"id": id.to_string(), "width": STATE[0], "height": STATE[1]}));
    let edges = arrows.iter().map(|(from, to, lines)| {
        let width = lines.iter().map(|it| width_of(it, "")).fold(0.0, f64::max);
        json!({
            "id": format!("{from} to {to}"),
            "sources": [from.to_string()],
            "targets": [to.to_string()],
            "labels": [{"text": lines[0], "width": width, "height": LINE * lines.len() as f64}],
        })
    });
    let options = json!({
        "elk.spacing.nodeNode": 40,
        "elk.spacing.edgeEdge": 18,
        "elk.spacing.edgeNode": 22,
        "elk.layered.spacing.nodeNodeBetweenLayers": 24,
        "elk.layered.feedbackEdges": true,
        "elk.layered.edgeLabels.sideSelection": "ALWAYS_UP",
        "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
    });
    let layout = lay_out(options, nodes.collect(), edges.collect())?;
    let mut figure = Figure::of_size([layout.width, layout.height]);
    for (route, (_, _, lines)) in layout.edges.iter().zip(arrows) {
        let (points, [left, top]) = (route.points(), route.labels[0].point());
        figure.line("", &points);
        if let [.., [from, _], [x, y]] = points[..] {
            let back = x + 8f64.copysign(from - x);
            figure.line("solid", &[[x, y], [back, y - 3.0], [back, y + 3.0], [x, y]]);
        }
        for (line, text) in (0..).zip(lines) {
            figure.text(
                "",
                [left, top + LINE * (f64::from(line) + 0.5)],
                Anchor::Start,
                text,
            );
        }
    }
    for (id, (place, name)) in layout.children.iter().zip(names).enumerate() {
        let mut state = Figure::of_size(STATE);
        for inset in [0.0, 4.0].into_iter().take(1 + usize::from(id == initial)) {
            let [width, height] = STATE.map(|side| side - 2.0 * inset);
            state.markup += &format!(
                "<rect class=\"store\" x=\"{inset}\" y=\"{inset}\" width=\"{width}\" height=\"{height}\" rx=\"{}\"/>\n",
                18.0 - inset
            );
        }
        state.text("strong", STATE.map(|side| side / 2.0), Anchor::Middle, name);
        figure.place(place.point(), &state);
    }
    Ok(figure)
}
