//! A module's symbols, placed and wired, with its repeated stages beneath.

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

use super::layout::lay_out;
use super::ordering::{feeders, in_order};
use super::sheet::{Kind, Sheet, Source};
use super::svg::{Anchor, Figure, MARGIN, PAGE, Point, width_of};
use super::symbols::{Symbol, is_select, letter, symbol, wire_class};
use super::tracing::{Parts, Stage, trace};
use crate::readable::Module;

pub fn schematic(module: &Module, title: &str, parts: Parts) -> Result<String> {
    let (sheet, stages) = trace(module, parts)?;
    let has = |wanted: fn(&Kind) -> bool| sheet.cells.iter().any(|cell| wanted(&cell.kind));
    let states = module
        .states()
        .into_iter()
        .map(|(name, _, value)| format!("{value} is {name}"));
    let states = format!("As a state, {}.", Vec::from_iter(states).join(", "));
    let legend = [
        (true, "A thick wire is a bus, and a dot joins wires."),
        (
            parts == Parts::Opened,
            "A gate with one input takes all its bits, and any other works bit by bit.",
        ),
        (
            has(|it| matches!(it, Kind::Register(_))),
            "All registers share the clock. At its edge CLR gives 0, and otherwise D is taken while EN is high.",
        ),
        (
            !stages.is_empty(),
            "Each stage hands what it sets on to the next.",
        ),
        (!module.states().is_empty(), &states),
    ];
    let legend = legend.iter().filter(|it| it.0).map(|it| it.1).join(" ");

    let mut whole = drawn(sheet)?;
    let (room, mut corner) = (whole.size[0].max(PAGE[0]), [0.0, whole.size[1] + MARGIN]);
    for (number, stage) in stages.into_iter().enumerate() {
        let figure = framed(number, stage)?;
        if corner[0] + figure.size[0] > room {
            corner = [0.0, whole.size[1] + MARGIN];
        }
        whole.place(corner, &figure);
        corner[0] += figure.size[0] + MARGIN;
    }
    Ok(whole.file(title, &legend))
}

fn framed(number: usize, Stage { turns, sheet }: Stage) -> Result<Figure> {
    let caption = format!("Stage {}, for i = 0 to {}", letter(number), turns - 1);
    let mut figure = Figure::of_size([width_of(&caption, "") + MARGIN, 0.0]);
    figure.text("strong", [MARGIN / 2.0, MARGIN], Anchor::Start, &caption);
    figure.place([MARGIN / 2.0, 2.0 * MARGIN], &drawn(sheet)?);
    figure.size = figure.size.map(|side| side + MARGIN / 2.0);
    figure.rectangle("frame", [0.0, 0.0], figure.size);
    Ok(figure)
}

/// An inverter that is a gate's only reader becomes that gate. Gives those that have.
fn merge_inverters(sheet: &mut Sheet) -> Vec<usize> {
    let read = Vec::from_iter(
        in_order(sheet)
            .into_iter()
            .flat_map(|cell| feeders(sheet, cell)),
    );
    let gate_before = |cell: usize| {
        let gate = feeders(sheet, cell)
            .next()
            .filter(|_| sheet.cells[cell].kind == Kind::Not)?;
        let is_alone = read.iter().filter(|&&it| it == gate).count() == 1;
        (is_alone && matches!(sheet.cells[gate].kind, Kind::Gate(_))).then_some((cell, gate))
    };
    let pairs = Vec::from_iter((0..sheet.cells.len()).filter_map(gate_before));
    for &(inverter, gate) in &pairs {
        sheet.cells[inverter].kind = sheet.cells[gate].kind.clone();
        sheet.cells[inverter].inputs = sheet.cells[gate].inputs.clone();
    }
    pairs.into_iter().map(|it| it.0).collect()
}

fn node(sheet: &Sheet, id: usize, symbol: &Symbol) -> Value {
    let cell = &sheet.cells[id];
    let port = |name: String, side: &str, [x, y]: Point| json!({"id": name, "x": x, "y": y, "layoutOptions": {"elk.port.side": side}});
    let inputs = cell.inputs.iter().zip(&symbol.inputs).enumerate();
    let inputs = inputs.filter_map(|(place, (pin, &point))| {
        let side = if is_select(cell, pin) {
            "SOUTH"
        } else {
            "WEST"
        };
        Some(port(format!("{id} in {place}"), side, point?))
    });
    let outputs = symbol.outputs.iter().zip(0..cell.outputs.len());
    let outputs = outputs.map(|(&point, place)| port(format!("{id} out {place}"), "EAST", point));
    let layer = match cell.kind {
        Kind::Input => "FIRST_SEPARATE",
        Kind::Output(_) => "LAST",
        _ => "NONE",
    };
    json!({
        "id": id.to_string(),
        "width": symbol.figure.size[0],
        "height": symbol.figure.size[1],
        "ports": Vec::from_iter(inputs.chain(outputs)),
        "layoutOptions": {"elk.portConstraints": "FIXED_POS", "elk.layered.layering.layerConstraint": layer},
    })
}

fn drawn(mut sheet: Sheet) -> Result<Figure> {
    sheet.join_buses();
    let inverted = merge_inverters(&mut sheet);
    let order = in_order(&sheet);
    let symbols = Vec::from_iter(
        order
            .iter()
            .map(|it| symbol(&sheet, &sheet.cells[*it], inverted.contains(it))),
    );
    let nodes = order
        .iter()
        .zip(&symbols)
        .map(|(&id, symbol)| node(&sheet, id, symbol));
    let (mut edges, mut classes) = (Vec::new(), Vec::new());
    for &id in &order {
        for (place, pin) in sheet.cells[id].inputs.iter().enumerate() {
            if let Some((Source { cell, output }, _)) = pin.source() {
                let (from, to) = (format!("{cell} out {output}"), format!("{id} in {place}"));
                edges.push(json!({"id": format!("to {to}"), "sources": [from], "targets": [to]}));
                classes.push(wire_class(sheet.cells[cell].outputs[output].1));
            }
        }
    }
    let options = json!({
        "elk.separateConnectedComponents": false,
        "elk.spacing.nodeNode": 9,
        "elk.spacing.edgeNode": 8,
        "elk.spacing.edgeEdge": 7,
        "elk.spacing.nodeSelfLoop": 8,
        "elk.layered.spacing.nodeNodeBetweenLayers": 4,
        "elk.layered.spacing.edgeNodeBetweenLayers": 5,
        "elk.layered.spacing.edgeEdgeBetweenLayers": 7,
        "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
        "elk.layered.thoroughness": 40,
    });
    let layout = lay_out(options, nodes.collect(), edges)?;
    let mut figure = Figure::of_size([layout.width, layout.height]);
    for (route, class) in layout.edges.iter().zip(classes) {
        figure.line(class, &route.points());
        for junction in &route.junction_points {
            figure.circle(
                "solid",
                junction.point(),
                if class.is_empty() { 1.8 } else { 2.8 },
            );
        }
    }
    for (place, symbol) in layout.children.iter().zip(&symbols) {
        figure.place(place.point(), &symbol.figure);
    }
    Ok(figure)
}
