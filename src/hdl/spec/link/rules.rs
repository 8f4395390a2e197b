//! Rules as six bytes: the choices, then five times in binary-coded decimal.

use crate::spec::rules::{Early, Rules, Teams};

pub fn from_bcd(byte: u8) -> u8 {
    (byte >> 4) * 10 + (byte & 15)
}

/// A time over 99 becomes a byte that the board refuses.
fn to_bcd(seconds: u8) -> u8 {
    if seconds > 99 {
        0xff
    } else {
        seconds / 10 * 16 + seconds % 10
    }
}

pub fn encode(rules: Rules) -> [u8; 6] {
    [
        rules.early as u8 | (rules.teams as u8) << 2 | u8::from(rules.contest) << 4,
        to_bcd(rules.buzz),
        to_bcd(rules.answer),
        to_bcd(rules.rebound),
        to_bcd(rules.bonus),
        to_bcd(rules.warning),
    ]
}

pub fn decode([choices, times @ ..]: [u8; 6]) -> Option<Rules> {
    let [buzz, answer, rebound, bonus, warning] = times.map(from_bcd);
    let early = [Early::Ignored, Early::Foul, Early::Lockout, Early::Legal];
    let teams = [Teams::Singles, Teams::TwoOfFour, Teams::FourOfTwo];
    Some(Rules {
        early: early[usize::from(choices & 3)],
        teams: *teams.get(usize::from(choices >> 2 & 3))?,
        contest: choices & 0x10 != 0,
        buzz,
        answer,
        rebound,
        bonus,
        warning,
    })
}
