use rust_hdl::prelude::*;

use super::orders::Orders;
use crate::common::register::Register;
use crate::quiz::contacts::HostControls;

/// Gives the host's buttons their meaning, and joins them with a computer's orders.
///
/// In a contest start also pauses, and up also gives a bonus. Latency: none, but 1 cycle for any
/// clear other than a held contact.
#[derive(LogicBlock, Default)]
pub struct OrderDecoder {
    pub clock: Signal<In, Clock>,
    pub host: Signal<In, HostControls>,
    pub rebound_button: Signal<In, Bit>,
    pub remote: Signal<In, Orders>,
    pub contest: Signal<In, Bit>,
    /// In a contest, clear acts as it closes, and not for as long as it is closed.
    pub two_way: Signal<In, Bit>,
    /// Each of these two clears.
    pub rules_changing: Signal<In, Bit>,
    pub suspended: Signal<In, Bit>,
    pub orders: Signal<Out, Orders>,
    /// `host`, with nothing held while suspended: a button still held from Nim must not repeat.
    pub buttons: Signal<Out, HostControls>,
    clear_on_closing: Register<Bit>,
    clear_due: Register<Bit>,
}

impl Logic for OrderDecoder {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, clear_on_closing, clear_due);
        self.clear_on_closing.d.next = self.two_way.val() && self.contest.val();
        self.clear_due.d.next = self.remote.val().clear
            || self.rules_changing.val()
            || self.suspended.val()
            || (self.clear_on_closing.q.val() && self.host.val().clear_pressed);

        self.orders.next.clear =
            (self.host.val().clear && !self.clear_on_closing.q.val()) || self.clear_due.q.val();
        self.orders.next.start = self.host.val().start || self.remote.val().start;
        self.orders.next.pause =
            (self.contest.val() && self.host.val().start) || self.remote.val().pause;
        self.orders.next.rebound =
            (self.contest.val() && self.rebound_button.val()) || self.remote.val().rebound;
        self.orders.next.bonus =
            (self.contest.val() && self.host.val().up) || self.remote.val().bonus;
        self.orders.next.restore = self.remote.val().restore;

        self.buttons.next = self.host.val();
        self.buttons.next.up_held = self.host.val().up_held && !self.suspended.val();
        self.buttons.next.down_held = self.host.val().down_held && !self.suspended.val();
    }
}
