// Generated from the Rust structs by `REFRESH=1 cargo test -p parlor-web page_types`.

export type Action = { "type": "read_on" } | { "type": "start" } | { "type": "pause" } | { "type": "clear" } | { "type": "right", buzz: number,
/**
 * Only where `points.power` is set.
 */
power?: boolean,
/**
 * Only where `points.superpower` is set.
 */
superpower?: boolean,
/**
 * The clue's value, only under `points.by_clue`. Without it, the one that
 * `ClueValue` gave its question applies, or else `points.right`.
 */
value?: number | null, } | { "type": "wrong", buzz: number, value?: number | null, } | { "type": "foul", buzz: number, } | { "type": "bonus", buzz: number, part: number, right: boolean,
/**
 * The other team is answering it.
 */
bounced?: boolean, } | { "type": "recall_bonus", buzz: number, } | { "type": "packet", packet: Packet,
/**
 * Takes only its next question, and then returns.
 */
borrow?: boolean, } | { "type": "go_to" } & Destination | { "type": "play_as", kind: RoundKind, } | { "type": "show", question: number, } | { "type": "reveal", question: number, } | { "type": "pick", place: number, } | { "type": "put", question: number, side: number,
/**
 * What it risks or wagers.
 */
value?: number | null, } | { "type": "protest", question: number, note: string, } | { "type": "enrol", seat: number, name: string, } | { "type": "mark", buzz: number, word: number, } | { "type": "replace_tossup" } | { "type": "replace_bonus" } | { "type": "adjust", side: number, points: number, } | { "type": "clue_value", question: number, value: number | null, } | { "type": "take_back", step: number, } | { "type": "redo", step: number, } | { "type": "amend" } & Amendment | { "type": "throw_out", question: number, } | { "type": "substitute", seat: number, person: number, } | { "type": "practice", on: boolean, } | { "type": "revise", setup: Setup, } | { "type": "finish" } | { "type": "reopen" };

export type Advice = { move: string, line: Array<string>, black_chance: number, forced_win: ForcedWin | null, depth: number, nodes: number, };

export type Allowed = { read_on: boolean, start: boolean, pause: boolean, clear: boolean, show: boolean, reveal: boolean,
/**
 * The round can be played as another kind.
 */
play_as: boolean,
/**
 * This and the next four are judgements of `View::buzz`.
 */
right: boolean, power: boolean, superpower: boolean, wrong: boolean, foul: boolean,
/**
 * Those of `View::unjudged` that can still be right.
 */
late_right: Array<number>,
/**
 * One of `View::unjudged_parts` can be read now.
 */
recall_bonus: boolean, adjust: boolean, throw_out: boolean, take_back: Step | null, redo: Step | null, substitute: boolean, };

export type Amendment = { question: number,
/**
 * Only under `points.by_clue`, or for a question with a value of its own.
 */
value: number | null,
/**
 * In order. Only the last can be right.
 */
answers: Array<Answer>,
/**
 * Whether each part of the bonus was right.
 */
bonus: Array<boolean>,
/**
 * The missed parts, from 1, that the other team won.
 */
bounced: Array<number>,
/**
 * The side whose bonus those parts are. They go to another only if this is changed with them.
 */
bonus_side: number | null, };

export type Answer = {
/**
 * `None` for an answer that the circuit did not see.
 */
buzz: number | null, person: number, interrupted: boolean,
/**
 * `None` if it is not judged.
 */
judgement: Judgement | null,
/**
 * The marked word. It is dropped if it belies the judgement.
 */
word: number | null, };

export type ApiError = {
/**
 * For programs and translations: unlike `message`, it is never reworded.
 */
code: string, message: string,
/**
 * Where a roster or a record is at fault.
 */
line?: number,
/**
 * Where a packet is.
 */
place?: Place,
/**
 * What is wrong with a record of Gomoku.
 */
record?: RecordFault, };

export type Basis = "width" | "name" | "behaviour" | "file" | "option" | "user";

export type BenchPhone = { person: number, phone: PhoneStatus, };

export type BoardPart = { "part": "clock", rate: string, } | { "part": "button", active: Level, role: QuizRole, } | { "part": "switch", starts: Level, role: QuizRole, } | { "part": "number", } | { "part": "led", active: Level, colour: Colour, } | { "part": "segments", active: Level, order: string, display: number, } | { "part": "bcd", display: number, } | { "part": "select", active: Level, first: End, display: number, } | { "part": "encoded_select", first: End, display: number, } | { "part": "speaker", } | { "part": "buzzer", active: Level, } | { "part": "unused", };

