use rust_hdl::prelude::*;

use crate::common::constant;
use crate::common::register::Register;
use crate::common::skipping::watch_inputs;
use crate::contest::orders::{Orders, Restoration};
use crate::contest::quiz::Remote;
use crate::contest::rule_book::{Early, Rules, Teams};
use crate::nim::calculator::Request;
use crate::quiz::bcd_counter::Bcd;
use crate::spec::link::{COMMAND_BYTES, Kind, VERSION};

const KINDS: usize = Kind::Restore as usize + 1;
/// In the order of the fields of [`Request`].
const NIM_KINDS: [Kind; 6] = [
    Kind::LoadX,
    Kind::LoadY,
    Kind::Solve,
    Kind::Stones,
    Kind::SwapStep,
    Kind::Duplicate,
];

/// What the board remembers of the host's commands.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Receipt {
    pub tag: Bits<8>,
    pub refused: Bit,
    pub session: Bits<32>,
}

/// Carries out commands, each tag once. Latency from `received`: 2 cycles.
///
/// It refuses an unknown kind, and rules that are out of range. It ignores other versions.
#[derive(LogicBlock)]
pub struct Dispatcher {
    pub clock: Signal<In, Clock>,
    pub received: Signal<In, Bit>,
    /// It must hold from 2 cycles before `received` until 3 after.
    pub message: [Signal<In, Bits<8>>; COMMAND_BYTES],
    pub remote: Signal<Out, Remote>,
    pub request: Signal<Out, Request>,
    /// The payload's first four bytes, and its last four.
    pub low: Signal<Out, Bits<32>>,
    pub high: Signal<Out, Bits<32>>,
    /// A pulse for each Nim query, a repeated one too.
    pub queried: Signal<Out, Bit>,
    pub receipt: Signal<Out, Receipt>,
    /// A pulse that asks for the events from `replay_from` on.
    pub replay: Signal<Out, Bit>,
    pub replay_from: Signal<Out, Bits<16>>,
    /// Bit n is set when the message is of our version, and of kind n.
    kind: Register<Bits<KINDS>>,
    /// The message is of our version, is no mere question, and has a new tag.
    fresh: Register<Bit>,
    decimal_times: Register<Bits<5>>,
    rules_in_range: Register<Bit>,
    executing: Register<Bit>,
    replaying: Register<Bit>,
    orders: Register<Orders>,
    setting_rules: Register<Bit>,
    requested: Register<Request>,
    answering: Register<Bit>,
    remembered: Register<Receipt>,
    times: [Signal<Local, Bcd>; 5],
    digits: Signal<Local, Bits<8>>,
    seconds: Signal<Local, Bcd>,
    rules: Signal<Local, Rules>,
    restoration: Signal<Local, Restoration>,
    kinds: Signal<Local, Bits<KINDS>>,
    due: Signal<Local, Bits<KINDS>>,
    decimal: Signal<Local, Bits<5>>,
    taking_rules: Signal<Local, Bit>,
    payload: Signal<Local, Bits<32>>,
    version: Constant<Bits<8>>,
    queries: Constant<Bits<KINDS>>,
    always_taken: Constant<Bits<KINDS>>,
    nim_queries: Constant<Bits<KINDS>>,
    nim_kinds: [Constant<Bits<5>>; 6],
    replay_kind: Constant<Bits<5>>,
    claim_kind: Constant<Bits<5>>,
    rules_kind: Constant<Bits<5>>,
    clear_kind: Constant<Bits<5>>,
    start_kind: Constant<Bits<5>>,
    pause_kind: Constant<Bits<5>>,
    rebound_kind: Constant<Bits<5>>,
    bonus_kind: Constant<Bits<5>>,
    restore_kind: Constant<Bits<5>>,
}

