//! Events as the judge's lines. `format!` would take several times as long as the war itself.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Serialize;

use super::case::Case;
use super::event::{Event, EventSink, Time};
use super::kind::Kind;
use super::war::War;
use super::warrior::{Name, Side};
use super::weapons::Weapons;

/// Half of a pipe, so that the reader drains one batch while we make the next.
const BATCH_BYTES: usize = 32 << 10;

/// Where a morale that lies exactly between two hundredths goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ties {
    Up,
    ToEven,
}

impl Ties {
    pub(super) fn other(self) -> Self {
        match self {
            Self::Up => Self::ToEven,
            Self::ToEven => Self::Up,
        }
    }

    /// Rust rounds the double's exact value, ties to even. The only exact ties are odd eighths.
    pub(super) fn round(self, morale: f64) -> String {
        let goes_up = self == Self::Up && morale * 8.0 % 2.0 == 1.0;
        format!("{:.2}", if goes_up { morale.next_up() } else { morale })
    }
}

/// A short text. Copying all `N` bytes and dropping the spare ones beats a copy of any length.
#[derive(Clone, Copy)]
struct Piece<const N: usize> {
    bytes: [u8; N],
    length: u8,
}

impl<const N: usize> Piece<N> {
    fn new(text: &str) -> Self {
        let mut bytes = [0; N];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        let length = text.len() as u8;
        Self { bytes, length }
    }
}

pub struct Printer {
    pub(super) text: Vec<u8>,
    ties: Ties,
    /// The time, and a space.
    stamp: [u8; 7],
    /// By side and kind, with a space after each word.
    titles: [[Piece<16>; 5]; 2],
    numbers: Box<[Piece<4>; 1000]>,
}

impl Printer {
    pub fn new(ties: Ties) -> Self {
        let title =
            |side: Side, kind: Kind| Piece::new(&format!("{} {} ", side.name(), kind.name()));
        Self {
            text: Vec::new(),
            ties,
            stamp: [0; 7],
            titles: Side::BOTH.map(|side| Kind::ALL.map(|kind| title(side, kind))),
            numbers: Box::new(std::array::from_fn(|number| {
                Piece::new(&number.to_string())
            })),
        }
    }

    /// Prints cases under their numbers, holding only a batch of lines at a time.
    pub fn print(
        mut self,
        cases: impl IntoIterator<Item = (usize, Case)>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        for (number, case) in cases {
            self.words(&heading(number));
            let mut war = War::new(case);
            while let Some(time) = war.next_time() {
                self.set_time(time);
                war.step(&mut self);
                if self.text.len() >= BATCH_BYTES {
                    out.write_all(&self.text)?;
                    self.text.clear();
                }
            }
        }
        out.write_all(&self.text)
    }