export type BoardView = {
/**
 * From left to right. Bits 0 to 6 are segments a to g, and bit 7 is the point.
 */
digits: Array<number>,
/**
 * A bit a seat.
 */
lamps: number,
/**
 * The shield's 24, with the rightmost in bit 0.
 */
leds: number,
/**
 * The speaker's measured pitch, or none in silence.
 */
hertz: number | null,
/**
 * The shield's 24, with the rightmost in bit 0.
 */
switches: number,
/**
 * The simulated time of this change, since power-up.
 */
micros: number, };

export type Bonus = { leadin: string, parts: Array<Part>, };

export type BonusPart = {
/**
 * The buzz that earned the bonus.
 */
buzz: number, question: number,
/**
 * The side that is to answer.
 */
side: number,
/**
 * From 1 to `parts`.
 */
part: number, parts: number,
/**
 * The side that earned the bonus has missed this part.
 */
bounced: boolean, };

export type BonusText = { number: number, leadin: Array<Token>, parts: Array<PartText>, };

export type BonusTurn = { side: number,
/**
 * The other side has missed it.
 */
bounced: boolean, };

export type Button = "wait" | "live" | "won" | "fouled" | "beaten" | "locked_out" | "next_question" | "benched" | "own_turn" | "other_turn" | "own_bonus" | "other_bonus" | "finished";

export type Buzz = {
/**
 * Counts from 1 through the match.
 */
id: number, question: number, seat: number, person: number,
/**
 * It came before start.
 */
interrupted: boolean,
/**
 * It takes the foul penalty, and no other judgement.
 */
foul: boolean, tie: boolean,
/**
 * Nobody pressed: the question was put to this seat's side.
 */
put: boolean,
/**
 * The word of a packet's toss-up, from 0, that the host marked.
 */
word: number | null, };

export type Choice = { "type": "side", side: number, } | { "type": "value", side: number, values: Array<number>,
/**
 * Any other will do as well.
 */
is_free: boolean, } | { "type": "clue", board: Array<Column>, } | { "type": "wager", side: number, category: string,
/**
 * For each side.
 */
most: Array<number>, };

export type Clue = { question: number, value: number | null, };

export type Colour = "red" | "yellow" | "green" | "blue";

export type ColourName = "black" | "white";

export type Column = { category: string, clues: Array<Square>, };

export type ColumnRole = "unread" | "question" | "answer" | "choice" | "wrong" | "explanation" | "value" | "category" | "round" | "daily_double" | "picture";

export type Columns = {
/**
 * The headings, or else the first row.
 */
cells: Array<string>,
/**
 * One for each of them.
 */
roles: Array<ColumnRole>,
/**
 * Whether `cells` are headings. `None` is yet to be said.
 */
header: boolean | null, };

export type Contact = { "seat": number } | "start" | "clear" | "reset" | { "button": number } | { "switch": number };

export type Destination = { packet: number, place: number, bonus: boolean,
/**
 * Reading returns to where it was.
 */
borrow: boolean, };

export type Early = "ignored" | "foul" | "lockout" | "legal";

export type End = "left" | "right";

export type Entry = {
/**
 * Counts from 1.
 */
id: number, question: number, kind: EntryKind,
/**
 * The buzz that was judged, or that earned the bonus.
 */
buzz: number | null,
/**
 * Who answered or fouled. Bonuses, adjustments and a team's turn belong to a side alone.
 */
seat: number | null, person: number | null,
/**
 * Of a bonus, from 1.
 */
part: number | null, side: number | null,
/**
 * Added to that side's score.
 */
points: number,
/**
 * Added to the score of each other side.
 */
to_others: number, undone: boolean, };

export type EntryKind = "right" | "power" | "superpower" | "wrong" | "foul" | "bonus_right" | "bonus_wrong" | "bounce_right" | "bounce_wrong" | "adjust" | "timed_out" | "board_restarted" | "events_lost" | "thrown_out";

export type ErrorCode = "no_match" | "not_found" | "key_reused" | "link_down" | "board_not_told" | "other_bitstream" | "storage" | "internal" | Refusal;

