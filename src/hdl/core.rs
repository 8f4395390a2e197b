use rust_hdl::prelude::*;

use super::common::skipping::Skippable;
use super::common::timebase::Timebase;
use super::common::uart::Byte;
use super::contest::quiz::ContestQuiz;
use super::front_panel::{FirstFlop, FrontPanel, PanelInputs};
use super::link::endpoint::Endpoint;
use super::link::port::{Bypass, SerialPort};
use super::link::stamper::Stamper;
use super::nim::judge::NimJudge;
use super::nim::machine::NimMachine;
use super::output_selector::OutputSelector;
use super::quiz::seven_segment::SevenSegmentMux;
use super::quiz::tone::{Narrow, ToneGenerator};
use crate::spec::panel::{DIGITS, Inputs, LEDS, Outputs, SEATS, SWITCHES};
use crate::spec::time::Timing;

/// The whole machine but its pad ring. Wiring only; every output comes straight from a flop.
///
/// The quiz has the panel unless an option switch gives it to Nim or the button check.
/// Meanwhile the quiz is held cleared, and keeps its settings.
///
/// [`Skippable`], `bypass` and `outgoing` serve the simulator, and add no gates.
#[derive(LogicBlock, Default)]
pub struct Core {
    pub clock: Signal<In, Clock>,
    pub inputs: Signal<In, PanelInputs>,
    /// The serial line from the host is low.
    pub serial_space_in: Signal<In, Bit>,
    pub bypass: Signal<In, Bypass>,
    pub lamps: Signal<Out, Bits<SEATS>>,
    pub leds: Signal<Out, Bits<LEDS>>,
    pub digits: Signal<Out, Bits<DIGITS>>,
    pub segments: Signal<Out, Bits<8>>,
    pub speaker: Signal<Out, Bit>,
    pub serial_space_out: Signal<Out, Bit>,
    /// Each byte for the host, for a simulator that uses the bypass.
    pub outgoing: Signal<Out, Byte>,
    pub timebase: Timebase,
    pub panel: FrontPanel,
    pub quiz: Skippable<ContestQuiz>,
    pub nim: Skippable<NimJudge>,
    pub nim_machine: Skippable<NimMachine>,
    selector: Skippable<OutputSelector>,
    display: SevenSegmentMux,
    sound: Narrow<ToneGenerator>,
    port: Skippable<SerialPort>,
    pub link: Skippable<Endpoint>,
    stamper: Stamper,
}

impl Core {
    pub fn new(timing: Timing) -> Self {
        Self::sampling(timing, FirstFlop::InCore)
    }

    pub fn sampling(timing: Timing, first_flop: FirstFlop) -> Self {
        Self {
            timebase: Timebase::with_timing(timing),
            panel: FrontPanel::new(timing, first_flop),
            port: Skippable::new(SerialPort::new(timing)),
            stamper: Stamper::new(timing),
            ..Self::default()
        }
    }

    pub fn set_inputs(&mut self, inputs: Inputs) {
        self.inputs.next = inputs.into();
        self.serial_space_in.next = inputs.serial_space;
    }

    /// The outputs as plain numbers, for a simulator.
    pub fn outputs(&self) -> Outputs {
        Outputs {
            lamps: self.lamps.val().to_u8(),
            leds: self.leds.val().to_u32(),
            digits: self.digits.val().to_u8(),
            segments: self.segments.val().to_u8(),
            speaker: self.speaker.val(),
            serial_space: self.serial_space_out.val(),
        }
    }
}

