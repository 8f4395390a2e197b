//! The words that head a roster's columns.

use parlor_support::text::fold;

use crate::table::Row;

// Folded, and with nothing but their letters. Where several match, the earliest counts.
pub const NAME: &str = "playername fullname studentname name names player players member members \
                        teammembers contestant contestants participant student students \
                        选手姓名 队员姓名 姓名 名字 选手 队员 成员 選手 隊員";
/// A cell under one of these may hold a whole team.
pub const PLURAL: &str = "names players members teammembers contestants students 队员 成员 隊員";
pub const CAPTAIN: &str = "captain 队长 隊長";
pub const RESERVE: &str = "substitute substitutes sub subs reserve reserves alternate alternates alt bench 替补 替補 替补队员 候补";
pub const ROLE: &str = "role roles status position 角色 身份 职务";
/// The roles of those who do not play.
pub const STAFF: &str = "coach teacher adviser advisor chaperone manager 教练 领队 指导老师 老师";
/// Folded.
pub const TICKS: [&str; 9] = ["x", "y", "yes", "true", "1", "✓", "✔", "√", "是"];
pub const TEAM: &str =
    "teamname team teams side 队名 队伍名称 队伍 团队 代表队 小组 组别 队 隊名 隊伍";
/// It stands for the team, or tells apart two teams of one name.
pub const SCHOOL: &str = "school schoolname college university club class 学校 单位 班级 學校 班級";
pub const SEAT: &str = "seat seatno seatnumber buzzer 座位 座位号 座号 席位 台号 座位號 座號";
pub const FIRST_NAME: &str = "firstname givenname forename first";
pub const LAST_NAME: &str = "lastname surname familyname last";

const COLOURS: &str = "red blue green yellow orange purple gold silver 红 蓝 绿 黄 红方 蓝方";

/// A cell as headings are compared: folded, and with nothing but its letters.
fn letters(cell: &str) -> String {
    fold(cell).replace(|found: char| !found.is_alphabetic(), "")
}

/// The columns that have the first of `headings` that any has. Spaces part the headings.
pub fn columns_headed(cells: &[String], headings: &str) -> Vec<usize> {
    let bare = Vec::from_iter(cells.iter().map(|cell| letters(cell)));
    let columns = |heading: &str| Vec::from_iter((0..bare.len()).filter(|&it| bare[it] == heading));
    let mut found = headings.split(' ').map(columns);
    found
        .find(|columns| !columns.is_empty())
        .unwrap_or_default()
}

/// "Player 2" is one of the headings that "Player" is.
pub fn is_one_of(headings: &str, cell: &str) -> bool {
    let bare = letters(cell);
    headings.split(' ').any(|heading| heading == bare)
}

/// It has a date, a colon, or more words than a name.
pub fn reads_as_title(row: &Row) -> bool {
    row.filled().map(|cell| fold(cell)).any(|cell| {
        let ideographs = cell.chars().filter(|found| ('一'..='鿿').contains(found));
        cell.contains(':')
            || cell.chars().filter(char::is_ascii_digit).count() >= 4
            || cell.split(' ').count() > 3
            || ideographs.count() > 5
    })
}

/// As "Team A", "Red team" and "红队" do.
pub fn names_a_team(cell: &str) -> bool {
    let cell = fold(cell);
    cell.split(' ').any(|word| word == "team") || cell.ends_with(['队', '隊', '组', '組'])
}

/// There are several, and each says that it is a team or is a colour.
pub fn are_teams<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let cells = Vec::from_iter(cells);
    cells.len() > 1 && (cells.iter()).all(|cell| names_a_team(cell) || is_one_of(COLOURS, cell))
}