impl Default for Dispatcher {
    fn default() -> Self {
        let code = |kind: Kind| constant(kind as u64);
        let set = |kinds: &[Kind]| constant(kinds.iter().map(|&kind| 1 << kind as u64).sum());
        Self {
            version: constant(VERSION.into()),
            queries: set(&[Kind::Ask, Kind::Replay]),
            always_taken: set(&[
                Kind::Claim,
                Kind::Clear,
                Kind::Start,
                Kind::Pause,
                Kind::Rebound,
                Kind::Bonus,
                Kind::Restore,
            ]),
            nim_queries: set(&NIM_KINDS),
            nim_kinds: NIM_KINDS.map(code),
            request: Signal::default(),
            low: Signal::default(),
            high: Signal::default(),
            queried: Signal::default(),
            requested: Register::default(),
            answering: Register::default(),
            replay_kind: code(Kind::Replay),
            claim_kind: code(Kind::Claim),
            rules_kind: code(Kind::SetRules),
            clear_kind: code(Kind::Clear),
            start_kind: code(Kind::Start),
            pause_kind: code(Kind::Pause),
            rebound_kind: code(Kind::Rebound),
            bonus_kind: code(Kind::Bonus),
            restore_kind: code(Kind::Restore),
            restoration: Signal::default(),
            clock: Signal::default(),
            received: Signal::default(),
            message: Default::default(),
            remote: Signal::default(),
            receipt: Signal::default(),
            replay: Signal::default(),
            replay_from: Signal::default(),
            kind: Register::default(),
            fresh: Register::default(),
            decimal_times: Register::default(),
            rules_in_range: Register::default(),
            executing: Register::default(),
            replaying: Register::default(),
            orders: Register::default(),
            setting_rules: Register::default(),
            remembered: Register::default(),
            times: Default::default(),
            rules: Signal::default(),
            digits: Signal::default(),
            seconds: Signal::default(),
            kinds: Signal::default(),
            due: Signal::default(),
            decimal: Signal::default(),
            taking_rules: Signal::default(),
            payload: Signal::default(),
        }
    }
}

watch_inputs!(Dispatcher: received, message);

