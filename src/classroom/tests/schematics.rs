//! The schematics, and their copies in the docs.

use std::{env, fs};

use parlor_testing::in_checkout;
use roxmltree::{Document, ParsingOptions};

use super::{studies_of_three_sizes, usual_studies};

const REFRESH: &str = "REFRESH=1 cargo test -p parlor-classroom graphviz -- --ignored";

fn parse(svg: &str) -> Document<'_> {
    Document::parse_with_options(
        svg,
        ParsingOptions {
            allow_dtd: true,
            ..ParsingOptions::default()
        },
    )
    .unwrap()
}

/// The labels and the wires, which stay the same when another Graphviz lays them out.
fn contents(svg: &str) -> Vec<String> {
    let picture = parse(svg);
    let labels = picture
        .descendants()
        .filter(|node| ["text", "title"].contains(&node.tag_name().name()));
    let mut contents =
        Vec::from_iter(labels.filter_map(|node| Some(node.text()?.trim().to_owned())));
    contents.retain(|label| !label.starts_with('%'));
    contents.sort();
    contents
}

#[test]
#[ignore = "needs Graphviz"]
fn schematic_by_graphviz_fits_a_page_and_has_every_port() {
    for study in studies_of_three_sizes() {
        let (svg, title) = (study.schematic().unwrap(), study.title());
        let points = |side: &str| -> f64 {
            parse(&svg)
                .root_element()
                .attribute(side)
                .unwrap()
                .trim_end_matches("pt")
                .parse()
                .unwrap()
        };
        assert!(
            points("width") <= 7.6 * 72.0 && points("height") <= 10.1 * 72.0,
            "{title}"
        );
        let labels = contents(&svg);
        for port in study.module.ports().filter(|port| port.name != "clock") {
            assert!(
                labels.iter().any(|label| label.starts_with(&port.name)),
                "{title}: {}",
                port.name
            );
        }
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn pictures_in_the_docs_are_what_graphviz_draws_today() {
    for study in &usual_studies()[..5] {
        let path = in_checkout(&format!("docs/images/blocks/{}.svg", study.stem()));
        let svg = study.schematic().unwrap();
        if env::var_os("REFRESH").is_some() {
            fs::write(&path, &svg).unwrap();
        }
        let committed = fs::read_to_string(&path).unwrap();
        assert!(
            contents(&committed) == contents(&svg),
            "{} is stale: run `{REFRESH}`",
            path.display()
        );
    }
}
