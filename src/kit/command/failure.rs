//! How a command's errors become exit codes.

use std::io;
use std::process::ExitCode;

use anyhow::anyhow;
use parlor_support::aside;
use parlor_support::files::InTheWay;

pub type Outcome = Result<(), Failure>;

pub enum Failure {
    /// A check or a run failed: exit 1. This is what `?` makes of an error.
    Run(anyhow::Error),
    /// The user's arguments or input are wrong: exit 2.
    Input(anyhow::Error),
}

impl Failure {
    /// A file that is in the way is the user's to move, or else to get round by `cures`.
    pub fn of_writing(error: anyhow::Error, cures: &str) -> Self {
        match error.is::<InTheWay>() {
            true => Self::Input(anyhow!("{error:#}, {cures}")),
            false => Self::Run(error),
        }
    }
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Run(error.into())
    }
}

pub fn exit_code(outcome: Outcome) -> ExitCode {
    let (error, code) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Run(error)) if is_closed_pipe(&error) => return ExitCode::SUCCESS,
        Err(Failure::Run(error)) => (error, 1),
        Err(Failure::Input(error)) => (error, 2),
    };
    aside(format!("error: {error:#}"));
    ExitCode::from(code)
}

/// A bare broken pipe means that the reader of our output has seen enough. One with context
/// came from a pipe to some tool, and is a real failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().len() == 1
        && error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
