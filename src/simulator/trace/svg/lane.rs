//! The rows of a timing diagram, and their history in bounded memory.

use parlor_hdl::spec::panel::{Button, OptionSwitch, SEATS, SWITCHES};
use parlor_hdl::spec::time::Cycles;

use crate::trace::InnerSignal;
use crate::trace::timeline::Moment;
use crate::trace::value::{Reader, Value, inner_signal_reader, is_pressed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Seat,
    State,
    /// An inner signal that is not a state. It is drawn only in the race.
    Detail,
    Lamps,
    /// The display and the speaker, which are far slower than a race.
    Room,
}

pub struct Lane {
    pub label: String,
    pub role: Role,
    pub read: Reader,
    /// A state machine's names, for the legend.
    pub states: &'static [&'static str],
}

/// The seats whose wired button or stand-in switch is closed.
pub fn closed_seats(moment: &Moment) -> u8 {
    moment.inputs.seats | (moment.inputs.switches & stand_ins(moment)) as u8
}

/// The switches that stand in for seats. For the Nim judge they are heaps instead.
fn stand_ins(moment: &Moment) -> u32 {
    match moment.inputs.switches >> OptionSwitch::NimJudge as u32 & 1 {
        0 => (1 << SEATS) - 1,
        _ => 0,
    }
}

/// Every lane that a diagram could have, from top to bottom.
pub fn lanes(inner_signals: &'static [InnerSignal]) -> Vec<Lane> {
    let host = |label: &str, closed: fn(&Moment) -> bool| {
        lane(label, Role::Host, move |now| Value::wire(closed(now)))
    };
    let mut lanes = vec![
        lane("switches", Role::Host, |now| {
            Value::bus(now.inputs.switches & !stand_ins(now), SWITCHES)
        }),
        host("reset", |now| now.inputs.reset),
        host("up", |now| is_pressed(now, Button::Up)),
        host("down", |now| is_pressed(now, Button::Down)),
        host("clear", |now| {
            now.inputs.clear || is_pressed(now, Button::Clear)
        }),
        host("start", |now| {
            now.inputs.start || is_pressed(now, Button::Start)
        }),
        host("rebound", |now| is_pressed(now, Button::Rebound)),
    ];
    lanes.extend((0..SEATS).map(|seat| {
        lane(&format!("S{seat}"), Role::Seat, move |now| {
            Value::wire(closed_seats(now) >> seat & 1 == 1)
        })
    }));
    // The round's state machine comes first. The others would crowd the picture, and the VCD has them.
    let round = inner_signals
        .iter()
        .position(|inner_signal| !inner_signal.states.is_empty());
    let drawn = inner_signals
        .iter()
        .enumerate()
        .filter(|&(index, inner_signal)| inner_signal.states.is_empty() || Some(index) == round);
    lanes.extend(drawn.map(|(index, inner_signal)| Lane {
        label: match (inner_signal.states, inner_signal.width) {
            ([], 2..) => format!("{} (hex)", inner_signal.name.replace('_', " ")),
            ([], _) => inner_signal.name.replace('_', " "),
            _ => format!(
                "{} {}",
                inner_signal.group,
                inner_signal.name.replace('_', " ")
            ),
        },
        role: match inner_signal.states {
            [] => Role::Detail,
            _ => Role::State,
        },
        read: inner_signal_reader(index, inner_signal),
        states: inner_signal.states,
    }));
    lanes.extend([
        lane("lamps", Role::Lamps, |now| Value::Seats(now.outputs.lamps)),
        lane("display", Role::Room, |now| Value::Display(now.display)),
        lane("speaker", Role::Room, |now| Value::Sound(now.sound)),
    ]);
    lanes
}

fn lane(label: &str, role: Role, read: impl Fn(&Moment) -> Value + Send + 'static) -> Lane {
    Lane {
        label: label.to_owned(),
        role,
        read: Box::new(read),
        states: &[],
    }
}

/// A stretch of a lane, which lasts until the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub from: Cycles,
    /// None where the changes come too fast to draw.
    pub value: Option<Value>,
}

/// A lane's spans. No two in a row are shorter than the grain, which bounds their number.
pub struct History {
    grain: Cycles,
    pub spans: Vec<Span>,
}

impl History {
    pub fn new(grain: Cycles) -> Self {
        Self {
            grain,
            spans: Vec::new(),
        }
    }

    pub fn add(&mut self, at: Cycles, value: Value) {
        let value = Some(value);
        if self.spans.last().is_some_and(|last| last.value == value) {
            return;
        }
        if let [.., earlier, last] = &mut self.spans[..]
            && at - last.from < self.grain
            && (earlier.value.is_none() || last.from - earlier.from < self.grain)
        {
            earlier.value = None;
            self.spans.pop();
        }
        self.spans.push(Span { from: at, value });
    }
}
