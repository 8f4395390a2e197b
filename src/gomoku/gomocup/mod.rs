//! The brain's side of the Gomocup (piskvork) protocol.

mod brain;
mod clock;
mod command;
mod listener;
mod position;
mod settings;
#[cfg(test)]
mod tests;

use std::io::{self, Read, Write};
use std::time::Instant;

use brain::Brain;
use command::Command;
use listener::Listener;

/// Answers a manager until `END` or the end of input. A thread reads `input` meanwhile, so that a
/// search can be stopped.
pub fn serve(input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<()> {
    let listener = Listener::start(input);
    let mut brain = Brain::default();
    let mut free_since = Instant::now();
    while let Some(mut request) = listener.next().transpose()? {
        if matches!(request.command, Command::End) {
            break;
        }
        // A script sends all its requests at once, yet each is due its own time.
        request.turn.began = request.turn.began.max(free_since);
        let Some(answer) = brain.answer(request.command, &request.turn) else {
            continue;
        };
        if listener.is_dismissed() {
            break;
        }
        output.write_all((answer + "\n").as_bytes())?;
        output.flush()?;
        free_since = Instant::now();
    }
    Ok(())
}
