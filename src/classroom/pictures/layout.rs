//! Has the Eclipse Layout Kernel place a graph, from left to right.

use anyhow::{Result, anyhow};
use serde::Deserialize;
use serde_json::{Value, json};

use super::svg::Point;

/// Its nodes and edges are in the order in which they were given.
#[derive(Deserialize)]
pub struct Layout {
    pub width: f64,
    pub height: f64,
    pub children: Vec<Place>,
    pub edges: Vec<Route>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Place {
    x: f64,
    y: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Route {
    sections: [Section; 1],
    #[serde(default)]
    pub junction_points: Vec<Place>,
    #[serde(default)]
    pub labels: Vec<Place>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Section {
    start_point: Place,
    #[serde(default)]
    bend_points: Vec<Place>,
    end_point: Place,
}

/// All in ELK's JSON. An edge that leads to an earlier node is drawn as feedback.
pub fn lay_out(mut options: Value, nodes: Vec<Value>, edges: Vec<Value>) -> Result<Layout> {
    options["elk.algorithm"] = json!("layered");
    options["elk.padding"] = json!("[top=2,left=2,bottom=2,right=2]");
    options["elk.layered.cycleBreaking.strategy"] = json!("MODEL_ORDER");
    let graph = json!({"id": "all", "layoutOptions": options, "children": nodes, "edges": edges});
    let placed = elkrs::create_elk().layout_json(&graph.to_string());
    let placed = placed.map_err(|error| anyhow!("cannot lay the picture out: {error}"))?;
    Ok(serde_json::from_value(placed)?)
}

impl Place {
    pub fn point(self) -> Point {
        [self.x, self.y]
    }
}

impl Route {
    pub fn points(&self) -> Vec<Point> {
        let [section] = &self.sections;
        let places = [
            &[section.start_point],
            &section.bend_points[..],
            &[section.end_point],
        ];
        places.concat().into_iter().map(Place::point).collect()
    }
}
