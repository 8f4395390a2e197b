//! `parlor manual`

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap_mangen::Man;
use parlor_support::files::write_atomically;

use super::failure::Outcome;
use super::out_folder;

/// Write a man page for every command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  parlor manual --out man1 && man -l man1/parlor-sim.1")]
pub struct Args {
    /// The folder for the pages
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(args: Args, command: clap::Command) -> Outcome {
    out_folder::make(&args.out)?;
    let mut command = command.disable_help_subcommand(true);
    // This gives each subcommand its whole name, such as `parlor-nim-play`.
    command.build();
    Ok(write_pages(&command, &args.out)?)
}

fn write_pages(command: &clap::Command, folder: &Path) -> Result<()> {
    let page = Man::new(command.clone()).source(concat!("parlor ", env!("CARGO_PKG_VERSION")));
    let mut text = Vec::new();
    page.render(&mut text)?;
    write_atomically(&folder.join(page.get_filename()), text)?;
    let mut shown = command.get_subcommands().filter(|it| !it.is_hide_set());
    shown.try_for_each(|subcommand| write_pages(subcommand, folder))
}
