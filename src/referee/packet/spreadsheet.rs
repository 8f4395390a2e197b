//! A packet as a table: a question and its answer on each row.

use super::columns::{Table, keyword};
use super::error::{PacketError, PacketFault, Place};
use super::options::spell_out;
use super::questions::{Bonus, MOST_PARTS, MOST_QUESTIONS, Packet, Part, Tossup, check_pair};
use crate::table::{Row, Rows};

const TOSSUP: &str = "tossup tu t 抢答题 搶答題";
const LEADIN: &str = "leadin 导语 導語";
const BONUS: &str = "bonus part bonuspart b 奖励题 獎勵題";
/// For each toss-up a lead-in, its parts, and a row of headings.
const MOST_ROWS: usize = MOST_QUESTIONS * (3 + MOST_PARTS);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Tossup,
    Leadin,
    Part,
}

pub fn read(text: &str, table: &Table) -> Result<Packet, PacketError> {
    let (question, answer, has_header) = table.settled()?;
    let rows = body(text, table, has_header)?;
    // A column of that name may as well hold subjects.
    let names_kinds = |&column: &usize| rows.iter().any(|row| kind(row.cell(column)).is_some());
    let kinds = table.kind.filter(names_kinds);

    let (mut packet, mut in_bonus) = (Packet::default(), false);
    for row in &rows {
        let at_row = |fault: PacketFault| fault.at(Place::Line(row.line));
        let kind = match kinds.map_or("", |column| row.cell(column)) {
            "" => Kind::Tossup,
            cell => kind(cell).ok_or(at_row(PacketFault::BadKind))?,
        };
        let options = Vec::from_iter(table.options.iter().map(|&column| row.cell(column)));
        let (question, answer) =
            spell_out(row.cell(question), row.cell(answer), &options).map_err(at_row)?;
        if kind != Kind::Leadin {
            check_pair(&question, &answer).map_err(at_row)?;
        }
        // A bonus begins at a lead-in, or at a part that follows a toss-up.
        match kind {
            Kind::Tossup => packet.tossups.push(Tossup::new(&question, &answer)),
            Kind::Leadin => packet.bonuses.push(Bonus {
                leadin: question,
                parts: Vec::new(),
            }),
            Kind::Part => {
                let mut bonus = packet.bonuses.pop_if(|_| in_bonus).unwrap_or_default();
                bonus.parts.push(Part {
                    question,
                    answer,
                    value: None,
                });
                packet.bonuses.push(bonus);
            }
        }
        in_bonus = kind != Kind::Tossup;
    }
    packet.check().map(|()| packet)
}

/// The rows of questions. Joined files repeat the headings, which must keep their order.
fn body(text: &str, table: &Table, has_header: bool) -> Result<Vec<Row>, PacketError> {
    let (first, mut rows) = (&table.columns.cells, Vec::new());
    let is_same = |(cell, heading): (&String, &String)| cell.eq_ignore_ascii_case(heading);
    let is_heading = |cell: &String| first.iter().any(|heading| is_same((cell, heading)));
    for (count, row) in Rows::new(text, table.separator).enumerate() {
        let row = row?;
        let at_row = |fault: PacketFault| Err(fault.at(Place::Line(row.line)));
        if count == MOST_ROWS {
            return Err(PacketFault::TooManyQuestions.overall());
        } else if row.line < table.line {
            continue;
        } else if row.cells.len() > first.len() {
            return at_row(PacketFault::ExtraCells);
        } else if !has_header || row.cells.len() < first.len() || !row.filled().all(is_heading) {
            rows.push(row);
        } else if !row.cells.iter().zip(first).all(is_same) {
            return at_row(PacketFault::UnclearPacket);
        }
    }
    Ok(rows)
}

fn kind(cell: &str) -> Option<Kind> {
    let word = keyword(cell).replace(char::is_numeric, "");
    let kinds = [
        (TOSSUP, Kind::Tossup),
        (LEADIN, Kind::Leadin),
        (BONUS, Kind::Part),
    ];
    let found = kinds
        .into_iter()
        .find(|(words, _)| words.split(' ').any(|it| it == word));
    found.map(|(_, kind)| kind)
}
