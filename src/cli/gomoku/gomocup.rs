//! `parlor gomoku gomocup`

use std::env;
use std::io;
use std::path::Path;

use parlor_gomoku::gomocup;

use crate::cli::failure::Outcome;

const BRAIN_PREFIX: &str = "pbrain-";

const EXAMPLE: &str = r"Example:
  printf 'START 15\nTURN 7,7\n' | parlor gomoku gomocup

A copy of parlor whose name starts with pbrain- does this with no arguments.

Points are x,y from 0. Letter case, line ends and a byte-order mark do not matter.
  START n, RECTSTART w,h, RESTART   OK, for sides from 9 to 20
  START w h                         the same for Yixin-Board, whose points are then row,column
  BEGIN, TURN x,y                   a move, after a MESSAGE of depth, score, nodes, speed and line
  BOARD, x,y,owner lines, DONE      a move; the stones replace the position, and come in any order
  YXBOARD, the same lines, DONE     no answer: it only sets the position
  YXSHOWFORBID                      black's forbidden points on its turn, as in FORBID 07080910.
  TAKEBACK x,y                      OK
  PLAY x,y                          that point, which becomes the brain's stone
  SWAP2BOARD, no stones, DONE       three stones that the engine finds about even
  SWAP2BOARD, 3 or 5 stones, DONE   SWAP or white's move; choosing a side beats adding two stones
  ABOUT                             the name and version
  YXSTOP                            a search under way gives its best move so far
  END                               the brain stops thinking and exits
Anything else gets UNKNOWN. A malformed line, one over 16,384 bytes, an illegal point or a move
after the game's end gets one ERROR, and changes nothing. An END within 0.1 s of the line before
it closes a script, whose requests then share half a second: leave it out to give each its time.

INFO takes these keys, and ignores others:
  rule                        0 five or more, 1 exactly five, 4 renju; 2 is renju for Yixin-Board
  thread_num                  1, the default, to 64
  timeout_turn                milliseconds, of which 10 and a twentieth are kept back, 250 at most
  timeout_match, time_left    a move takes at most a sixteenth of what is left, after a reserve
  max_depth, max_node         with one of these, one thread and no time limit, games repeat exactly
  max_memory                  bytes, at least 16,000,000; the rest may go to the engine's table
0 is no limit for timeout_match and the max_ keys. With no limit at all, a move takes 1 s. INFO
has no answer, so what cannot be met (caro, continuous games, too little memory) gets its ERROR
when a move is next asked for, and an unreadable value gets a MESSAGE then.";

/// Be a brain for Piskvork or another Gomocup manager, on standard input and output
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Args {}

pub fn run(_: Args) -> Outcome {
    run_as_brain()
}

pub fn is_named_as_brain() -> bool {
    let program = env::args_os().next().unwrap_or_default();
    let name = Path::new(&program).file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_ascii_lowercase();
    name.starts_with(BRAIN_PREFIX)
}

pub fn run_as_brain() -> Outcome {
    Ok(gomocup::serve(io::stdin(), io::stdout().lock())?)
}
