//! What the Gomoku routes answer.

use parlor_gomoku::record::{self, Cause, GameResult, Notice, Record};
use parlor_gomoku::{Analysis, Colour, Ending, Foul, Point, Rules, Score};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Position {
    width: u8,
    height: u8,
    #[cfg_attr(test, ts(type = r#""freestyle" | "standard" | "renju""#))]
    rule: String,
    moves: Vec<String>,
    to_move: Option<ColourName>,
    winner: Option<ColourName>,
    winning_line: Vec<String>,
    foul: Option<FoulName>,
    /// White has won, since every empty point is forbidden to black.
    only_fouls_left: bool,
    forbidden: Vec<Forbidden>,
    black_name: Option<String>,
    white_name: Option<String>,
    /// The record's, which the board may not show, or else the board's.
    result: Option<ResultReply>,
    notices: Vec<NoticeReply>,
    psq: String,
    sgf: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ResultReply {
    winner: Option<ColourName>,
    #[cfg_attr(test, ts(type = r#""resignation" | "time" | "forfeit" | null"#))]
    cause: Option<Cause>,
    /// As the option `result` takes it.
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FoulName(
    #[cfg_attr(test, ts(type = r#""overline" | "double_four" | "double_three""#))] Foul,
);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Forbidden {
    point: String,
    foul: FoulName,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
enum NoticeReply {
    RuleAssumed,
    Forfeit { number: usize },
    FirstGameOf { number: usize },
    GameOf { number: usize, games: usize },
    CutShort { number: usize },
    PlayedOn { number: usize },
    Variations { number: usize },
    Comments { number: usize },
    ColoursAssumed,
    ResultUnread,
    ResultDiffers,
}

impl From<Notice> for NoticeReply {
    fn from(notice: Notice) -> Self {
        match notice {
            Notice::RuleAssumed(_) => Self::RuleAssumed,
            Notice::Forfeit(number) => Self::Forfeit { number },
            Notice::GameOf { number: 1, games } => Self::FirstGameOf { number: games },
            Notice::GameOf { number, games } => Self::GameOf { number, games },
            Notice::CutShort(number) => Self::CutShort { number },
            Notice::PlayedOn(number) => Self::PlayedOn { number },
            Notice::Variations(number) => Self::Variations { number },
            Notice::Comments(number) => Self::Comments { number },
            Notice::ColoursAssumed => Self::ColoursAssumed,
            Notice::ResultUnread => Self::ResultUnread,
            Notice::ResultDiffers => Self::ResultDiffers,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    #[serde(rename = "move")]
    best: String,
    line: Vec<String>,
    black_chance: f32,
    forced_win: Option<ForcedWin>,
    depth: u32,
    nodes: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ForcedWin {
    winner: ColourName,
    #[serde(rename = "in")]
    moves: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum ColourName {
    Black,
    White,
}

impl From<Colour> for ColourName {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Black => Self::Black,
            Colour::White => Self::White,
        }
    }
}

impl Position {
    pub fn of(record: &Record) -> Self {
        let game = &record.game;
        let Rules { size, rule } = game.rules();
        let line = match game.ending() {
            Some(Ending::Won { line, .. }) => line.as_slice(),
            _ => &[],
        };
        let forbidden = |(point, foul): (Point, Foul)| Forbidden {
            point: point.to_string(),
            foul: FoulName(foul),
        };
        let result = |result: GameResult| ResultReply {
            winner: result.winner().map(Into::into),
            cause: result.cause(),
            text: result.to_string(),
        };
        Self {
            width: size.width(),
            height: size.height(),
            rule: rule.to_string(),
            moves: names(game.moves()),
            to_move: game.ending().is_none().then(|| game.to_move().into()),
            winner: game.ending().and_then(Ending::winner).map(Into::into),
            winning_line: names(line),
            foul: game.ending().and_then(Ending::foul).map(FoulName),
            only_fouls_left: game.ending() == Some(&Ending::OnlyFoulsLeft),
            forbidden: game.forbidden().map(forbidden).collect(),
            black_name: record.players.name(Colour::Black).map(Into::into),
            white_name: record.players.name(Colour::White).map(Into::into),
            result: record.result.map(result),
            notices: record.notices.iter().map(|&it| it.into()).collect(),
            psq: record::to_psq(record, &[]),
            sgf: record::to_sgf(record),
        }
    }
}

impl Advice {
    pub fn of(analysis: &Analysis, mover: Colour) -> Self {
        let win = |winner: Colour, moves| ForcedWin {
            winner: winner.into(),
            moves,
        };
        Self {
            best: analysis.best.to_string(),
            line: names(&analysis.line),
            black_chance: match mover {
                Colour::Black => analysis.score.chance(),
                Colour::White => 1.0 - analysis.score.chance(),
            },
            forced_win: match analysis.score {
                Score::Estimate(_) => None,
                Score::WinIn(moves) => Some(win(mover, moves)),
                Score::LossIn(moves) => Some(win(!mover, moves)),
            },
            depth: analysis.depth,
            nodes: analysis.nodes,
        }
    }
}

fn names(points: &[Point]) -> Vec<String> {
    points.iter().map(Point::to_string).collect()
}