impl Logic for Dispatcher {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            kind,
            fresh,
            decimal_times,
            rules_in_range,
            executing,
            replaying
        );
        dff_setup!(
            self,
            clock,
            orders,
            setting_rules,
            remembered,
            requested,
            answering
        );

        // Bytes arrive slowly, so there is time to read the message before it is known to be sound.
        self.kinds.next = 0.into();
        for code in 0..KINDS {
            self.kinds.next = self.kinds.val().replace_bit(
                code,
                self.message[0].val() == self.version.val()
                    && self.message[1].val().index() == code,
            );
        }
        self.kind.d.next = self.kinds.val();
        self.fresh.d.next = self.message[0].val() == self.version.val()
            && !(self.kind.q.val() & self.queries.val()).any()
            && self.message[2].val() != self.remembered.q.val().tag;

        self.decimal.next = 0.into();
        for field in 0..5 {
            self.digits.next = self.message[4 + field].val();
            self.seconds.next.ones = self.digits.val().get_bits::<4>(0);
            self.seconds.next.tens = self.digits.val().get_bits::<4>(4);
            self.times[field].next = self.seconds.val();
            self.decimal.next = self.decimal.val().replace_bit(
                field,
                self.seconds.val().ones < 10 && self.seconds.val().tens < 10,
            );
        }
        self.decimal_times.d.next = self.decimal.val();
        self.rules_in_range.d.next = self.decimal_times.q.val().all()
            && self.message[4].val().any()
            && self.message[6].val().any()
            && (self.message[3].val() & 0b1100) != 0b1100;
        match bit_cast::<2, 8>(self.message[3].val()).index() {
            0 => self.rules.next.early = Early::Ignored,
            1 => self.rules.next.early = Early::Foul,
            2 => self.rules.next.early = Early::Lockout,
            _ => self.rules.next.early = Early::Legal,
        }
        self.rules.next.teams = Teams::Singles;
        if self.message[3].val().get_bit(2) {
            self.rules.next.teams = Teams::TwoOfFour;
        } else if self.message[3].val().get_bit(3) {
            self.rules.next.teams = Teams::FourOfTwo;
        }
        self.rules.next.contest = self.message[3].val().get_bit(4);
        self.rules.next.buzz = self.times[0].val();
        self.rules.next.answer = self.times[1].val();
        self.rules.next.rebound = self.times[2].val();
        self.rules.next.bonus = self.times[3].val();
        self.rules.next.warning = self.times[4].val();
        self.restoration.next.started = self.message[3].val().get_bit(0);
        self.restoration.next.rebounded = self.message[3].val().get_bit(1);
        self.restoration.next.timed_out = self.message[3].val().get_bit(2);
        self.restoration.next.won = self.message[3].val().get_bit(3);
        self.restoration.next.bonus = self.message[3].val().get_bit(4);
        self.restoration.next.seat = bit_cast::<3, 8>(self.message[4].val());
        self.restoration.next.locked = self.message[5].val();
        self.payload.next = bit_cast::<32, 8>(self.message[3].val())
            | (bit_cast::<32, 8>(self.message[4].val()) << 8)
            | (bit_cast::<32, 8>(self.message[5].val()) << 16)
            | (bit_cast::<32, 8>(self.message[6].val()) << 24);

        self.replaying.d.next =
            self.received.val() && self.kind.q.val().get_bit(self.replay_kind.val().index());
        self.executing.d.next = self.received.val() && self.fresh.q.val();
        self.due.next = 0.into();
        if self.executing.q.val() {
            self.due.next = self.kind.q.val();
        }
        self.orders.d.next.clear = self.due.val().get_bit(self.clear_kind.val().index());
        self.orders.d.next.start = self.due.val().get_bit(self.start_kind.val().index());
        self.orders.d.next.pause = self.due.val().get_bit(self.pause_kind.val().index());
        self.orders.d.next.rebound = self.due.val().get_bit(self.rebound_kind.val().index());
        self.orders.d.next.bonus = self.due.val().get_bit(self.bonus_kind.val().index());
        self.orders.d.next.restore = self.due.val().get_bit(self.restore_kind.val().index());
        self.requested.d.next.load_x = self.due.val().get_bit(self.nim_kinds[0].val().index());
        self.requested.d.next.load_y = self.due.val().get_bit(self.nim_kinds[1].val().index());
        self.requested.d.next.solve = self.due.val().get_bit(self.nim_kinds[2].val().index());
        self.requested.d.next.stones = self.due.val().get_bit(self.nim_kinds[3].val().index());
        self.requested.d.next.swap = self.due.val().get_bit(self.nim_kinds[4].val().index());
        self.requested.d.next.duplicate = self.due.val().get_bit(self.nim_kinds[5].val().index());
        self.answering.d.next =
            self.received.val() && (self.kind.q.val() & self.nim_queries.val()).any();
        self.taking_rules.next =
            self.due.val().get_bit(self.rules_kind.val().index()) && self.rules_in_range.q.val();
        self.setting_rules.d.next = self.taking_rules.val();
        if self.due.val().get_bit(self.claim_kind.val().index()) {
            self.remembered.d.next.session = self.payload.val();
        }
        if self.executing.q.val() {
            self.remembered.d.next.tag = self.message[2].val();
            self.remembered.d.next.refused = !self.taking_rules.val()
                && !(self.kind.q.val() & (self.always_taken.val() | self.nim_queries.val())).any();
        }

        self.remote.next.orders = self.orders.q.val();
        self.remote.next.restoration = self.restoration.val();
        self.remote.next.set_rules = self.setting_rules.q.val();
        self.remote.next.rules = self.rules.val();
        self.request.next = self.requested.q.val();
        self.queried.next = self.answering.q.val();
        self.low.next = self.payload.val();
        self.high.next = bit_cast::<32, 8>(self.message[7].val())
            | (bit_cast::<32, 8>(self.message[8].val()) << 8)
            | (bit_cast::<32, 8>(self.message[9].val()) << 16)
            | (bit_cast::<32, 8>(self.message[10].val()) << 24);
        self.receipt.next = self.remembered.q.val();
        self.replay.next = self.replaying.q.val();
        self.replay_from.next = bit_cast::<16, 32>(self.payload.val());
    }
}
