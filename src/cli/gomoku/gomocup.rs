use crate::cli::failure::Outcome;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Outcome {
    Err(anyhow::anyhow!("not built yet").into())
}

pub fn is_named_as_brain() -> bool {
    false
}

pub fn run_as_brain() -> Outcome {
    run(Args {})
}
