use rust_hdl::prelude::*;

use super::common::contact_filter::ContactFilter;
use super::common::defaults::Parameter;
use super::common::register::Register;
use super::common::reset::ResetGenerator;
use super::common::skipping::Skippable;
use super::common::switch_filter::SwitchFilter;
use super::common::synchroniser::Synchroniser;
use super::quiz::contacts::{Contacts, HostControls};
use crate::spec::panel::{BUTTONS, Button, Inputs, OptionSwitch, PRESET_SWITCH, SEATS, SWITCHES};
use crate::spec::time::Timing;

/// Everything that a person can touch, as it comes from the pad ring: true is pressed or on.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct PanelInputs {
    pub seats: Bits<SEATS>,
    pub clear: Bit,
    pub start: Bit,
    pub reset: Bit,
    pub buttons: Bits<BUTTONS>,
    pub switches: Bits<SWITCHES>,
}

impl From<Inputs> for PanelInputs {
    fn from(inputs: Inputs) -> Self {
        Self {
            seats: inputs.seats.to_bits(),
            clear: inputs.clear,
            start: inputs.start,
            reset: inputs.reset,
            buttons: inputs.buttons.to_bits(),
            switches: inputs.switches.to_bits(),
        }
    }
}

/// What the option switches ask for.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub seats_from_one: Bit,
    pub two_way: Bit,
    pub mute: Bit,
    pub button_check: Bit,
    pub nim_judge: Bit,
    pub nim_game: Bit,
    /// One of those three has the panel.
    pub quiz_suspended: Bit,
    pub preset: Bits<3>,
}

/// Where the seats and start meet the first of their two synchronising flops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstFlop {
    InCore,
    InPadRing,
}

/// Synchronises and filters every input, and gives each its meaning.
///
/// A wired contact and its stand-in on the shield are in parallel: either one closes it.
#[derive(LogicBlock, Default)]
pub struct FrontPanel {
    pub clock: Signal<In, Clock>,
    pub tick: Signal<In, Bit>,
    pub beat: Signal<In, Bit>,
    pub raw: Signal<In, PanelInputs>,
    pub reset: Signal<Out, Bit>,
    pub presses: Signal<Out, Bits<SEATS>>,
    pub seats_down: Signal<Out, Bits<SEATS>>,
    pub host: Signal<Out, HostControls>,
    pub rebound: Signal<Out, Bit>,
    pub switches: Signal<Out, Bits<SWITCHES>>,
    pub options: Signal<Out, Options>,
    synchroniser: Synchroniser<PanelInputs>,
    sampled_at_pads: Parameter<Bits<1>, 0>,
    /// The second flop of what the pad ring has sampled. Synthesis keeps this or the synchroniser's.
    seats_from_pads: Register<Bits<SEATS>>,
    start_from_pads: Register<Bit>,
    reset_generator: ResetGenerator,
    pub contacts: Skippable<Contacts<SEATS>>,
    switch_filter: SwitchFilter<SWITCHES>,
    rebound_filter: Skippable<ContactFilter>,
    safe: Signal<Local, PanelInputs>,
    preset: Signal<Local, Bits<3>>,
    up_button: Parameter<Bits<BUTTONS>, { 1 << Button::Up as u8 }>,
    start_button: Parameter<Bits<BUTTONS>, { 1 << Button::Start as u8 }>,
    down_button: Parameter<Bits<BUTTONS>, { 1 << Button::Down as u8 }>,
    clear_button: Parameter<Bits<BUTTONS>, { 1 << Button::Clear as u8 }>,
    rebound_button: Parameter<Bits<BUTTONS>, { 1 << Button::Rebound as u8 }>,
    seats_from_one_switch: Parameter<Bits<SWITCHES>, { 1 << OptionSwitch::SeatsFromOne as u8 }>,
    two_way_switch: Parameter<Bits<SWITCHES>, { 1 << OptionSwitch::TwoWay as u8 }>,
    mute_switch: Parameter<Bits<SWITCHES>, { 1 << OptionSwitch::Mute as u8 }>,
    button_check_switch: Parameter<Bits<SWITCHES>, { 1 << OptionSwitch::ButtonCheck as u8 }>,
    nim_game_switch: Parameter<Bits<SWITCHES>, { 1 << OptionSwitch::NimGame as u8 }>,
    nim_judge_switch: Parameter<Bits<SWITCHES>, { 1 << OptionSwitch::NimJudge as u8 }>,
    preset_switch: Parameter<Bits<5>, { PRESET_SWITCH as u64 }>,
}