export type Forbidden = { point: string, foul: FoulName, };

export type ForcedWin = { winner: ColourName, in: number, };

export type Format = {
/**
 * In regulation. Those thrown out do not count.
 */
questions: number | null,
/**
 * It comes after this many.
 */
half_time: number | null,
/**
 * What settles a match that is level after regulation. It has no bonuses.
 */
overtime: Overtime | null,
/**
 * Between two teams, a missed bonus part goes to the other.
 */
bouncebacks: boolean,
/**
 * Starting a question's clock shows it on the wall, unasked.
 */
wall_shows: boolean, };

export type FoulName = "overline" | "double_four" | "double_three";

export type Frame = { revision: number,
/**
 * Since power-up.
 */
seconds: number, cycles: number, is_paused: boolean, speed: number,
/**
 * The speed that is reached, where that falls short.
 */
real_speed: number | null,
/**
 * The register that then holds it back.
 */
busy: string | null,
/**
 * Why the design has stopped.
 */
fault: string | null,
/**
 * One for each connection.
 */
ports: Array<PortState>,
/**
 * Each display's digits from the left, and each digit's segments from a to the point.
 */
displays: Array<Array<Array<number>>>,
/**
 * The seconds across the waveform, unless it shows the last few cycles.
 */
span: number | null, lanes: Array<Lane>, };

export type FromPacket = { number: number, replaces: number | null, };

export type Judgement = "right" | "power" | "superpower" | "wrong" | "foul";

export type LabOrder = { "type": "press", port: string, bit: number, down: boolean, } | { "type": "let_go" } | { "type": "switch", port: string, bit: number, high: boolean, } | { "type": "enter", port: string, number: string, } | { "type": "pause" } | { "type": "resume" } | { "type": "step" } | { "type": "restart" } | { "type": "speed", times: number, } | { "type": "show", signal: string, shown: boolean, } | { "type": "span", seconds: number | null, } | { "type": "connect", port: string, part: BoardPart, };

export type LabRemark = { file: string | null, line: number | null,
/**
 * What stands on that line.
 */
source: string | null,
/**
 * In English.
 */
text: string,
/**
 * Its `kind` and what it names, for translations.
 */
details: { [key in string]: string }, };

export type LabTrace = {
/**
 * Of both files, without their endings.
 */
name: string, vcd: string, gtkw: string, seconds: number,
/**
 * The signals that changed too often to be in all of it.
 */
cut_short: Array<string>, };

export type LabUpdate = { "type": "overview" } & Overview | { "type": "frame" } & Frame;

export type Lane = { signal: string, width: number,
/**
 * In hexadecimal, as in the runs.
 */
value: string,
/**
 * Where each begins, from 0 to 1000. One with no value changes too often to be drawn.
 */
runs: Array<[number, string | null]>, };

export type Layout = "names" | "lines" | "name_then_team" | "team_then_name" | "team_rows" | "team_columns" | "blocks";

export type Level = "low" | "high";

export type LinkState = "up" | "down";

export type LiveMessage = { "type": "desk" } & ServiceStatus | { "type": "board" } & BoardView | { "type": "room" } & RoomStatus | { "type": "script", script: Script | null, } | { "type": "beat" } | { "type": "error" } & ApiError;

export type MatchPreset = "acf" | Preset;

export type Note = { code: Remark,
/**
 * From 1. `None` if it is about no one line.
 */
line: number | null,
/**
 * The names or words from the file that it is about.
 */
text: string, message: string, };

export type NoticeReply = { "kind": "rule_assumed" } | { "kind": "forfeit", number: number, } | { "kind": "first_game_of", number: number, } | { "kind": "game_of", number: number, games: number, } | { "kind": "cut_short", number: number, } | { "kind": "played_on", number: number, } | { "kind": "variations", number: number, } | { "kind": "comments", number: number, } | { "kind": "colours_assumed" } | { "kind": "result_unread" } | { "kind": "result_differs" };

export type Opening = { place: number, text: string, read: boolean, };

export type Outline = { name: string,
/**
 * The match is being read from this packet.
 */
current: boolean, rounds: Array<[Round, Array<Opening>]>, bonuses: Array<Opening>, };

export type Overtime = "acf" | "naqt";

