//! Rules to and from their layout, which has the times in binary-coded decimal.

use rust_hdl::prelude::*;

use super::layout;
use crate::quiz::bcd_counter::Bcd;
use crate::spec::rules::Rules;

pub fn from_bcd(seconds: Bcd) -> u8 {
    seconds.tens.to_u8() * 10 + seconds.ones.to_u8()
}

/// A time over 99 becomes digits that the board refuses.
fn to_bcd(seconds: u8) -> Bcd {
    if seconds > 99 {
        let (ones, tens) = (Bits::mask(), Bits::mask());
        Bcd { ones, tens }
    } else {
        Bcd::new(seconds)
    }
}

impl From<Rules> for layout::Rules {
    fn from(rules: Rules) -> Self {
        Self {
            early: rules.early,
            teams: rules.teams,
            contest: rules.contest,
            buzz: to_bcd(rules.buzz),
            answer: to_bcd(rules.answer),
            rebound: to_bcd(rules.rebound),
            bonus: to_bcd(rules.bonus),
            warning: to_bcd(rules.warning),
        }
    }
}

impl From<layout::Rules> for Rules {
    fn from(rules: layout::Rules) -> Self {
        Self {
            early: rules.early,
            teams: rules.teams,
            contest: rules.contest,
            buzz: from_bcd(rules.buzz),
            answer: from_bcd(rules.answer),
            rebound: from_bcd(rules.rebound),
            bonus: from_bcd(rules.bonus),
            warning: from_bcd(rules.warning),
        }
    }
}
