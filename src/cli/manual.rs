//! `parlor manual`

use std::path::PathBuf;

use anyhow::Result;
use clap_mangen::Man;
use parlor_support::files::Destinations;

use super::failure::Outcome;
use super::out_folder;

/// Write a man page for every command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  parlor manual --out man1 && man -l man1/parlor-sim.1")]
pub struct Args {
    /// The folder for the pages
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    force: out_folder::Force,
}

pub fn run(args: Args, command: clap::Command) -> Outcome {
    out_folder::make(&args.out)?;
    let mut command = command.disable_help_subcommand(true);
    // This gives each subcommand its whole name, such as `parlor-nim-play`.
    command.build();
    let mut pages = Destinations::default();
    add_pages(&command, &args, &mut pages)?;
    pages.commit().map(drop).map_err(out_folder::with_cures)
}

fn add_pages(command: &clap::Command, args: &Args, pages: &mut Destinations) -> Result<()> {
    let page = Man::new(command.clone()).source(concat!("parlor ", env!("CARGO_PKG_VERSION")));
    let path = args.out.join(page.get_filename());
    page.render(&mut pages.claim(&path, args.force.on_edited())?)?;
    let mut shown = command.get_subcommands().filter(|it| !it.is_hide_set());
    shown.try_for_each(|subcommand| add_pages(subcommand, args, pages))
}