impl Logic for Core {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, timebase, panel, quiz, nim, nim_machine);
        clock!(self, clock, port, link, stamper, selector, display, sound);

        self.panel.tick.next = self.timebase.tick.val();
        self.panel.beat.next = self.timebase.beat.val();
        self.panel.raw.next = self.inputs.val();

        self.quiz.reset.next = self.panel.reset.val();
        // Ticks that the quiz has no use for would still wake it in the simulator.
        self.quiz.tick.next = self.timebase.tick.val() && self.quiz.wants_ticks.val();
        self.quiz.beat.next = self.timebase.beat.val();
        self.timebase.stopwatch.next = self.quiz.stopwatch.val();
        self.quiz.second_elapsed.next = self.timebase.second_elapsed.val();
        self.quiz.presses.next = self.panel.presses.val();
        self.quiz.host.next = self.panel.host.val();
        self.quiz.seats_from_one.next = self.panel.options.val().seats_from_one;
        self.quiz.two_way.next = self.panel.options.val().two_way;
        self.quiz.rebound_button.next = self.panel.rebound.val();
        self.quiz.remote.next = self.link.remote.val();
        self.quiz.preset.next = self.panel.options.val().preset;
        self.quiz.suspended.next = self.panel.options.val().quiz_suspended;
        self.nim.switches.next = bit_cast::<16, SWITCHES>(self.panel.switches.val());

        self.nim_machine.playing.next =
            self.panel.options.val().nim_game && !self.panel.reset.val();
        // Beats would likewise wake the game while it is put away.
        self.nim_machine.beat.next = self.timebase.beat.val() && self.panel.options.val().nim_game;
        // The shield's left and right buttons are the quiz's clear and rebound.
        self.nim_machine.keys.next.left = self.panel.host.val().clear_pressed;
        self.nim_machine.keys.next.right = self.panel.rebound.val();
        self.nim_machine.keys.next.up = self.panel.host.val().up;
        self.nim_machine.keys.next.down = self.panel.host.val().down;
        self.nim_machine.keys.next.centre = self.panel.host.val().start;
        self.nim_machine.switches.next = self.panel.switches.val();

        self.port.space_in.next = self.serial_space_in.val();
        self.port.bypass.next = self.bypass.val();
        self.port.outgoing.next = self.link.outgoing.val();
        self.link.incoming.next = self.port.incoming.val();
        self.link.line_ready.next = self.port.ready.val();
        self.link.quiz.next = self.quiz.status.val();
        self.link.options.next = self.panel.options.val();
        self.link.seats_down.next = self.panel.seats_down.val();
        self.link.stamp.next = self.stamper.stamp.val();
        self.stamper.tick.next = self.timebase.tick.val();
        self.stamper.prescaler.next = self.timebase.prescaler_count.val();
        self.stamper.capture.next = self.link.capture.val();
        self.serial_space_out.next = self.port.space_out.val();
        self.outgoing.next = self.link.outgoing.val();

        self.selector.options.next = self.panel.options.val();
        self.selector.quiz_picture.next = self.quiz.picture.val();
        self.selector.quiz_lamps.next = self.quiz.lamps.val();
        self.selector.quiz_leds.next = self.quiz.leds.val();
        self.selector.quiz_cue.next = self.quiz.cue.val();
        self.selector.game_picture.next = self.nim_machine.picture.val();
        self.selector.game_leds.next = self.nim_machine.leds.val();
        self.selector.game_cue.next = self.nim_machine.cue.val();
        self.selector.judge_picture.next = self.nim.picture.val();
        self.selector.judge_leds.next = self.nim.leds.val();
        self.selector.seats_down.next = self.panel.seats_down.val();
        self.lamps.next = self.selector.lamps.val();
        self.leds.next = self.selector.leds.val();

        self.display.tick.next = self.timebase.tick.val();
        self.display.picture.next = self.selector.picture.val();
        self.digits.next = self.display.digits.val();
        self.segments.next = self.display.segments.val();

        self.sound.tick.next = self.timebase.tick.val();
        self.sound.beat.next = self.timebase.beat.val();
        self.sound.cue.next = self.selector.cue.val();
        self.sound.mute.next = self.panel.options.val().mute;
        self.speaker.next = self.sound.speaker.val();
    }
}
