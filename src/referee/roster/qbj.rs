//! The teams of a QBJ file, in any of its versions and wrappings.

use std::collections::HashMap;

use serde_json::Value;

use super::error::{Fault, RosterError};
use super::listing::Listing;
use super::note::Remark;

const MOST_TEAMS: usize = 1000;

/// A name may begin with a bracket, as in `[Red] Ann`.
pub fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    let inside = text.strip_prefix('[').map_or(text, str::trim_start);
    inside.starts_with('{')
}

pub fn read(text: &str) -> Result<Listing, RosterError> {
    let root: Value =
        serde_json::from_str(text).map_err(|error| Fault::BadJson.at(error.line()))?;
    let mut objects = Vec::new();
    gather(&root, &mut objects);
    let by_id: HashMap<&str, &Value> = (objects.iter())
        .filter_map(|&object| Some((object["id"].as_str()?, object)))
        .collect();

    let mut listing = Listing::default();
    for object in objects {
        for key in ["registrations", "teams", "players"] {
            let ids = list(&object[key])
                .iter()
                .filter_map(|item| item["$ref"].as_str());
            for missing in ids.filter(|id| !by_id.contains_key(id)) {
                listing.note(Remark::MissingObject, None, missing);
            }
        }
        // A lineup has players too, but no name. A match may repeat a team.
        let known = listing.teams.len();
        if !object["players"].is_array() || listing.team(name(object)) != Some(known) {
            continue;
        }
        if known == MOST_TEAMS {
            return Err(Fault::TooManyTeams.overall());
        }
        for player in list(&object["players"]) {
            let defined = player["$ref"]
                .as_str()
                .and_then(|id| by_id.get(id).copied());
            listing.add(name(defined.unwrap_or(player)), Some(known), None);
        }
    }
    Ok(listing)
}

/// Every object, in the file's order. The parser has bounded the depth.
fn gather<'a>(value: &'a Value, objects: &mut Vec<&'a Value>) {
    if let Some(fields) = value.as_object() {
        objects.push(value);
        fields.values().for_each(|field| gather(field, objects));
    }
    list(value).iter().for_each(|item| gather(item, objects));
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn name(value: &Value) -> &str {
    value
        .as_str()
        .or(value["name"].as_str())
        .unwrap_or_default()
        .trim()
}
