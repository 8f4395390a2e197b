//! The headings that tables of questions have.

use parlor_support::text::fold;
use serde::{Deserialize, Serialize};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS), ts(rename = "ColumnRole"))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Unread,
    Question,
    Answer,
    /// One choice, or all of them if there is no other such column.
    Choice,
    /// A choice that is offered along with the answer.
    Wrong,
    Explanation,
    Value,
    Category,
    /// The kind of round or its name, or else the part that a row has in a bonus.
    Round,
    DailyDouble,
    Picture,
}

/// What the host may change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Columns {
    /// The headings, or else the first row.
    pub cells: Vec<String>,
    /// One for each of them.
    pub roles: Vec<Role>,
    /// Whether `cells` are headings. `None` is yet to be said.
    pub header: Option<bool>,
}

// These are as `keyword` gives them. Where several match, the earliest counts.
pub const QUESTION: &str = "questiontext question questions tossup clue prompt q stem text \
    题干 题目 问题 题目内容 试题内容 试题题干 题目名称 题目描述 试题 题面 題幹 題目 問題";
pub const ANSWER: &str = "correctanswer correctanswers correctoption correctchoice rightanswer \
    answer answers answerline correctresponse response correct answerkey key ans answerindex \
    correctindex a 正确答案 参考答案 标准答案 答案 试题答案 正确选项 正確答案 參考答案";
pub const ROUND: &str = "round roundtype roundname 环节 比赛环节 轮次 環節 輪次";
/// These name a round only if their cells do. They may as well say "single choice".
pub const TYPE: &str = "type kind questiontype 类型 题型 题目类型 试题类型 类别 類型 題型";
pub const OTHERS: [(Role, &str); 5] = [
    (
        Role::Explanation,
        "explanation answerexplanation rationale feedback 解析 答案解析 试题解析 题目解析 解释 详解",
    ),
    (
        Role::Value,
        "value cluevalue points pointvalue score marks 分值 分数 得分 题目分值 分數",
    ),
    (
        Role::Category,
        "category cat topic subject 类别 分类 主题 科目 知识点 類別 分類",
    ),
    (
        Role::DailyDouble,
        "dd dailydouble dailydoublevalue isdailydouble",
    ),
    (
        Role::Picture,
        "picture image imagelink imageurl imagefile img photo 图片 配图 题目图片 圖片",
    ),
];
const ALL_CHOICES: &str = "options choices 选项 備選答案 备选答案 備選項 备选项 選項";
/// These head a question's choices, with a letter or a digit in place of the star.
const CHOICE: [&str; 12] = [
    "*",
    "option*",
    "choice*",
    "answer*",
    "opt*",
    "选项*",
    "選項*",
    "*选项",
    "答案*",
    "备选答案*",
    "备选项*",
    "*项",
];
const WRONG: [&str; 4] = ["incorrect", "wrong", "distractor", "错误"];

/// A cell as headings are compared, less a note such as `（必填）` or `- max 120 characters`. Digits
/// and `#` stay, since "Question #" and "Answer 1" are other columns than "Question" and "Answer".
pub fn keyword(cell: &str) -> String {
    let folded = fold(cell.lines().next().unwrap_or_default());
    let heading = folded.split(['(', '[', '【']).next().unwrap_or_default();
    let heading = heading.split(" - ").next().unwrap_or_default();
    heading.replace(|found: char| !found.is_alphanumeric() && found != '#', "")
}

pub fn is_among(headings: &str, keyword: &str) -> bool {
    headings.split(' ').any(|heading| heading == keyword)
}

pub fn is_wrong_choice(keyword: &str) -> bool {
    WRONG.iter().any(|start| keyword.starts_with(start))
}

/// The columns of a question's choices from A on, or the one that holds them all.
pub fn choices(keywords: &[String]) -> Vec<usize> {
    let series = |form: &str, marks: &str| {
        let headings = marks
            .chars()
            .map(|mark| form.replace('*', &mark.to_string()));
        Vec::from_iter(headings.map_while(|heading| keywords.iter().position(|it| *it == heading)))
    };
    let marks = ["abcdefgh", "12345678", "一二三四五六七八"];
    let mut all = CHOICE
        .iter()
        .flat_map(|form| marks.map(|marks| series(form, marks)));
    all.find(|columns| columns.len() > 1)
        .unwrap_or_else(|| Vec::from_iter(keywords.iter().position(|it| is_among(ALL_CHOICES, it))))
}