    /// One event's lines, apart from any others.
    pub(super) fn lines_of(&mut self, time: Time, place: usize, event: Event) -> Cow<'_, str> {
        self.text.clear();
        self.set_time(time);
        self.emit(place, event);
        String::from_utf8_lossy(&self.text)
    }

    pub(super) fn set_time(&mut self, time: Time) {
        let ([a, b, c], [_, d, e]) = (three_digits(time.hour()), three_digits(time.minute()));
        self.stamp = [a, b, c, b':', d, e, b' '];
    }

    #[inline(always)]
    fn words(&mut self, words: &str) -> &mut Self {
        self.text.extend_from_slice(words.as_bytes());
        self
    }

    #[inline(always)]
    fn piece<const N: usize>(&mut self, piece: Piece<N>) -> &mut Self {
        let end = self.text.len() + usize::from(piece.length);
        self.text.extend_from_slice(&piece.bytes);
        self.text.truncate(end);
        self
    }

    /// No line has a negative number.
    #[inline(always)]
    fn number(&mut self, number: i32) -> &mut Self {
        match self.numbers.get(number as usize) {
            Some(&piece) => self.piece(piece),
            None => self.long_number(number),
        }
    }

    fn long_number(&mut self, number: i32) -> &mut Self {
        self.number(number / 1000)
            .text
            .extend(three_digits(number as u32));
        self
    }

    #[inline(always)]
    fn begin(&mut self) -> &mut Self {
        self.text.extend_from_slice(&self.stamp);
        self
    }

    #[inline(always)]
    fn name(&mut self, name: Name) -> &mut Self {
        let title = self.titles[name.side as usize][name.kind as usize];
        self.piece(title).number(name.number as i32)
    }

    #[inline(always)]
    fn about(&mut self, warrior: Name, words: &str) -> &mut Self {
        self.begin().name(warrior).words(words)
    }

    #[inline(always)]
    fn city(&mut self, place: usize) -> &mut Self {
        self.words(" in city ").number(place as i32)
    }

    #[inline(always)]
    fn strength(&mut self, health: i32, force: i32) -> &mut Self {
        self.words(" with ").number(health);
        self.words(" elements and force ").number(force)
    }

    #[inline(always)]
    fn weapons(&mut self, weapons: Weapons) -> &mut Self {
        if weapons == Weapons::default() {
            return self.words("no weapon");
        }
        if weapons.arrow > 0 {
            self.words("arrow(").number(weapons.arrow).words("),");
        }
        if weapons.bomb {
            self.words("bomb,");
        }
        if weapons.sword > 0 {
            self.words("sword(").number(weapons.sword).words("),");
        }
        self.text.pop();
        self
    }

    fn rounding(&mut self, morale: f64) -> &mut Self {
        self.words(&self.ties.round(morale))
    }
}

impl EventSink for Printer {
    #[inline(always)]
    fn emit(&mut self, place: usize, event: Event) {
        use Event::*;

        match event {
            Born { warrior } => {
                self.about(warrior.name, " born");
                match (warrior.morale, warrior.loyalty) {
                    (Some(morale), _) => self.words("\nIts morale is ").rounding(morale),
                    (_, Some(loyalty)) => self.words("\nIts loyalty is ").number(loyalty),
                    _ => self,
                }
            }
            RanAway { warrior } => self.about(warrior, " ran away"),
            Marched {
                warrior,
                health,
                force,
            } => {
                self.about(warrior, " marched to city ")
                    .number(place as i32);
                self.strength(health, force)
            }
            Reached {
                warrior,
                health,
                force,
            } => {
                self.about(warrior, " reached ")
                    .words((!warrior.side).name());
                self.words(" headquarter").strength(health, force)
            }
            Taken { side } => self
                .begin()
                .words(side.name())
                .words(" headquarter was taken"),
            Collected { warrior, elements } | Earned { warrior, elements } => {
                self.about(warrior, " earned ").number(elements);
                self.words(" elements for his headquarter")
            }
            Shot {
                warrior,
                enemy,
                killed,
            } => match killed {
                true => self.about(warrior, " shot and killed ").name(enemy),
                false => self.about(warrior, " shot"),
            },
            Bombed { warrior, enemy } => {
                self.about(warrior, " used a bomb and killed ").name(enemy)
            }
            Attacked {
                warrior,
                enemy,
                health,
                force,
            } => {
                self.about(warrior, " attacked ").name(enemy);
                self.city(place).strength(health, force)
            }
            FoughtBack { warrior, enemy } => {
                self.about(warrior, " fought back against ");
                self.name(enemy).city(place)
            }
            Killed { warrior } => self.about(warrior, " was killed").city(place),
            Yelled { warrior } => self.about(warrior, " yelled").city(place),
            FlagRaised { side } => self
                .begin()
                .words(side.name())
                .words(" flag raised")
                .city(place),
            Stock { side, elements } => {
                self.begin().number(elements).words(" elements in ");
                self.words(side.name()).words(" headquarter")
            }
            Armed { warrior, weapons } => self.about(warrior, " has ").weapons(weapons),
            Changed { .. } => return,
        }
        .words("\n");
    }
}

pub fn heading(case: usize) -> String {
    format!("Case {case}:\n")
}

fn three_digits(number: u32) -> [u8; 3] {
    [100, 10, 1].map(|unit| b'0' + (number / unit % 10) as u8)
}
