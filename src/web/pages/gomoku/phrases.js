// The phrases of variations, recent games and records, looked up before those that all pages share.

import * as shared from "../shared/language.js";

export const english = {
  gomoku_variation: "Next variation",
  gomoku_variation_list: "Variations",
  gomoku_bring_back_loaded: "Bring back the game as loaded",
  gomoku_bring_back_undone: "Bring back the later moves",
  gomoku_recent: "Recent games",
  gomoku_recent_limit: "This browser keeps the last {number}. Save a game to keep it for good.",
  gomoku_move_count: "Moves: {number}",
  gomoku_variation_count: "Variations: {number}",
  gomoku_unkept:
    "The browser's storage is full or blocked. Save your games before closing this tab.",
  gomoku_size_assumed: "A record that gives no size takes it from Next board.",
  gomoku_game_number: "Open the file's game number",
  gomoku_won: "{side} won",
  gomoku_won_resignation: "{side} won by resignation",
  gomoku_won_time: "{side} won on time",
  gomoku_won_forfeit: "{side} won by forfeit",
  gomoku_drawn: "A draw",
  gomoku_only_fouls_left: "Every empty point is forbidden to black.",
  gomoku_game_of: "The file has {games} games. This is number {number}.",
  gomoku_cut_short: "The file seems cut short: it breaks off after move {number}.",
  gomoku_played_on: "Move {number} ends the game, so the record's later moves are left out.",
  gomoku_variations: "This is the record's first variation. Others left out: {number}.",
  gomoku_comments: "Comments left out: {number}.",
  gomoku_colours_assumed:
    "The record does not say who had black, so that is taken to be the first named.",
  gomoku_result_unread: "The record's result is not understood, so it is left out.",
  gomoku_result_differs: "The record's result is not the one on the board.",
};

/** @type {typeof english} */
export const chinese = {
  gomoku_variation: "下一个变化",
  gomoku_variation_list: "变化",
  gomoku_bring_back_loaded: "找回载入的对局",
  gomoku_bring_back_undone: "找回其后的着法",
  gomoku_recent: "最近的对局",
  gomoku_recent_limit: "此浏览器保留最近 {number} 局。如需长期保留，请保存棋谱。",
  gomoku_move_count: "{number} 手",
  gomoku_variation_count: "{number} 个变化",
  gomoku_unkept: "浏览器存储已满或被禁用。关闭此标签页前，请先保存棋谱。",
  gomoku_size_assumed: "未注明棋盘大小的棋谱按“下一局棋盘”读取。",
  gomoku_game_number: "打开文件中的第几局",
  gomoku_won: "{side}胜",
  gomoku_won_resignation: "对方认输，{side}胜",
  gomoku_won_time: "对方超时，{side}胜",
  gomoku_won_forfeit: "对方判负，{side}胜",
  gomoku_drawn: "和棋",
  gomoku_only_fouls_left: "所有空点都是黑方的禁手。",
  gomoku_game_of: "文件中有 {games} 局，这是第 {number} 局。",
  gomoku_cut_short: "文件似乎不完整：在第 {number} 手之后中断。",
  gomoku_played_on: "对局在第 {number} 手结束，棋谱中其后的着法已略去。",
  gomoku_variations: "这是棋谱的第一个变化，另有 {number} 个已略去。",
  gomoku_comments: "已略去 {number} 条注释。",
  gomoku_colours_assumed: "棋谱未注明谁执黑，暂按先列出的一方执黑处理。",
  gomoku_result_unread: "无法识别棋谱的结果，已略去。",
  gomoku_result_differs: "棋谱的结果与盘面不符。",
};

/** @typedef {keyof typeof english | shared.Phrase} Phrase */

/**
 * @param {string} text
 * @returns {text is Phrase}
 */
export function isPhrase(text) {
  return Object.hasOwn(english, text) || shared.isPhrase(text);
}

/**
 * @param {Phrase} phrase
 * @param {Record<string, string | number>} [values]
 */
export function say(phrase, values = {}) {
  if (shared.isPhrase(phrase)) return shared.say(phrase, values);
  return shared.filled((shared.isEnglish() ? english : chinese)[phrase], values);
}

/**
 * @param {Phrase} phrase
 * @param {Record<string, string | number>} [values]
 */
export function label(phrase, values) {
  const text = document.createTextNode("");
  shared.inEachLanguage(() => (text.data = say(phrase, values)));
  return text;
}