export type Overview = {
/**
 * A frame fits the overview of the same number.
 */
revision: number, top: string, connections: Array<PortConnection>,
/**
 * For each connection, a part of each kind that its port can take.
 */
choices: Array<Array<BoardPart>>, wiring_file: string, signals: Array<string>, notes: Array<LabRemark>, is_loading: boolean,
/**
 * How often the design has been read again.
 */
reloads: number,
/**
 * Why the files as they now are cannot run. The design before them runs on.
 */
problem: LabRemark | null, };

export type Packet = { name: string, tossups: Array<Tossup>, bonuses: Array<Bonus>, };

export type PacketError = { code: string, sheet: string | null, place: Place | null, };

export type PacketNote = { kind: PacketNoteKind, sheet: string | null, place: Place | null,
/**
 * The start of what it is about.
 */
text: string,
/**
 * How many later ones of its kind are not listed.
 */
more: number, };

export type PacketNoteKind = "passed_over" | "unread_column" | "unread_sheet" | "unread_file" | "unread_question" | "unread_text" | "no_answer" | "no_such_choice" | "doubtful_key" | "keys_from_zero" | "keys_from_one" | "no_headings" | "reversed" | "unread_value" | "values_given" | "unknown_round" | "grouped" | "missing_picture" | "unfit_picture" | "stray_picture";

export type Part = { question: string, answer: string,
/**
 * Without it, the match's points for a bonus part apply.
 */
value: number | null, };

export type PartText = { tokens: Array<Token>, answer: Array<Span>, };

export type Period = "regulation" | "half_time" | "overtime" | "full_time";

export type Phase = "cleared" | "reading" | "open" | "won" | "timed_out" | "foul" | "bonus";

export type PhoneStatus = { connected: boolean, round_trip_ms: number,
/**
 * The last that was known, or 0 if there has been none since the console started.
 */
uncertainty_ms: number,
/**
 * The most that a false stamp could be believed.
 */
reach_ms: number, };

export type Place = { "kind": "line", "number": number } | { "kind": "paragraph", "number": number } | { "kind": "page", "number": number } | { "kind": "tossup", "number": number } | { "kind": "bonus", "number": number };

export type Player = {
/**
 * Their id. Those who started have that of their seat.
 */
person: number,
/**
 * Where they sit, or last sat. For one who has yet to play, the first seat of their side.
 */
seat: number, benched: boolean,
/**
 * They share their seat.
 */
member: boolean,
/**
 * Empty if not named.
 */
name: string, side: number,
/**
 * The questions played while they had a seat, less any thrown out.
 */
heard: number,
/**
 * From the player's own answers and fouls, so without bonuses and adjustments.
 */
points: number,
/**
 * Of every class.
 */
presses: number,
/**
 * Presses before start that had no other effect than a lockout.
 */
early: number,
/**
 * Presses that won the right to answer.
 */
buzzes: number,
/**
 * Buzzes before start.
 */
interruptions: number,
/**
 * Powers included.
 */
right: number,
/**
 * Of either tier.
 */
powers: number, superpowers: number, wrong: number,
/**
 * Whether or not they were penalised.
 */
fouls: number, };

export type Points = { right: number,
/**
 * For a right answer given early in the question, where there is such a thing.
 */
power: number | null,
/**
 * For one that is earlier still.
 */
superpower: number | null,
/**
 * For a wrong answer that was no interruption.
 */
wrong: number,
/**
 * For a wrong answer to a question that was put to a side in turn.
 */
wrong_in_turn: number,
/**
 * For a wrong interruption, to the side that made it.
 */
interruption: number,
/**
 * For a wrong interruption, to each other side.
 */
interruption_to_others: number,
/**
 * Only the first answer to a question can count as an interruption.
 */
first_interruption_only: boolean, foul: number,
/**
 * For each part of a bonus.
 */
bonus: number,
/**
 * How many parts a right answer earns. With 0 there are no bonuses.
 */
bonus_parts: number,
/**
 * Each judgement brings the clue's value, which is won or lost in place of the points above.
 */
by_clue: boolean, };

export type Port = { name: string, width: number,
/**
 * An `inout` is both.
 */
is_input: boolean, is_output: boolean,
/**
 * The source's indices of its highest and its lowest bit.
 */
indices: Array<number>, };

export type PortConnection = { port: Port, part: BoardPart, basis: Basis, };

