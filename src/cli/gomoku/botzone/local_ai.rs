//! `parlor gomoku botzone local-ai`

use std::env;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use parlor_gomoku::botzone::local_ai::{self, Address, Challenge, Report};
use parlor_support::aside;
use parlor_support::text;
use serde_json::json;

use super::play::Play;
use crate::cli::failure::{Failure, Outcome};

const VARIABLE: &str = "PARLOR_BOTZONE_URL";
const FILE_MEGABYTES: u64 = 1;
const NOT_AN_ARGUMENT: &str = "other users can see a command's arguments, so put the URL in \
                               PARLOR_BOTZONE_URL, or in a file named by --url-file";

const EXAMPLE: &str = "\
Example, with the URL from Botzone's settings page in PARLOR_BOTZONE_URL:
  parlor gomoku botzone local-ai

The URL, https://HOST/api/USER/SECRET/localai, holds your secret. It is never taken as an
argument or printed, nor is any text from the site but match ids. Only a loopback address may
have plain http. Redirects are not followed.

Without --against, it plays every match that you start on the site, several at once, until Ctrl-C.
Each event has a line, or with --json an object of match, event and detail:
  started     the game
  moved       the move as it is sent
  finished    won, drawn, lost or aborted
  abandoned   why a request could not be followed; that match gets no more moves, and the exit code is 1

A dropped poll, a server error, or an answer that is unreadable or over 1 MB is tried again. After
30 quick failures in a row, or a refusal, it exits with 1. The site sends only the newest move, so
the others are kept in the current folder, in botzone-ID.moves, and a match goes on after a restart.";

/// Play on Botzone from this machine, through its local-AI API
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Args {
    /// Read the URL from this file, and not from PARLOR_BOTZONE_URL
    #[arg(long, value_name = "FILE")]
    url_file: Option<PathBuf>,
    /// Start a match against the bot with this id, and stop after it
    #[arg(long, value_name = "BOT")]
    against: Option<String>,
    /// Let that bot move first
    #[arg(long, requires = "against")]
    second: bool,
    #[command(flatten)]
    play: Play,
    /// Report as JSON, an object a line
    #[arg(long)]
    json: bool,
    /// A URL given by mistake ends up here, or the usage error would quote it.
    #[arg(hide = true)]
    stray: Vec<String>,
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let address = address(&args).map_err(Failure::Input)?;
    let challenge = args.against.as_deref().map(|bot| Challenge {
        bot,
        bot_moves_first: args.second,
    });
    if challenge.is_none() {
        aside("Waiting for matches on Botzone. Ctrl-C stops.");
    }
    let print = |report: Report| match report {
        Report::Match { id, event, detail } if args.json => {
            writeln!(
                out,
                "{}",
                json!({"match": id, "event": event, "detail": detail})
            )
        }
        Report::Match { id, event, detail } => writeln!(out, "match {id}: {event} {detail}"),
        Report::Warning(text) => {
            aside(text);
            Ok(())
        }
    };
    Ok(local_ai::play(
        &address,
        args.play.options(),
        ".".into(),
        challenge,
        print,
    )?)
}

fn address(args: &Args) -> Result<Address> {
    ensure!(
        args.stray.is_empty(),
        "this command takes only options; {NOT_AN_ARGUMENT}"
    );
    let is_id = |id: &String| !id.is_empty() && id.bytes().all(|it| it.is_ascii_alphanumeric());
    ensure!(
        args.against.as_ref().is_none_or(is_id),
        "--against takes a bot's id, which is letters and digits"
    );
    let url = match &args.url_file {
        Some(file) if file.to_string_lossy().contains("://") => {
            bail!("--url-file takes a file's name; {NOT_AN_ARGUMENT}")
        }
        Some(file) => text::read(file, FILE_MEGABYTES)?,
        None => env::var(VARIABLE).ok().with_context(|| {
            format!("put the local-AI URL from Botzone in {VARIABLE}, or give --url-file")
        })?,
    };
    Address::new(url.trim())
}
