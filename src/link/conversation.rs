//! The host's side of the protocol, with no clock, thread or port of its own.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, anyhow};
use parlor_hdl::spec::link::{Answer, Command, Deframer, Event, Report, State};

use super::{Cursor, Outage, Update};

/// The board pushes its changes, so a poll only finds a lost frame or a lost board.
const POLL: Duration = Duration::from_millis(250);
const RETRY: Duration = Duration::from_millis(100);
const TIMEOUT: Duration = Duration::from_secs(1);
/// An order is not sent this close to its deadline, so that it is not still on its way afterwards.
pub const LONGEST_TRANSIT: Duration = Duration::from_millis(300);
const LONGEST_SILENCE: Duration = Duration::from_secs(2);

/// What the conversation wants done, in order.
#[derive(Debug)]
pub enum Effect {
    Send(Vec<u8>),
    Deliver(Update),
    /// The answer to the order, which is a Nim query. It comes before `Finish`.
    Answer(Answer),
    /// The order is over.
    Finish(Result<State>),
}

struct Order {
    command: Command,
    deadline: Duration,
    /// Given when it is first sent.
    tag: Option<u8>,
    awaits_answer: bool,
    acknowledged: bool,
}

/// What the board's latest state calls for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Board {
    Unknown,
    /// It lacks our session. Its events concern us from number `first` on.
    Unclaimed {
        tag: u8,
        first: u16,
    },
    /// It has events that we lack, from this number on.
    Ahead {
        from: u16,
    },
    InStep,
}

/// Every `now` is the time since some fixed moment before the conversation began.
pub struct Conversation {
    deframer: Deframer,
    board: Board,
    cursor: Option<Cursor>,
    /// An event names no session, so it waits here for a state that vouches for it.
    held: BTreeMap<u16, Event>,
    /// For the next claim.
    session: u32,
    our_tag: u8,
    board_tag: u8,
    order: Option<Order>,
    /// The last `State` or `Down` delivered. Neither is repeated.
    told: Option<Update>,
    last_heard: Duration,
    /// What it means if nothing is heard.
    silence: Outage,
    /// None when something new is to be said at once.
    last_sent: Option<Duration>,
    effects: Vec<Effect>,
}

impl Conversation {
    /// `seed` must be random, so that no two hosts choose the same session.
    pub fn new(resume: Option<Cursor>, seed: u32, silence: Outage) -> Self {
        Self {
            deframer: Deframer::default(),
            board: Board::Unknown,
            cursor: resume,
            held: BTreeMap::new(),
            session: seed.max(1),
            our_tag: seed as u8,
            board_tag: 0,
            order: None,
            told: None,
            last_heard: Duration::ZERO,
            silence,
            last_sent: None,
            effects: Vec::new(),
        }
    }

    /// Takes an order that was given at `given`. The last one must have finished.
    pub fn order(&mut self, command: Command, given: Duration) {
        self.order = Some(Order {
            command,
            deadline: given + TIMEOUT,
            tag: None,
            awaits_answer: matches!(command, Command::Nim(_)),
            acknowledged: false,
        });
        self.last_sent = None;
    }

    pub fn hear(&mut self, bytes: &[u8], now: Duration) {
        for &byte in bytes {
            let message = self.deframer.push(byte);
            if let Some(report) = message.and_then(|message| Report::parse(&message)) {
                self.take_report(report, now);
            }
        }
    }

    pub(super) fn take_report(&mut self, report: Report, now: Duration) {
        self.last_heard = now;
        match report {
            Report::Event(event) => {
                self.held.insert(event.number, event);
                if matches!(self.board, Board::Ahead { .. }) {
                    // A long replay outlasts the retry time, and asking again would rewind it.
                    self.last_sent = self.last_sent.and(Some(now));
                }
            }
            Report::State(state) => self.take_state(state),
            Report::Answer(answer) => {
                if let Some(order) = &mut self.order
                    && order.awaits_answer
                    && order.tag == Some(answer.tag)
                {
                    order.awaits_answer = false;
                    self.effects.push(Effect::Answer(answer));
                }
            }
            Report::OtherBitstream(version) => {
                self.lose_board(Outage::OtherBitstream(version), now)
            }
        }
    }

    /// Whatever answers after this may be another board, or this one powered up anew.
    pub fn lose_board(&mut self, outage: Outage, now: Duration) {
        self.board = Board::Unknown;
        self.held.clear();
        self.last_heard = now;
        self.tell(Update::Down(outage));
    }

    /// Call after each of the other methods, and every few milliseconds.
    pub fn effects(&mut self, now: Duration) -> Vec<Effect> {
        if now >= self.last_heard + LONGEST_SILENCE {
            self.lose_board(self.silence.clone(), now);
        }
        if let Some(order) = self.order.take_if(|order| now >= order.deadline) {
            self.give_up(&order);
        }
        let settled = matches!(self.board, Board::InStep | Board::Unknown) && self.order.is_none();
        let pause = if settled { POLL } else { RETRY };
        if self.last_sent.is_none_or(|sent| now >= sent + pause) {
            self.last_sent = Some(now);
            self.speak(now);
        }
        std::mem::take(&mut self.effects)
    }

    fn speak(&mut self, now: Duration) {
        let frame = match self.board {
            Board::Unknown => None,
            Board::Unclaimed { tag, .. } => {
                let session = self.session;
                Some(Command::Claim { session }.frame(tag))
            }
            Board::Ahead { from } => Some(Command::Replay { from }.frame(0)),
            Board::InStep => self.order_frame(now),
        };
        let frame = frame.unwrap_or_else(|| Command::Ask.frame(0));
        self.effects.push(Effect::Send(frame));
    }

