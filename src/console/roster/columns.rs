//! Which column holds what: by the header, or else by what is in it.

use std::collections::HashSet;

use parlor_hdl::spec::rules::Teams;
use parlor_support::text::fold;

use super::cells::Row;
use super::error::{Fault, RosterError};

// Headings, folded and with nothing but their letters. Where several match, the earliest counts.
const NAME: &str = "playername fullname studentname name names player players contestant student \
                    选手姓名 队员姓名 姓名 名字 选手 队员 選手 隊員";
const TEAM: &str = "teamname team side 队名 队伍名称 队伍 团队 代表队 小组 组别 队 隊名 隊伍";
const SEAT: &str = "seat seatno seatnumber buzzer 座位 座位号 座号 席位 台号 座位號 座號";
const PART_OF_NAME: &str = "firstname lastname surname";

#[derive(Clone, Copy)]
pub struct Columns {
    pub name: usize,
    pub team: Option<usize>,
    pub seat: Option<usize>,
}

impl Columns {
    /// Leaves only the players in `rows`, one in each.
    pub fn take(rows: &mut Vec<Row>, teams: Teams) -> Result<Self, RosterError> {
        let header =
            (rows.iter().enumerate()).find_map(|(index, row)| Some((index, Self::headed_by(row)?)));
        if let Some((index, columns)) = header {
            // What is above the header is a title. Joined lists repeat the header.
            rows.drain(..=index);
            rows.retain(|row| Self::headed_by(row).is_none());
            return Ok(columns);
        }
        let Some(first) = rows.first() else {
            return Err(Fault::NoNames.overall());
        };
        let unclear = Fault::UnclearColumns.at(first.line);
        let is_headed = |headings: &&str| column_headed(first, headings).is_some();
        if [TEAM, SEAT, PART_OF_NAME].iter().any(is_headed) {
            return Err(unclear);
        }
        if let [only] = &rows[..]
            && only.number(Some(0)).is_none()
            && (teams == Teams::Singles || only.filled().count() > 2)
        {
            *rows = names_across(only);
        }
        Self::guess(rows, teams).ok_or(unclear)
    }

    fn headed_by(row: &Row) -> Option<Self> {
        Some(Self {
            name: column_headed(row, NAME)?,
            team: column_headed(row, TEAM),
            seat: column_headed(row, SEAT),
        })
    }

    /// Leading numbers are seats. Of two other columns, the one that repeats itself has the teams.
    fn guess(rows: &[Row], teams: Teams) -> Option<Self> {
        let cells = |column: usize| rows.iter().map(move |row| row.cell(Some(column)));
        let filled = |column: usize| cells(column).filter(|cell| !cell.is_empty());
        let variety = |column: usize| filled(column).map(fold).collect::<HashSet<_>>().len();
        let mut used: Vec<usize> = (rows.iter())
            .flat_map(|row| (0..row.cells.len()).filter(|&column| !row.cells[column].is_empty()))
            .collect();
        used.sort_unstable();
        used.dedup();
        let is_numbered = |column: usize| rows.iter().all(|row| row.number(Some(column)).is_some());
        let seat = (used.len() > 1 && is_numbered(used[0])).then(|| used.remove(0));
        let (name, team) = match used[..] {
            [name] => (name, None),
            [team, name] if variety(team) < variety(name) && teams != Teams::Singles => {
                (name, Some(team))
            }
            [name, team] if teams != Teams::Singles => (name, Some(team)),
            // Under singles, this could as well be "Lee, Ann".
            _ => return None,
        };
        Some(Self { name, team, seat })
    }
}

fn column_headed(row: &Row, headings: &str) -> Option<usize> {
    let bare = |cell: &String| fold(cell).replace(|found: char| !found.is_alphanumeric(), "");
    let cells: Vec<String> = row.cells.iter().map(bare).collect();
    (headings.split(' ')).find_map(|heading| cells.iter().position(|cell| cell == heading))
}

/// "Ann, Bo, Cy" on one line.
fn names_across(row: &Row) -> Vec<Row> {
    let alone = |name: &String| Row {
        line: row.line,
        cells: vec![name.clone()],
    };
    row.filled().map(alone).collect()
}