export type PortState = {
/**
 * For a number: in decimal, or beyond 64 bits in hexadecimal.
 */
number: string,
/**
 * From the lowest bit, from 0 to 100: how bright an LED is, or if a button is down or a switch high.
 */
bits: Array<number>,
/**
 * 0 for silence.
 */
hertz: number, };

export type Position = { width: number, height: number, rule: "freestyle" | "standard" | "renju", moves: Array<string>, to_move: ColourName | null, winner: ColourName | null, winning_line: Array<string>, foul: FoulName | null,
/**
 * White has won, since every empty point is forbidden to black.
 */
only_fouls_left: boolean, forbidden: Array<Forbidden>, black_name: string | null, white_name: string | null,
/**
 * The record's, which the board may not show, or else the board's.
 */
result: ResultReply | null, notices: Array<NoticeReply>, psq: string, sgf: string, };

export type Preset = "classic" | "quiz_bowl" | "science_bowl" | "jeopardy" | "knowledge" | "singles" | "two_teams" | "four_teams";

export type PresetSetup = { name: string, title: string,
/**
 * Where `rules` and `points` began. Either may have been edited since.
 */
preset: MatchPreset, rules: Rules, points: Points, format: Format,
/**
 * By seat.
 */
players: Array<string>,
/**
 * By side. Two teams use the first two, and singles none.
 */
teams: Array<string>, bench: Array<Reserve>,
/**
 * Under singles, those who share a seat. The seat's own name is then their team's.
 */
members: Array<Reserve>, };

export type Press = { seat: number, person: number, class: PressClass,
/**
 * Cycles of 10 ns behind the first press of the question, whatever its class.
 */
margin: number,
/**
 * Cycles behind the press that held the question at the time, if one did. 0 for that press.
 */
behind_winner: number | null,
/**
 * How far its time may be out, if its seat had a phone. Otherwise 0.
 */
uncertainty_ms: number,
/**
 * How far `margin` may be out: that and the first press's together.
 */
margin_uncertainty_ms: number, };

export type PressClass = "won" | "tie" | "later" | "early" | "foul" | "locked_out" | "paused" | "late";

export type Preview = {
/**
 * Those in a zip that may hold questions. The first is read unless another is named.
 */
files: Array<string>,
/**
 * `None` unless the file is a table in text.
 */
columns: Columns | null,
/**
 * The same for each sheet of a workbook, with its name.
 */
sheets: Array<[string, Columns]>,
/**
 * How many questions the whole file has, and how many in each round and category.
 */
found: number, rounds: Array<[Round, number]>, categories: Array<[string, number]>,
/**
 * How many would be loaded.
 */
tossups: number, bonuses: number, first: Array<Sample>, notes: Array<PacketNote>,
/**
 * A toss-up marks the higher tier of power.
 */
has_higher_power: boolean,
/**
 * Why it cannot be loaded as it stands.
 */
fault: PacketError | null, };

export type QuestionSheet = { record: Amendment, thrown_out: boolean,
/**
 * The record that it had until then. To amend it to this brings the question back.
 */
discarded: Amendment | null,
/**
 * The person in each seat.
 */
lineup: Array<number>, points: Points, round: Round,
/**
 * The side that it was put to, if it was no race.
 */
put_to: number | null,
/**
 * Empty if there is none.
 */
protest: string, overtime: boolean,
/**
 * What each part of its bonus is worth.
 */
part_values: Array<number>, bouncebacks: boolean, tossup: FromPacket | null, bonus: FromPacket | null, };

export type QuizRole = "any" | "seats" | "reset" | "clear" | "start" | "up" | "down" | "other";

export type Reading = { layout: Layout,
/**
 * Its first few names, as in `Red: Ann · Bo / Blue: Cy`.
 */
sample: string, };

export type RecordFault = { flaw: string, subject: string, move: number | null, };

export type Refusal = "match_finished" | "cannot_start" | "cannot_pause" | "no_such_buzz" | "already_judged" | "is_foul" | "not_foul" | "no_powers" | "no_clue_values" | "no_bonus_due" | "no_such_side" | "nothing_to_undo" | "teams_fixed" | "bad_name" | "bad_rules" | "bad_points" | "not_last_step" | "nothing_to_redo" | "not_finished" | "no_such_question" | "question_in_play" | "no_such_person" | "not_on_bench" | "bench_full" | "bad_answers" | "practising" | "bad_format" | "bad_packet" | "no_such_word" | "nothing_to_replace" | "no_break" | "tossup_won" | "bonus_changes_hands" | "choice_due" | "no_choice_due" | "no_such_value" | "nothing_to_show" | "name_taken" | "bad_note";

