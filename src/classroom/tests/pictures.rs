//! The schematics, state diagrams and truth tables, and their copies in the docs.

use std::{env, fs};

use parlor_hdl::spec::glyph::HEX_DIGITS;
use parlor_testing::in_checkout;
use roxmltree::Document;

use super::{studies_of_three_sizes, usual, usual_studies};
use crate::readable::Role;

const REFRESH: &str = "REFRESH=1 cargo test pictures_in_the_docs";

fn texts(svg: &str) -> Vec<String> {
    let picture = Document::parse(svg).unwrap();
    let texts = picture.descendants().filter(|it| it.has_tag_name("text"));
    texts.map(|it| it.text().unwrap().to_owned()).collect()
}

fn picture(block: &str, ending: &str) -> Vec<String> {
    let mut all = usual(block).pictures().unwrap().into_iter();
    texts(&all.find(|it| it.0 == ending).unwrap().1)
}

#[test]
fn schematic_has_every_port_and_register_in_type_that_reads_on_a_page() {
    for study in studies_of_three_sizes() {
        let (svg, title) = (study.pictures().unwrap().remove(0).1, study.title());
        let labels = texts(&svg);
        let is_drawn =
            |role: &Role| matches!(role, Role::Input | Role::Output | Role::Register { .. });
        for net in study
            .module
            .nets
            .iter()
            .filter(|it| is_drawn(&it.role) && it.name != "clock")
        {
            let is_named = |label: &String| label.split(' ').next() == Some(&net.name);
            assert!(labels.iter().any(is_named), "{title}: {}", net.name);
        }
        let picture = Document::parse(&svg).unwrap();
        let number = |name: &str, place: usize| -> f64 {
            let text = picture.root_element().attribute(name).unwrap();
            text.split(' ').nth(place).unwrap().parse().unwrap()
        };
        let scale = number("width", 0) / number("viewBox", 2);
        assert!(scale > 0.75, "{title} shrinks to {scale}");
    }
}

#[test]
fn repeated_stage_is_drawn_once() {
    let labels = picture("nim-evaluator", ".svg");
    let count = |text: &str| labels.iter().filter(|it| *it == text).count();
    assert_eq!(["4 × B", "heaps_i [3:0]", "−"].map(count), [1, 1, 1]);
}

#[test]
fn state_diagram_has_each_way_out_of_each_state() {
    let labels = picture("round", "_states.svg");
    let expected = [
        "start && !clear",
        "clear",
        "pressed && !clear",
        "expiring && !clear && !pressed",
        "clear",
        "clear",
        "Cleared",
        "Open",
        "Won",
        "TimedOut",
    ];
    assert_eq!(labels[1..=expected.len()], expected);
}

#[test]
fn truth_table_has_the_shapes_that_the_display_shows() {
    let labels = picture("seven-segment", "_table.svg");
    for (digit, shape) in HEX_DIGITS.iter().enumerate() {
        let row = labels.iter().position(|it| *it == format!("{digit:04b}"));
        let levels = labels[row.unwrap() + 1..][..7].concat();
        assert_eq!(
            levels,
            String::from_iter(format!("{shape:07b}").chars().rev())
        );
    }
}

#[test]
fn pictures_in_the_docs_are_what_is_drawn_today() {
    for study in usual_studies() {
        for (ending, svg) in study.pictures().unwrap() {
            let path = in_checkout(&format!("docs/images/blocks/{}{ending}", study.stem()));
            if env::var_os("REFRESH").is_some() {
                fs::write(&path, &svg).unwrap();
            }
            let is_current = fs::read_to_string(&path).is_ok_and(|it| it == svg);
            assert!(is_current, "{} is stale: run `{REFRESH}`", path.display());
        }
    }
}
