//! RenjuNet's databases: XML with tables of `<rule>` and `<player>`, to which each `<game>` refers
//! by id. It is read as a stream, since a tree of it would take many times its size.

use std::collections::HashMap;

use html_escape::decode_html_entities;
use parlor_support::text::{line_at, quote_up_to};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::error::{Flaw, Place, RecordError};
use super::list;
use super::model::Players;
use super::notice::Notice;
use super::result::GameResult;
use super::transcript::Transcript;
use crate::{Colour, Rule, Size};

type Table<'a> = HashMap<String, BytesStart<'a>>;

#[derive(Default)]
struct Database<'a> {
    rules: Table<'a>,
    players: Table<'a>,
    games: usize,
    /// The game that was asked for, and the text of its `<move>`.
    game: Option<BytesStart<'a>>,
    moves: String,
    comments: usize,
}

/// `None` if it is another form.
pub(super) fn read(text: &str, number: usize) -> Option<Result<Transcript, RecordError>> {
    let is_xml = text
        .trim_start_matches('\u{feff}')
        .trim_start()
        .starts_with('<');
    (is_xml && text.contains("<database")).then(|| scan(text, number)?.transcribe(number))
}

fn scan(text: &str, number: usize) -> Result<Database<'_>, RecordError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let refusal = |offset: u64, state: &str| {
        let error = Flaw::BadDatabase.because(format!("the database is {state}"));
        error.at(Place::Line(line_at(text, offset as usize)))
    };
    let damaged = |offset, cause: &quick_xml::Error| {
        refusal(
            offset,
            &format!("damaged: {}", quote_up_to(100, &cause.to_string())),
        )
    };
    let (mut database, mut is_in_game) = (Database::default(), false);
    loop {
        let event = reader.read_event();
        match event.map_err(|error| damaged(reader.error_position(), &error))? {
            Event::Start(tag) => match tag.name().as_ref() {
                "rule" => drop(database.rules.insert(attribute(&tag, "id"), tag)),
                "player" => drop(database.players.insert(attribute(&tag, "id"), tag)),
                "game" => {
                    database.games += 1;
                    is_in_game = database.games == number;
                    database.game = is_in_game.then_some(tag).or(database.game);
                }
                name @ ("move" | "info") if is_in_game => {
                    let content = reader.read_text(tag.name());
                    let content = content.map_err(|it| damaged(reader.error_position(), &it))?;
                    match name {
                        "move" => database.moves += &format!(" {}", &*content),
                        _ => database.comments += usize::from(!content.trim().is_empty()),
                    }
                }
                _ => {}
            },
            Event::End(tag) if tag.name().as_ref() == "game" => is_in_game = false,
            Event::End(tag) if tag.name().as_ref() == "database" => return Ok(database),
            Event::Eof => return Err(refusal(reader.buffer_position(), "cut short")),
            _ => {}
        }
    }
}

impl Database<'_> {
    fn transcribe(&self, number: usize) -> Result<Transcript, RecordError> {
        let game = self.game.as_ref();
        let game = game.ok_or_else(|| RecordError::no_such_game(number, self.games))?;
        let name = |colour| {
            let player = self.players.get(&attribute(game, colour))?;
            Some(
                ["name", "surname"]
                    .map(|it| attribute(player, it))
                    .join(" "),
            )
        };
        // The rules differ in their openings. Their category says what wins.
        let rule = self.rules.get(&attribute(game, "rule"));
        let rule = rule.and_then(|rule| match attribute(rule, "category").as_str() {
            "1" => Some(Rule::Renju),
            "2" => Some(Rule::Standard),
            _ => None,
        });
        let mut notices = Vec::new();
        notices.extend((self.comments > 0).then_some(Notice::Comments(self.comments)));
        let result = match attribute(game, "bresult").as_str() {
            "1" => Some(GameResult::Win(Colour::Black, None)),
            "0" => Some(GameResult::Win(Colour::White, None)),
            "0.5" => Some(GameResult::Draw),
            other => {
                notices.extend((!other.is_empty()).then_some(Notice::ResultUnread));
                None
            }
        };
        // One more than a board holds is enough to show a fault.
        let most = Size::default().area() + 1;
        let names = self.moves.split_whitespace().take(most).enumerate();
        let moves = names.map(|(earlier, name)| list::named_move(earlier + 1, name));
        let transcript = Transcript {
            rule,
            players: Players::new(["black", "white"].map(name)),
            result,
            notices,
            may_play_on: true,
            ..Transcript::new(Size::default(), moves.collect::<Result<_, _>>()?)
        };
        Ok(transcript.numbered(number, self.games))
    }
}

/// Empty if there is none.
fn attribute(tag: &BytesStart, name: &str) -> String {
    let found = tag.try_get_attribute(name).ok().flatten();
    found.map_or_else(String::new, |it| {
        decode_html_entities(it.value.trim()).into()
    })
}
