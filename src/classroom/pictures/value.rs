//! What a net holds part way through a process, and the register that such a value describes.

use super::sheet::{Bus, Pin, Sheet, fixed, value_of};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Plain(Bus),
    /// With an arm for each value of the bus. It stays apart from the sheet until it is read, since a
    /// register's own pins may yet take its place.
    Choice(Bus, Vec<Self>),
}

impl Value {
    pub fn wired(&self, sheet: &mut Sheet) -> Bus {
        match self {
            Self::Plain(bus) => bus.clone(),
            Self::Choice(select, arms) => {
                let arms = arms.iter().map(|arm| arm.wired(sheet)).collect();
                sheet.mux(select.clone(), arms)
            }
        }
    }

    /// The inputs of a register whose output is `held` and whose next value this is.
    pub fn register_pins(&self, sheet: &mut Sheet, held: &Bus) -> Vec<Pin> {
        let (clear, rest) = self.without_clear(sheet);
        let (enable, data) = rest.without_hold(sheet, held);
        let data = data.map_or(held.clone(), |it| it.wired(sheet));
        let controls = [("EN", enable), ("CLR", clear)].into_iter();
        let controls = controls.filter(|(_, bus)| value_of(bus).is_none());
        let controls = controls.map(|(name, bus)| sheet.pin(name, bus));
        [Pin::new("D", data)].into_iter().chain(controls).collect()
    }

    fn is_zero(&self) -> bool {
        matches!(self, Self::Plain(bus) if value_of(bus) == Some(0))
    }

    /// When it is zero whatever else holds, and what it is otherwise.
    fn without_clear(&self, sheet: &mut Sheet) -> (Bus, &Self) {
        let (when, rest) = match self {
            Self::Choice(select, arms) => match &arms[..] {
                [rest, zero] if zero.is_zero() => (select.clone(), rest),
                [zero, rest] if zero.is_zero() => (sheet.not(select.clone()), rest),
                _ => return (fixed(0, 1), self),
            },
            Self::Plain(_) => return (fixed(0, 1), self),
        };
        let (also, rest) = rest.without_clear(sheet);
        (sheet.gate('|', when, also), rest)
    }

    /// When it is other than `held`, and what it is then.
    fn without_hold(&self, sheet: &mut Sheet, held: &Bus) -> (Bus, Option<Self>) {
        match self {
            Self::Plain(bus) if bus == held => (fixed(0, 1), None),
            Self::Choice(select, arms) if arms.len() == 2 => {
                let (if_low, low) = arms[0].without_hold(sheet, held);
                let (if_high, high) = arms[1].without_hold(sheet, held);
                let data = match (low, high) {
                    (Some(low), Some(high)) => Some(Self::Choice(select.clone(), vec![low, high])),
                    (low, high) => low.or(high),
                };
                (sheet.mux(select.clone(), vec![if_low, if_high]), data)
            }
            _ => (fixed(1, 1), Some(self.clone())),
        }
    }
}
