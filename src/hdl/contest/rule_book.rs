use rust_hdl::prelude::*;

use crate::common::defaults::{Defaulted, Recipe};
use crate::common::register::Register;
use crate::spec::link::layout::Rules;
use crate::spec::rules::Preset;

/// The rules for each position of the preset switches.
struct Presets;

impl Recipe for Presets {
    type Field = [Constant<Rules>; 8];

    fn make() -> Self::Field {
        Preset::ALL.map(|preset| Constant::new(preset.rules().into()))
    }
}

/// Holds the rules in force: the host's until a preset switch moves or reset, else the preset's.
///
/// Latency from `offered` to `rules`: 1 cycle.
#[derive(LogicBlock, Default)]
pub struct RuleBook {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub preset: Signal<In, Bits<3>>,
    /// A pulse that puts `offer` in force.
    pub offered: Signal<In, Bit>,
    pub offer: Signal<In, Rules>,
    pub rules: Signal<Out, Rules>,
    pub from_host: Signal<Out, Bit>,
    /// `incoming` is in force from the next cycle.
    pub changing: Signal<Out, Bit>,
    pub incoming: Signal<Out, Rules>,
    presets: Defaulted<Presets>,
    current: Register<Rules>,
    hosted: Register<Bit>,
    last_preset: Register<Bits<3>>,
    moved: Register<Bit>,
}

impl Logic for RuleBook {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, current, hosted, last_preset, moved);
        self.last_preset.d.next = self.preset.val();
        self.moved.d.next = self.preset.val() != self.last_preset.q.val();

        self.changing.next = self.offered.val();
        self.incoming.next = self.offer.val();
        if self.offered.val() {
            self.hosted.d.next = true;
        }
        if self.reset.val() || self.moved.q.val() {
            self.changing.next = true;
            self.hosted.d.next = false;
            self.incoming.next = self.presets[0].val();
            for position in 1..8 {
                if self.last_preset.q.val().index() == position {
                    self.incoming.next = self.presets[position].val();
                }
            }
        }
        if self.changing.val() {
            self.current.d.next = self.incoming.val();
        }

        self.rules.next = self.current.q.val();
        self.from_host.next = self.hosted.q.val();
    }
}
