use crate::cli::failure::Outcome;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Outcome {
    Err(anyhow::anyhow!("not built yet").into())
}
