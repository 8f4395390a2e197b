//! `parlor prove`

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use parlor_hdl::proofs::PROOFS;
use parlor_kit::command::prove;
use parlor_kit::proof::Proof;
use serde_json::json;

use super::failure::Outcome;
use super::table;

/// Prove the generated Verilog right, with Yosys and ABC
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  parlor prove\n  parlor prove priority_latch nim_8x8")]
pub struct Args {
    /// The proofs to run [default: all]
    #[arg(value_name = "NAME", ignore_case = true, hide_possible_values = true,
        value_parser = PossibleValuesParser::new(PROOFS.iter().map(|proof| proof.name)))]
    names: Vec<String>,
    /// Say what each proof is about, and run none
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    options: prove::Options,
}

pub fn run(args: Args) -> Outcome {
    let named = |proof: &&Proof| {
        let mut names = args.names.iter();
        args.names.is_empty() || names.any(|name| name.eq_ignore_ascii_case(proof.name))
    };
    let proofs = Vec::from_iter(PROOFS.iter().filter(named).copied());
    match args.list {
        true => list(&proofs, args.options.json),
        false => prove::run(&proofs, &args.options),
    }
}

fn list(proofs: &[Proof], as_json: bool) -> Outcome {
    let mut stdout = io::stdout().lock();
    if as_json {
        let entry = |proof: &Proof| json!({ "name": proof.name, "about": proof.about });
        let entries: Vec<_> = proofs.iter().map(entry).collect();
        return Ok(writeln!(stdout, "{:#}", json!({ "proofs": entries }))?);
    }
    let rows = proofs.iter().map(|proof| [proof.name, proof.about]);
    Ok(write!(stdout, "{}", table::plain(rows, |_| false))?)
}
