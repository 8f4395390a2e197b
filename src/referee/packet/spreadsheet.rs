//! A packet as a table: a question and its answer on each row.

use super::{Bonus, Packet, PacketError, PacketFault, Part, Place, Tossup, check_pair};
use crate::table::{self, Row, columns_headed, is_one_of};

const QUESTION: &str = "question questions questiontext tossup clue q 题目 问题 题干 題目 問題";
const ANSWER: &str = "answer answers answerline correctanswer response a 答案 正确答案 正確答案";
const KIND: &str = "type kind 类型 類型";
const TOSSUP: &str = "tossup tu t 抢答题 搶答題";
const LEADIN: &str = "leadin 导语 導語";
const BONUS: &str = "bonus part bonuspart b 奖励题 獎勵題";

struct Columns {
    question: usize,
    answer: usize,
    kind: Option<usize>,
    width: usize,
}

pub fn read(text: &str) -> Result<Packet, PacketError> {
    // Questions are full of commas, so only a header or a tab can tell the separator.
    let tables = table::SEPARATORS.map(|separator| table::split(text, separator));
    let headed = tables.iter().find_map(|rows| {
        let (place, columns) = rows
            .iter()
            .enumerate()
            .find_map(|(place, row)| Some((place, header(row)?)))?;
        Some((&rows[place + 1..], columns))
    });
    let (rows, mut columns) = match headed {
        Some(found) => found,
        None => unheaded(&tables)?,
    };
    // A column of that name may as well hold subjects.
    columns.kind = (columns.kind).filter(|&kind| {
        rows.iter().any(|row| {
            [TOSSUP, LEADIN, BONUS]
                .iter()
                .any(|it| is_one_of(it, row.cell(kind)))
        })
    });

    let (mut packet, mut in_bonus) = (Packet::default(), false);
    for row in rows.iter().filter(|row| header(row).is_none()) {
        add(&mut packet, &mut in_bonus, row, &columns)
            .map_err(|fault| fault.at(Place::Line(row.line)))?;
    }
    Ok(packet)
}

fn header(row: &Row) -> Option<Columns> {
    let column = |headings: &str| columns_headed(&row.cells, headings).first().copied();
    // "Question 1, Answer 1" is a row of a packet.
    let has_digit = |&column: &usize| row.cell(column).contains(char::is_numeric);
    Some(Columns {
        question: column(QUESTION).filter(|it| !has_digit(it))?,
        answer: column(ANSWER).filter(|it| !has_digit(it))?,
        kind: column(KIND),
        width: row.cells.len(),
    })
}

/// Two cells on every row, perhaps after a number.
fn unheaded(tables: &[Vec<Row>]) -> Result<(&[Row], Columns), PacketError> {
    let mut furthest = None;
    for rows in tables.iter().rev() {
        let first = usize::from(
            rows.iter()
                .all(|row| row.number(0).is_some() && row.filled().count() > 2),
        );
        let misfit = rows.iter().find(|row| row.filled().count() != first + 2);
        if misfit.is_none() {
            let (question, answer) = (first, first + 1);
            return Ok((
                rows,
                Columns {
                    question,
                    answer,
                    kind: None,
                    width: first + 2,
                },
            ));
        }
        furthest = furthest.max(misfit.map(|row| row.line));
    }
    Err(PacketFault::UnclearPacket.at(Place::Line(furthest.unwrap_or(1))))
}

/// A bonus begins at a lead-in, or at a part that follows a toss-up.
fn add(
    packet: &mut Packet,
    in_bonus: &mut bool,
    row: &Row,
    columns: &Columns,
) -> Result<(), PacketFault> {
    if row
        .cells
        .iter()
        .skip(columns.width)
        .any(|cell| !cell.is_empty())
    {
        return Err(PacketFault::UnclearPacket);
    }
    let (question, answer) = (row.cell(columns.question), row.cell(columns.answer));
    let kind = columns.kind.map_or("", |kind| row.cell(kind));
    let is_leadin = is_one_of(LEADIN, kind);
    if !is_leadin {
        check_pair(question, answer)?;
    }
    if kind.is_empty() || is_one_of(TOSSUP, kind) {
        packet.tossups.push(Tossup::new(question, answer));
        *in_bonus = false;
        return Ok(());
    }
    if !is_leadin && !is_one_of(BONUS, kind) {
        return Err(PacketFault::BadKind);
    }
    let continued = packet.bonuses.pop_if(|_| *in_bonus && !is_leadin);
    let mut bonus: Bonus = continued.unwrap_or_default();
    match is_leadin {
        true => question.clone_into(&mut bonus.leadin),
        false => bonus.parts.push(Part {
            question: question.to_owned(),
            answer: answer.to_owned(),
            value: None,
        }),
    }
    packet.bonuses.push(bonus);
    *in_bonus = true;
    Ok(())
}
