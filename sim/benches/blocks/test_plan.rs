//! The test plan cites only checks that exist.

use std::fs;

use parlor_testing::in_checkout;

const PLAN: &str = include_str!("../../testplan.md");

fn holds(file: &str, text: &str) -> bool {
    fs::read_to_string(in_checkout(file)).is_ok_and(|source| source.contains(text))
}

fn bench_exists(name: &str) -> bool {
    name.split_once("::").is_some_and(|(file, test)| {
        ["", "sim/benches/blocks/", "sim/benches/circuit/"]
            .iter()
            .any(|folder| holds(&format!("{folder}{file}.rs"), &format!("fn {test}()")))
            || holds(&format!("{file}.test.js"), &format!("test(\"{test}\""))
    })
}

fn claim_exists(name: &str) -> bool {
    name.split_once('.').is_some_and(|(block, claim)| {
        let block = match block {
            "contest" => "contest/quiz",
            "link" => "link/endpoint",
            other => other,
        };
        ["", "board/", "common/", "nim/", "quiz/"]
            .iter()
            .any(|folder| {
                let file = format!("src/hdl/{folder}{block}.props.sv");
                holds(&file, &format!("claim {claim} ("))
            })
    })
}

fn scenario_exists(name: &str) -> bool {
    in_checkout(&format!("sim/scenarios/{name}.txt")).is_file()
}

fn cited(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('`').skip(1).step_by(2)
}

#[test]
fn every_rule_has_a_bench_and_every_cited_check_exists() {
    let rows = PLAN.lines().filter(|line| line.starts_with("| "));
    let rows: Vec<_> = rows.filter(|row| !row.contains("| Bench |")).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let [_, rule, benches, claims, scenarios, _] = row.split('|').collect::<Vec<_>>()[..]
        else {
            panic!("not four cells: {row}");
        };
        assert!(cited(benches).count() > 0, "no bench for{rule}");
        let missing: Vec<_> = (cited(benches).filter(|name| !bench_exists(name)))
            .chain(cited(claims).filter(|name| !claim_exists(name)))
            .chain(cited(scenarios).filter(|name| !scenario_exists(name)))
            .collect();
        assert!(missing.is_empty(), "no such check: {missing:?}");
    }
}