    fn order_frame(&mut self, now: Duration) -> Option<Vec<u8>> {
        let order = self.order.as_ref();
        let order = order.filter(|order| now + LONGEST_TRANSIT <= order.deadline)?;
        let (command, tag) = (order.command, order.tag);
        let tag = tag.unwrap_or_else(|| self.fresh_tag());
        self.order.as_mut()?.tag = Some(tag);
        Some(command.frame(tag))
    }

    /// It differs from the board's, from those we used lately, and from the 0 of power-up.
    fn fresh_tag(&mut self) -> u8 {
        loop {
            self.our_tag = self.our_tag.wrapping_add(1);
            if ![0, self.board_tag].contains(&self.our_tag) {
                return self.our_tag;
            }
        }
    }

    fn take_state(&mut self, state: State) {
        self.board_tag = state.tag;
        let before = self.board;
        match self.cursor {
            Some(cursor) if cursor.session == state.session => self.follow(cursor, state),
            _ if state.session == self.session => {
                let next_event = match before {
                    Board::Unclaimed { first, .. } => first,
                    _ => self.first_event(state),
                };
                let cursor = Cursor {
                    session: self.session,
                    next_event,
                };
                self.session = self.session.wrapping_add(1).max(1);
                self.told = None;
                self.deliver(Update::Restarted { cursor });
                self.follow(cursor, state);
            }
            _ => self.claim(state),
        }
        let idle = self.board == Board::InStep && self.order.is_none();
        if self.board != before && !idle {
            self.last_sent = None;
        }
    }

    fn claim(&mut self, state: State) {
        self.held.clear();
        if self.order.take_if(|order| order.tag.is_some()).is_some() {
            self.finish(Err(anyhow!("the board restarted during the order")));
        }
        let tag = match self.board {
            Board::Unclaimed { tag, .. } if tag != state.tag => tag,
            _ => self.fresh_tag(),
        };
        let first = self.first_event(state);
        self.board = Board::Unclaimed { tag, first };
    }

    /// A board that lost power during our match is followed from its power-up. Any other has a
    /// past that is not ours, and is followed from when we first saw it.
    fn first_event(&self, state: State) -> u16 {
        match self.board {
            _ if state.session == 0 && self.cursor.is_some() => 0,
            Board::Unclaimed { first, .. }
                if state.next_event.wrapping_sub(first) <= state.events_kept =>
            {
                first
            }
            _ => state.next_event,
        }
    }

    fn follow(&mut self, cursor: Cursor, state: State) {
        let cursor = self.release_events(cursor, state);
        self.cursor = Some(cursor);
        if let Some(order) = &mut self.order
            && order.tag.is_some_and(|tag| {
                tag == state.tag || matches!(order.command, Command::Ask | Command::Replay { .. })
            })
            && !order.acknowledged
            && (!order.awaits_answer || state.refused)
        {
            order.acknowledged = true;
            order.deadline += TIMEOUT;
        }
        if cursor.next_event != state.next_event {
            let from = cursor.next_event;
            self.board = Board::Ahead { from };
            return;
        }
        self.board = Board::InStep;
        self.tell(Update::State(state));
        if let Some(order) = self.order.take_if(|order| order.acknowledged) {
            self.finish(if state.refused && order.tag == Some(state.tag) {
                Err(anyhow!(
                    "the board refused the order; times go up to 99 s, and those to buzz and to \
                     rebound start at 1 s"
                ))
            } else {
                Ok(state)
            });
        }
    }

    /// Delivers events up to the first that is missing and can still be replayed.
    fn release_events(&mut self, mut cursor: Cursor, state: State) -> Cursor {
        let age = |number: u16| state.next_event.wrapping_sub(number);
        while age(cursor.next_event) > 0 {
            if let Some(event) = self.held.remove(&cursor.next_event) {
                cursor.next_event = cursor.next_event.wrapping_add(1);
                self.deliver(Update::Event { event, cursor });
                continue;
            }
            let mut lost = 0;
            while age(cursor.next_event) > state.events_kept
                && !self.held.contains_key(&cursor.next_event)
            {
                cursor.next_event = cursor.next_event.wrapping_add(1);
                lost += 1;
            }
            if lost == 0 {
                break;
            }
            self.deliver(Update::Gap { lost, cursor });
        }
        let awaited = 1..=age(cursor.next_event);
        self.held
            .retain(|&number, _| awaited.contains(&age(number)));
        cursor
    }

    fn give_up(&mut self, order: &Order) {
        let outcome = match order.tag {
            None => "the order was not sent",
            Some(_) if order.acknowledged => "the board took the order, but its report was lost",
            Some(_) => "the board may or may not have taken the order",
        };
        let reason = match &self.told {
            Some(Update::Down(reason)) => reason,
            _ => &self.silence,
        };
        self.finish(Err(anyhow!("{outcome}: {reason}")));
    }

    fn tell(&mut self, update: Update) {
        if self.told.as_ref() != Some(&update) {
            self.told = Some(update.clone());
            self.deliver(update);
        }
    }

    fn deliver(&mut self, update: Update) {
        self.effects.push(Effect::Deliver(update));
    }

    fn finish(&mut self, outcome: Result<State>) {
        self.effects.push(Effect::Finish(outcome));
    }
}