export type Remark = "passed_over" | "column_passed_over" | "heading_as_name" | "ambiguous_layout" | "guessed_encoding" | "no_seat" | "team_left_out" | "teams_unused" | "missing_object" | "no_bench" | "benched" | "replaced" | "no_room" | "sheets_passed_over";

export type Report = { setup: Setup,
/**
 * Whoever was last in each seat.
 */
players: Array<Player>,
/**
 * Those, the bench and the members, by id.
 */
people: Array<Player>, rounds: Array<RoundScores>, sheet: Array<QuestionSheet>, entries: Array<Entry>,
/**
 * A list for each question.
 */
presses: Array<Array<Press>>, id: number, started: string, title: string, preset: MatchPreset, finished: boolean,
/**
 * How many were played and not thrown out.
 */
questions: number, sides: Array<Side>, };

export type Reserve = { name: string, side: number,
/**
 * Their id, once they are in a match.
 */
person?: number, };

export type ResultReply = { winner: ColourName | null, cause: "resignation" | "time" | "forfeit" | null,
/**
 * As the option `result` takes it.
 */
text: string, };

export type ReviewReply = { moves: Array<ReviewedMove>, losing_move: number | null, done: boolean, so_far: unknown, };

export type ReviewedMove = { number: number, move: string, black_chance: number, mark: "blunder" | "missed_win" | null, best: Advice, };

export type RoomStatus = { open: boolean,
/**
 * Players may type their own names.
 */
takes_names: boolean,
/**
 * What players open.
 */
address: string,
/**
 * False if only this computer can open it.
 */
on_network: boolean,
/**
 * How far the circuit runs behind real time.
 */
hold_ms: number, seats: Array<PhoneStatus | null>,
/**
 * The substitutes and members who have a phone.
 */
bench: Array<BenchPhone>, };

export type Roster = {
/**
 * What the names are seated for.
 */
sides: Teams,
/**
 * Every name came from the text, so it can be seated afresh for other sides.
 */
is_whole: boolean,
/**
 * Every team in the file.
 */
listed_teams: Array<string>,
/**
 * The place in that list of each side's team.
 */
picked: Array<number | null>,
/**
 * `None` if the file says which column is what.
 */
layout: Layout | null,
/**
 * If the layout is in doubt, those to choose from. The names are as the first has them.
 */
readings: Array<Reading>,
/**
 * `None` for a workbook.
 */
encoding: string | null,
/**
 * Those of a workbook that have anything in them.
 */
sheets: Array<string>,
/**
 * The one that was read. `None` if each is a team, or there are none.
 */
sheet: string | null, notes: Array<Note>, players: Array<string>, teams: Array<string>, bench: Array<Reserve>, members: Array<Reserve>, };

export type Round = { kind: RoundKind,
/**
 * Empty unless the file says more than the kind.
 */
name: string, };

export type RoundKind = "race" | "in_turn" | "risk" | "board";

export type RoundScores = { round: Round, first_question: number,
/**
 * By side. Those of all the rounds add up to the match's.
 */
scores: Array<number>, };

export type Rules = {
/**
 * The shield's buttons also rebound, pause and give a bonus, and its LEDs show more.
 */
contest: boolean, early: Early, teams: Teams,
/**
 * From start to the last moment for a press. At least 1.
 */
buzz: number,
/**
 * From a win to its alarm. With 0, a win freezes the clock.
 */
answer: number,
/**
 * The buzz time after a wrong answer. At least 1.
 */
rebound: number,
/**
 * For each part of a bonus. With 0 there are no bonuses.
 */
bonus: number,
/**
 * A beep sounds when this much of a bonus is left. With 0 there is none.
 */
warning: number, };

export type Sample = { shown: Shown, round: Round, value: number | null,
/**
 * A `data:` address, since nothing is stored yet.
 */
picture: string | null, };

