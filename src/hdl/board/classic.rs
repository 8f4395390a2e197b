//! Where the ports of the [`ClassicBuzzer`](crate::ClassicBuzzer) go on a board: on what the board
//! has, and then on its free pins.

use std::collections::VecDeque;

use anyhow::{Context, Result, ensure};
use parlor_kit::Board;
use parlor_kit::board::{Kind, Pin};
use parlor_kit::pins::{self, Pinout, Placement};

use crate::spec::panel::{DIGITS, SEATS};

const FEWEST_SEATS: usize = 2;
const SEGMENTS: usize = 8;
/// It never shows anything, so it has a pin only if one is left.
const BLANK_DIGIT: usize = 2;
/// Each of the host's controls, and the labels of the buttons that suit it, the best first.
const CONTROLS: [(&str, &[&str]); 4] = [
    ("start", &["start", "centre"]),
    ("clear", &["clear", "left"]),
    ("up", &["up"]),
    ("down", &["down"]),
];
/// The buzzer resets itself at power-up, so it can do without.
const RESET_LABELS: &[&str] = &["reset", "right"];

pub struct Wiring {
    pub seats: usize,
    /// Under the names of the buzzer's ports.
    pub pinout: Pinout,
}

impl Wiring {
    /// For that many `seats`, or else for as many as there are pins for.
    pub fn on(board: &Board, seats: Option<usize>) -> Result<Self> {
        let mut fitting = (FEWEST_SEATS..=SEATS).rev();
        let most = fitting.find_map(|seats| Self::with_seats(board, seats));
        let most = most.with_context(|| format!("the {board} has too few pins for a buzzer"))?;
        let seats = seats.unwrap_or(most.seats);
        ensure!(
            seats <= most.seats,
            "the {board} has pins for {} seats at most",
            most.seats
        );
        Self::with_seats(board, seats).with_context(|| format!("{seats} seats do not fit"))
    }

    fn with_seats(board: &Board, seats: usize) -> Option<Self> {
        let mut stock = Stock::of(board);
        stock.take_own("clock", 1, &[Kind::Clock])?;
        let labelled = CONTROLS.map(|(port, labels)| stock.take_labelled(port, labels));
        stock.take_labelled("reset", RESET_LABELS);
        // Buttons that come in fewer than a whole set of seats are the host's.
        if stock
            .take_set("seats", seats, SEATS, &[Kind::Button, Kind::Switch])
            .is_none()
        {
            stock.take_free("seats", seats, 0..seats, Use::Contact)?;
        }
        for ((port, _), taken) in CONTROLS.into_iter().zip(labelled) {
            let own = taken.or_else(|| stock.take_own(port, 1, &[Kind::Button]));
            own.or_else(|| stock.take_free(port, 1, [0], Use::Contact))?;
        }
        let lamps = stock.take_own("lamps", seats, &[Kind::Led]);
        lamps.or_else(|| stock.take_free("lamps", seats, 0..seats, Use::Anode))?;
        let speaker = stock.take_own("speaker", 1, &[Kind::Speaker]);
        speaker.or_else(|| stock.take_free("speaker", 1, [0], Use::Speaker))?;
        if stock.take_own("digits", DIGITS, &[Kind::Digits]).is_some() {
            stock.take_own("segments", SEGMENTS, &[Kind::Segments])?;
        } else {
            let has_spare = stock.free.len() >= DIGITS + SEGMENTS;
            let digits = (0..DIGITS).filter(|&digit| has_spare || digit != BLANK_DIGIT);
            stock.take_free("digits", DIGITS, digits, Use::Cathode)?;
            stock.take_free("segments", SEGMENTS, 0..SEGMENTS, Use::Anode)?;
        }
        let pinout = Pinout {
            pins: stock.placed,
            ..Pinout::default()
        };
        Some(Self { seats, pinout })
    }
}

/// What the user is to wire to a free pin.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Contact,
    Anode,
    Cathode,
    Speaker,
}

impl Use {
    fn advice(self) -> &'static str {
        match self {
            Self::Contact => "a button to ground",
            Self::Anode => "an anode, through 1.5 kΩ",
            Self::Cathode => "the digit's common cathode",
            Self::Speaker => "a passive piezo to ground, through 1 kΩ",
        }
    }
}

/// The pins that have not been given out yet. Each `take` gives out all that it is asked for, or none.
struct Stock<'a> {
    board: &'a Board,
    own: Vec<Pin<'a>>,
    free: VecDeque<&'a str>,
    placed: Vec<Placement>,
}

impl<'a> Stock<'a> {
    fn of(board: &'a Board) -> Self {
        Self {
            board,
            own: board.pins().collect(),
            free: board.free_balls().collect(),
            placed: Vec::new(),
        }
    }

    fn take_own(&mut self, port: &str, width: usize, kinds: &[Kind]) -> Option<()> {
        self.take_set(port, width, 1, kinds)
    }

    /// From resources that have at least `least` pins, of the first of `kinds` that has enough.
    fn take_set(&mut self, port: &str, width: usize, least: usize, kinds: &[Kind]) -> Option<()> {
        kinds.iter().find_map(|&kind| {
            let fits =
                |pin: &Pin<'_>| pin.resource.kind == kind && pin.resource.balls.len() >= least;
            self.take(port, width, fits)
        })
    }

    fn take_labelled(&mut self, port: &str, labels: &[&str]) -> Option<()> {
        labels.iter().find_map(|&label| {
            self.take(port, 1, |pin| {
                pin.resource.kind == Kind::Button && pin.label() == Some(label)
            })
        })
    }

    fn take(&mut self, port: &str, width: usize, fits: impl Fn(&Pin<'_>) -> bool) -> Option<()> {
        let fitting = Vec::from_iter(self.own.iter().copied().filter(fits));
        for (bit, &pin) in fitting.get(..width)?.iter().enumerate() {
            self.own.retain(|other| other.ball != pin.ball);
            self.placed.push(Placement {
                signal: pins::signal(port, width, bit),
                ..Placement::of(pin, self.board)
            });
        }
        Some(())
    }

    fn take_free(
        &mut self,
        port: &str,
        width: usize,
        bits: impl IntoIterator<Item = usize>,
        usage: Use,
    ) -> Option<()> {
        let bits = Vec::from_iter(bits);
        self.free.get(bits.len() - 1)?;
        for (ball, bit) in self.free.drain(..bits.len()).zip(bits) {
            let pin = Placement::on_connector(ball, self.board);
            self.placed.push(Placement {
                signal: pins::signal(port, width, bit),
                pull_up: (usage == Use::Contact).then_some(true),
                is_low: matches!(usage, Use::Contact | Use::Cathode),
                note: format!("{}: wire to {}", pin.note, usage.advice()),
                ..pin
            });
        }
        Some(())
    }
}
