use rust_hdl::prelude::*;

use super::recast::Recast;
use super::rules_check::RulesCheck;
use crate::common::defaults::{Parameter, Zero};
use crate::common::register::Register;
use crate::common::skipping::watch_inputs;
use crate::contest::orders::{Orders, Remote};
use crate::nim::calculator::Request;
use crate::spec::link::layout::{Command, CommandBits, Payload, Restoration, Rules};
use crate::spec::link::{Kind, VERSION};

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
#[derive(LogicBlock, Default)]
pub struct Dispatcher {
    pub clock: Signal<In, Clock>,
    pub received: Signal<In, Bit>,
    /// It must hold from 2 cycles before `received` until 3 after.
    pub message: Signal<In, CommandBits>,
    pub remote: Signal<Out, Remote>,
    pub request: Signal<Out, Request>,
    pub payload: Signal<Out, Payload>,
    /// A pulse for each Nim query, a repeated one too.
    pub queried: Signal<Out, Bit>,
    pub receipt: Signal<Out, Receipt>,
    /// A pulse that asks for the events from `replay_from` on.
    pub replay: Signal<Out, Bit>,
    pub replay_from: Signal<Out, Bits<16>>,
    command: Recast<CommandBits, Command>,
    rules: Recast<Payload, Rules>,
    restoration: Recast<Payload, Restoration>,
    rules_check: RulesCheck,
    /// `Unknown` in a message of another version.
    kind: Register<Kind>,
    /// The message is of our version, is no mere question, and has a new tag.
    fresh: Register<Bit>,
    executing: Register<Bit>,
    replaying: Register<Bit>,
    answering: Register<Bit>,
    orders: Register<Orders>,
    setting_rules: Register<Bit>,
    requested: Register<Request>,
    remembered: Register<Receipt>,
    our_version: Signal<Local, Bit>,
    rules_valid: Signal<Local, Bit>,
    version: Parameter<Bits<8>, { VERSION as u64 }>,
    no_orders: Zero<Orders>,
    no_request: Zero<Request>,
}

watch_inputs!(Dispatcher: received, message);

impl Logic for Dispatcher {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, rules_check);
        clock!(self, clock, kind, fresh, executing, replaying, answering);
        dff_setup!(self, clock, orders, setting_rules, requested, remembered);

        // Bytes arrive slowly, so there is time to read the message before it is known to be sound.
        self.command.source.next = self.message.val();
        self.payload.next = self.command.result.val().payload;
        self.rules.source.next = self.payload.val();
        self.restoration.source.next = self.payload.val();
        self.rules_check.rules.next = self.rules.result.val();
        self.rules_valid.next = self.rules_check.in_range.val() && !self.rules.unnamed.val();
        self.our_version.next = self.command.result.val().version == self.version.val();
        self.kind.d.next = Kind::Unknown;
        if self.our_version.val() {
            self.kind.d.next = self.command.result.val().kind;
        }
        self.fresh.d.next = self.our_version.val()
            && self.kind.q.val() != Kind::Ask
            && self.kind.q.val() != Kind::Replay
            && self.command.result.val().tag != self.remembered.q.val().tag;

        self.executing.d.next = self.received.val() && self.fresh.q.val();
        self.replaying.d.next = self.received.val() && self.kind.q.val() == Kind::Replay;
        self.answering.d.next = self.received.val()
            && (self.kind.q.val() == Kind::LoadX
                || self.kind.q.val() == Kind::LoadY
                || self.kind.q.val() == Kind::Solve
                || self.kind.q.val() == Kind::Stones
                || self.kind.q.val() == Kind::SwapStep
                || self.kind.q.val() == Kind::Duplicate);

        self.orders.d.next = self.no_orders.val();
        self.requested.d.next = self.no_request.val();
        self.setting_rules.d.next = false;
        if self.executing.q.val() {
            self.remembered.d.next.tag = self.command.result.val().tag;
            self.remembered.d.next.refused = false;
            match self.kind.q.val() {
                Kind::Claim => {
                    self.remembered.d.next.session = bit_cast::<32, 64>(self.payload.val());
                }
                Kind::SetRules => {
                    self.setting_rules.d.next = self.rules_valid.val();
                    self.remembered.d.next.refused = !self.rules_valid.val();
                }
                Kind::Clear => self.orders.d.next.clear = true,
                Kind::Start => self.orders.d.next.start = true,
                Kind::Pause => self.orders.d.next.pause = true,
                Kind::Rebound => self.orders.d.next.rebound = true,
                Kind::Bonus => self.orders.d.next.bonus = true,
                Kind::Restore => self.orders.d.next.restore = true,
                Kind::LoadX => self.requested.d.next.load_x = true,
                Kind::LoadY => self.requested.d.next.load_y = true,
                Kind::Solve => self.requested.d.next.solve = true,
                Kind::Stones => self.requested.d.next.stones = true,
                Kind::SwapStep => self.requested.d.next.swap = true,
                Kind::Duplicate => self.requested.d.next.duplicate = true,
                _ => self.remembered.d.next.refused = true,
            }
        }

        self.remote.next.orders = self.orders.q.val();
        self.remote.next.restoration = self.restoration.result.val();
        self.remote.next.set_rules = self.setting_rules.q.val();
        self.remote.next.rules = self.rules.result.val();
        self.request.next = self.requested.q.val();
        self.queried.next = self.answering.q.val();
        self.receipt.next = self.remembered.q.val();
        self.replay.next = self.replaying.q.val();
        self.replay_from.next = bit_cast::<16, 64>(self.payload.val());
    }
}