export type Screen = { open: boolean,
/**
 * This phone's, unless it has picked nobody or its person is on the bench.
 */
seat: number | null, takes_names: boolean,
/**
 * This phone's id in `bench`, if its person is there.
 */
substitute: number | null, button: Button, winner: number | null, bonus: BonusTurn | null,
/**
 * By seat, for the question on the floor.
 */
players: Array<string>, taken: Array<boolean>,
/**
 * The substitutes, or under singles the members. A phone that has picked gets only its own, or
 * a full room would flood the network at each verdict.
 */
bench: Array<Substitute>, seats_a_side: number, sides: Array<Side>, };

export type Script = { name: string,
/**
 * How many the packet has.
 */
tossups: number, bonuses: number,
/**
 * `None` once the packet has run out.
 */
tossup: TossupText | null,
/**
 * The one that the question in play has earned.
 */
bonus: BonusText | null,
/**
 * A bonus is due, and the packet has none left.
 */
lacks_bonus: boolean,
/**
 * The next question comes from another place or packet.
 */
packet_waits: boolean, can_replace_tossup: boolean, can_replace_bonus: boolean, };

export type ServiceError = { code: ErrorCode, message: string, };

export type ServiceStatus = { simulated: boolean,
/**
 * Rises with each change, from 0 when the console starts.
 */
serial: number, link: LinkState,
/**
 * Why the link is down, once that is known.
 */
link_reason: string | null,
/**
 * The last that the board said.
 */
circuit: State | null, match_id: number | null, match: View | null,
/**
 * The match in play that beginning this one cut short. Resuming it undoes that.
 */
replaced_match: number | null, fault: ServiceError | null, };

export type Setup = { title: string,
/**
 * Where `rules` and `points` began. Either may have been edited since.
 */
preset: MatchPreset, rules: Rules, points: Points, format: Format,
/**
 * By seat.
 */
players: Array<string>,
/**
 * By side. Two teams use the first two, and singles none.
 */
teams: Array<string>, bench: Array<Reserve>,
/**
 * Under singles, those who share a seat. The seat's own name is then their team's.
 */
members: Array<Reserve>, };

export type Shown = { category: string, question: Array<Span>, choices: Array<Array<Span>>, picture: string | null,
/**
 * This and the rest are empty for as long as somebody can answer.
 */
answer: Array<Span> | null, right: Array<number>, explanation: Array<Span>, };

export type Side = {
/**
 * Empty if not named.
 */
name: string, seats: Array<number>, score: number,
/**
 * False for empty seats, which cannot win the match.
 */
playing: boolean,
/**
 * No side that is playing has more points.
 */
leading: boolean, };

export type Solution = { winner: "first" | "second", winning_moves: Array<Take>, machine_move: Take | null, gates: Array<number>, };

export type Span = { text: string, styles: Array<Style>, };

export type Square = { place: number, value: number, taken: boolean, };

export type Standing = { phase: Phase, tie: boolean, paused: boolean,
/**
 * The answer or bonus time has run out.
 */
overtime: boolean,
/**
 * The winner pressed before start.
 */
interrupted: boolean,
/**
 * One seat or none.
 */
winner: number,
/**
 * The seats shut out by a wrong answer, or for 250 ms by an early press.
 */
locked: number,
/**
 * Seconds on the clock.
 */
time_left: number, };

export type State = {
/**
 * The number that the next event will have.
 */
next_event: number,
/**
 * How many events before that one can still be replayed.
 */
events_kept: number, standing: Standing,
/**
 * The tag of the last command taken, 0 at power-up.
 */
tag: number,
/**
 * That command was of an unknown kind, or its rules were out of range.
 */
refused: boolean, session: number,
/**
 * `buzz` follows the up and down buttons.
 */
rules: Rules,
/**
 * Where the preset switches stand.
 */
preset: Preset,
/**
 * The rules are the host's, not the preset's.
 */
rules_from_host: boolean, seats_from_one: boolean, mute: boolean,
/**
 * The button check or Nim has the panel, and the quiz is held cleared.
 */
quiz_suspended: boolean,
/**
 * The seats whose buttons are down.
 */
seats_down: number,
/**
 * The winner is there by a Restore order.
 */
winner_restored: boolean, };

export type Step = {
/**
 * Never used twice, so a repeated undo or redo counts once.
 */
id: number, kind: StepKind, question: number,
/**
 * What it scored.
 */
entry: Entry | null,
/**
 * It moved the open question on, so whatever the board did since is taken back with it.
 */
moves_play: boolean, };

