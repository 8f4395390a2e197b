// The phrases of variations, recent games and records, looked up before those that all pages share.

import * as shared from "../shared/language.js";

export const english = {
  gomoku_variation: "Next variation",
  gomoku_variations: "Variations",
  gomoku_bring_back_whole: "Bring back the whole game",
  gomoku_recent: "Recent games",
  gomoku_recent_limit: "This browser keeps the last {number}. Save a game to keep it for good.",
  gomoku_move_count: "Moves: {number}",
  gomoku_variation_count: "Variations: {number}",
  gomoku_unkept:
    "The browser's storage is full or blocked. Save your games before closing this tab.",
  gomoku_size_assumed: "A record that gives no size takes it from Next board.",
};

/** @type {typeof english} */
export const chinese = {
  gomoku_variation: "下一个变化",
  gomoku_variations: "变化",
  gomoku_bring_back_whole: "找回完整对局",
  gomoku_recent: "最近的对局",
  gomoku_recent_limit: "此浏览器保留最近 {number} 局。如需长期保留，请保存棋谱。",
  gomoku_move_count: "{number} 手",
  gomoku_variation_count: "{number} 个变化",
  gomoku_unkept: "浏览器存储已满或被禁用。关闭此标签页前，请先保存棋谱。",
  gomoku_size_assumed: "未注明棋盘大小的棋谱按“下一局棋盘”读取。",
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
