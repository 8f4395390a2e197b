//! A warrior, and what its kind gives it.

use std::fmt;
use std::ops::Not;

use serde::Serialize;

use super::case::Case;
use super::kind::Kind;
use super::weapons::Weapons;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Red,
    Blue,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub fn name(self) -> &'static str {
        ["red", "blue"][self as usize]
    }

    /// The next place towards the enemy. Beyond the enemy's headquarters it is off the road.
    pub fn ahead_of(self, place: usize) -> usize {
        [place + 1, place.wrapping_sub(1)][self as usize]
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        [Self::Blue, Self::Red][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Name {
    pub side: Side,
    pub kind: Kind,
    pub number: u32,
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "{} {} {}",
            self.side.name(),
            self.kind.name(),
            self.number
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Warrior {
    #[serde(flatten)]
    pub name: Name,
    pub health: i32,
    pub force: i32,
    pub weapons: Weapons,
    /// A dragon's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub morale: Option<f64>,
    /// A lion's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loyalty: Option<i32>,
}

impl Warrior {
    /// `left` is what its headquarters has after paying for it.
    pub fn new(name: Name, case: &Case, left: i32) -> Self {
        let (health, force) = (
            case.healths[name.kind as usize],
            case.forces[name.kind as usize],
        );
        Self {
            name,
            health,
            force,
            weapons: arming(name, force),
            morale: (name.kind == Kind::Dragon).then(|| f64::from(left) / f64::from(health)),
            loyalty: (name.kind == Kind::Lion).then_some(left),
        }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    /// Whether it applied. `steps` counts the one just taken.
    pub fn melting(&mut self, steps: usize) -> bool {
        let applies = self.name.kind == Kind::Iceman && steps.is_multiple_of(2);
        if applies {
            self.health = (self.health - 9).max(1);
            self.force += 20;
        }
        applies
    }

    pub fn attack(&self) -> i32 {
        self.force + self.weapons.sword
    }

    /// `None` for a ninja.
    pub fn striking_back(&self) -> Option<i32> {
        (self.name.kind != Kind::Ninja).then_some(self.force / 2 + self.weapons.sword)
    }

    /// Whether it applied. Solutions step a double, and exact fifths would yell at other times.
    pub fn morale(&mut self, won: bool) -> bool {
        let step = if won { 0.2 } else { -0.2 };
        self.morale.as_mut().map(|morale| *morale += step).is_some()
    }

    /// Whether it applied.
    pub fn loyalty(&mut self, won: bool, loss: i32) -> bool {
        let loyalty = self.loyalty.as_mut().filter(|_| !won);
        loyalty.map(|loyalty| *loyalty -= loss).is_some()
    }
}

fn arming(name: Name, force: i32) -> Weapons {
    let count = match name.kind {
        Kind::Ninja => 2,
        Kind::Dragon | Kind::Iceman => 1,
        Kind::Lion | Kind::Wolf => 0,
    };
    let mut weapons = Weapons::default();
    (0..count).for_each(|extra| weapons.issue(name.number + extra, force));
    weapons
}