export type StepKind = "read_on" | "start" | "pause" | "clear" | "rebound" | "score" | "strike" | "recall_bonus" | "amend" | "throw_out" | "replace" | "mark" | "packet" | "go_to" | "play_as" | "show" | "reveal" | "pick" | "put" | "protest" | "substitute" | "names" | "rules" | "finish" | "reopen";

export type Style = "bold" | "underline" | "italic" | "subscript" | "superscript";

export type Substitute = { person: number, name: string, side: number, taken: boolean, };

export type Summary = { id: number, started: string, title: string, preset: MatchPreset, finished: boolean,
/**
 * How many were played and not thrown out.
 */
questions: number, sides: Array<Side>, };

export type Take = {
/**
 * Counted from 0.
 */
heap: number, take: number, };

export type Teams = "singles" | "two_of_four" | "four_of_two";

export type ToPhone = { "type": "ping" } | { "type": "screen" } & Screen | { "type": "full" } | { "type": "refused" } & ApiError;

export type Token = { kind: TokenKind,
/**
 * With the space that follows it, if any.
 */
spans: Array<Span>,
/**
 * Its number, from 0, if a buzz can come at it.
 */
word: number | null, };

export type TokenKind = "word" | "power_mark" | "aside";

export type Tossup = { question: string,
/**
 * With choices, the text of the right ones. Empty for an open question.
 */
answer: string,
/**
 * How many words come before the power mark. Scores depend on it, so it is stored.
 */
power_words: number,
/**
 * The same for the mark of the higher tier.
 */
superpower_words: number, choices: Array<string>,
/**
 * Places among the choices.
 */
right: Array<number>, explanation: string, value: number | null, category: string, round: Round, daily_double: boolean,
/**
 * The `id` of a [`Picture`](super::Picture).
 */
picture: string | null, };

export type TossupText = {
/**
 * In the packet, from 1.
 */
number: number, tokens: Array<Token>, answer: Array<Span>,
/**
 * All that the wall will have.
 */
whole: Shown, value: number | null,
/**
 * How many it has. As a mark, that is its end.
 */
words: number,
/**
 * The buzz that a mark would be for.
 */
buzz: number | null,
/**
 * Each marked word, and the seat that buzzed there.
 */
marks: Array<[number, number]>, };

export type View = {
/**
 * The title, names, rules and points now in force.
 */
setup: Setup, finished: boolean,
/**
 * Counts from 1, and goes up when a question that was started or answered is cleared.
 */
question: number,
/**
 * How many questions have begun, those thrown out included.
 */
played: number, period: Period, round: Round,
/**
 * What the host must choose before the question can be played. Meanwhile no press counts.
 */
choice: Choice | null,
/**
 * The one side that may answer.
 */
put_to: number | null,
/**
 * The question's own, once it has begun.
 */
value: number | null,
/**
 * The questions of `history` that have a protest. Its note may give an answer away.
 */
protests: Array<number>,
/**
 * No press begins a question until the host reads on.
 */
on_break: boolean,
/**
 * A question has begun, or holds a buzz or a lockout, and has yet to be cleared.
 */
in_question: boolean,
/**
 * The person in each seat for this question. A substitute is here from the next one on.
 */
lineup: Array<number>, sides: Array<Side>,
/**
 * Whoever is in each of the eight seats.
 */
players: Array<Player>,
/**
 * Those, the bench and the members, by id.
 */
people: Array<Player>,
/**
 * The buzz awaiting judgement. After an undo, that is the undone one.
 */
buzz: Buzz | null,
/**
 * The part that is up, of the bonus in play.
 */
bonus: BonusPart | null,
/**
 * Other recent buzzes that have had no judgement and can still get one, newest first.
 */
unjudged: Array<Buzz>,
/**
 * The next part of each recent bonus that was left unfinished, newest first.
 */
unjudged_parts: Array<BonusPart>, can: Allowed,
/**
 * Those of this question, in order.
 */
presses: Array<Press>,
/**
 * The score sheet from question `history_from` on, newest first.
 */
history: Array<Entry>, history_from: number,
/**
 * Under `points.by_clue`, the clue that the host would now give a value.
 */
clue: Clue | null,
/**
 * What the wall may show of a packet.
 */
shown: Shown | null,
/**
 * In practice, the seats that have pressed, a bit each.
 */
practice: number | null, };