impl FrontPanel {
    pub fn new(timing: Timing, first_flop: FirstFlop) -> Self {
        Self {
            sampled_at_pads: Parameter::new((first_flop == FirstFlop::InPadRing).into()),
            reset_generator: ResetGenerator::new(timing),
            contacts: Skippable::new(Contacts::new(timing)),
            rebound_filter: Skippable::new(ContactFilter::of_cycles(timing.contact_filter)),
            ..Self::default()
        }
    }
}

impl Logic for FrontPanel {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(
            self,
            clock,
            synchroniser,
            reset_generator,
            contacts,
            switch_filter
        );
        self.synchroniser.raw.next = self.raw.val();
        self.safe.next = self.synchroniser.safe.val();
        dff_setup!(self, clock, seats_from_pads, start_from_pads);
        if self.sampled_at_pads.val().any() {
            self.seats_from_pads.d.next = self.raw.val().seats;
            self.start_from_pads.d.next = self.raw.val().start;
            self.safe.next.seats = self.seats_from_pads.q.val();
            self.safe.next.start = self.start_from_pads.q.val();
        }

        self.reset_generator.tick.next = self.tick.val();
        self.reset_generator.button.next = self.safe.val().reset;
        self.reset.next = self.reset_generator.reset.val();

        self.contacts.reset.next = self.reset.val();
        self.contacts.beat.next = self.beat.val();
        self.contacts.seats_closed.next =
            self.safe.val().seats | bit_cast::<SEATS, SWITCHES>(self.safe.val().switches);
        self.contacts.clear_closed.next =
            self.safe.val().clear || (self.safe.val().buttons & self.clear_button.val()).any();
        self.contacts.start_closed.next =
            self.safe.val().start || (self.safe.val().buttons & self.start_button.val()).any();
        self.contacts.up_closed.next = (self.safe.val().buttons & self.up_button.val()).any();
        self.contacts.down_closed.next = (self.safe.val().buttons & self.down_button.val()).any();
        self.presses.next = self.contacts.presses.val();
        self.seats_down.next = self.contacts.seats_down.val();
        self.host.next = self.contacts.host.val();

        self.rebound_filter.clock.next = self.clock.val();
        self.rebound_filter.reset.next = self.reset.val();
        self.rebound_filter.beat.next = self.beat.val();
        self.rebound_filter.closed.next =
            (self.safe.val().buttons & self.rebound_button.val()).any();
        self.rebound.next = self.rebound_filter.press.val();

        self.switch_filter.tick.next = self.tick.val();
        self.switch_filter.raw.next = self.safe.val().switches;
        self.switches.next = self.switch_filter.filtered.val();
        self.options.next.seats_from_one =
            (self.switches.val() & self.seats_from_one_switch.val()).any();
        self.options.next.two_way = (self.switches.val() & self.two_way_switch.val()).any();
        self.options.next.mute = (self.switches.val() & self.mute_switch.val()).any();
        self.options.next.button_check =
            (self.switches.val() & self.button_check_switch.val()).any();
        self.options.next.nim_judge = (self.switches.val() & self.nim_judge_switch.val()).any();
        self.options.next.nim_game = (self.switches.val() & self.nim_game_switch.val()).any();
        self.options.next.quiz_suspended = self.options.val().button_check
            || self.options.val().nim_judge
            || self.options.val().nim_game;
        self.preset.next = 0.into();
        for bit in 0..3 {
            self.preset.next = self.preset.val().replace_bit(
                bit,
                self.switches
                    .val()
                    .get_bit(self.preset_switch.val().index() + bit),
            );
        }
        self.options.next.preset = self.preset.val();
    }
}
