//! The links of gomocalc.com, such as `https://www.gomocalc.com/#/h8h9i8`. They hold the moves, but
//! neither the size nor the rule, which that site keeps as settings.

use super::error::RecordError;
use super::line::Line;
use super::list;
use super::transcript::Transcript;
use crate::Size;

const HOST: &str = "gomocalc.com";

/// `None` if there is no link. Any text may stand around the links, each of which is a game.
pub(super) fn read(
    lines: &[Line],
    usual_size: Size,
    number: usize,
) -> Option<Result<Transcript, RecordError>> {
    let links = Vec::from_iter(lines.iter().flat_map(|line| line.text.split(HOST).skip(1)));
    let games = links.len();
    (games > 0).then(|| {
        let link = links.get(number - 1);
        let link = link.ok_or_else(|| RecordError::no_such_game(number, games))?;
        Ok(list::read(moves(link), usual_size)?.numbered(number, games))
    })
}

/// `link` is what follows the host. Chat programs add a query, and some escape the `#`.
fn moves(link: &str) -> &str {
    let link = link.split(' ').next().unwrap_or_default();
    let (_, route) = (link.split_once('#').or_else(|| link.split_once("%23"))).unwrap_or_default();
    let route = route.trim_start_matches('/').trim_start_matches("%2f");
    let ends_link = |it: char| !it.is_ascii() || "?&)]<>\"'`*".contains(it);
    let moves = route.split(ends_link).next().unwrap_or_default();
    moves.trim_end_matches(|it: char| it.is_ascii_punctuation())
}
