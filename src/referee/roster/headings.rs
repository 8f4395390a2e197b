//! The words that head a roster's columns.

use parlor_support::text::fold;

// Folded, and with nothing but their letters. Where several match, the earliest counts.
pub const NAME: &str = "playername fullname studentname name names player players member members \
                        teammembers contestant contestants participant student students \
                        选手姓名 队员姓名 姓名 名字 选手 队员 成员 選手 隊員";
/// A cell under one of these may hold a whole team.
pub const PLURAL: &str = "names players members teammembers contestants students 队员 成员 隊員";
pub const CAPTAIN: &str = "captain 队长 隊長";
pub const RESERVE: &str =
    "substitute substitutes sub subs reserve reserves alternate bench 替补 替補";
pub const TEAM: &str =
    "teamname team teams side 队名 队伍名称 队伍 团队 代表队 小组 组别 队 隊名 隊伍";
/// It stands for the team, or tells apart two teams of one name.
pub const SCHOOL: &str = "school schoolname college university club class 学校 单位 班级 學校 班級";
pub const SEAT: &str = "seat seatno seatnumber buzzer 座位 座位号 座号 席位 台号 座位號 座號";
pub const FIRST_NAME: &str = "firstname givenname forename first";
pub const LAST_NAME: &str = "lastname surname familyname last";

/// As "Team A", "Red team" and "红队" do.
pub fn names_a_team(cell: &str) -> bool {
    let cell = fold(cell);
    cell.split(' ').any(|word| word == "team") || cell.ends_with(['队', '隊', '组', '組'])
}
