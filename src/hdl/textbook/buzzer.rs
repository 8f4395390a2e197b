use rust_hdl::prelude::*;

use super::monostable::Monostable;
use super::{Chip7448, Chip74148, Chip74192, Chip74279};

/// This is the textbook's eight-seat buzzer, with a limit of 30 s.
///
/// The 74279 holds what the 74148 encodes, and its first latch then disables the 74148 and stops
/// the seconds. Two 74192s count those down, until the borrow of the tens does the same.
///
/// The two 555 oscillators are analogue, so their square waves are inputs. The host's switch
/// disables the 74148 too. Otherwise a press would set the first latch while the host resets it, and
/// the loop would oscillate.
#[derive(LogicBlock, Default)]
pub struct TextbookBuzzer {
    /// One 555 gives the tone.
    pub clk_1khz: Signal<In, Clock>,
    /// The other gives the seconds, and runs all the time.
    pub clk_1hz: Signal<In, Bit>,
    /// The host's switch is low to clear, and high for a round.
    pub host_switch: Signal<In, Bit>,
    /// Each seat's button pulls its line low.
    pub keys_n: Signal<In, Bits<8>>,
    /// This digit shows the winner, with segment a in bit 0.
    pub seg_seat: Signal<Out, Bits<7>>,
    /// These two show the seconds that are left.
    pub seg_tens: Signal<Out, Bits<7>>,
    pub seg_ones: Signal<Out, Bits<7>>,
    pub speaker: Signal<Out, Clock>,
    encoder: Chip74148,
    latches: Chip74279,
    seat_digit: Chip7448,
    ones: Chip74192,
    tens: Chip74192,
    ones_digit: Chip7448,
    tens_digit: Chip7448,
    beep: Monostable,
    /// A seat has won.
    won: Signal<Local, Bit>,
    /// A seat has won, or the time is up.
    over: Signal<Local, Bit>,
    /// The host's switch goes to all four latches.
    resets_n: Signal<Local, Bits<4>>,
}

impl Logic for TextbookBuzzer {
    #[hdl_gen]
    fn update(&mut self) {
        self.won.next = self.latches.q.val().get_bit(0);
        self.over.next = self.won.val() || !self.tens.bo_n.val();

        self.encoder.i_n.next = self.keys_n.val();
        self.encoder.ei_n.next = self.over.val() || !self.host_switch.val();
        self.latches.s_n.next = (bit_cast::<4, 3>(self.encoder.a_n.val()) << 1)
            | bit_cast::<4, 1>(self.encoder.gs_n.val().into());
        self.resets_n.next = 0.into();
        for latch in 0..4 {
            self.resets_n.next = self
                .resets_n
                .val()
                .replace_bit(latch, self.host_switch.val());
        }
        self.latches.r_n.next = self.resets_n.val();
        self.seat_digit.bcd.next = self.latches.q.val() >> 1;
        self.seat_digit.bi_n.next = self.won.val();

        self.ones.down.next = self.clk_1hz.val() && !self.over.val();
        self.tens.down.next = self.ones.bo_n.val();
        self.ones.d.next = 0.into();
        self.tens.d.next = 3.into();
        self.ones.load_n.next = self.host_switch.val();
        self.tens.load_n.next = self.host_switch.val();
        self.ones_digit.bcd.next = self.ones.q.val();
        self.tens_digit.bcd.next = self.tens.q.val();

        self.beep.clock.next = self.clk_1khz.val();
        self.beep.trigger_1.next = self.host_switch.val();
        self.beep.trigger_2.next = self.over.val();
        self.speaker.next = false.into();
        if self.beep.q.val() {
            self.speaker.next = self.clk_1khz.val();
        }
        self.seg_seat.next = self.seat_digit.segments.val();
        self.seg_tens.next = self.tens_digit.segments.val();
        self.seg_ones.next = self.ones_digit.segments.val();

        // The pins that are not used are tied off.
        self.ones.up.next = true;
        self.tens.up.next = true;
        self.ones.clr.next = false;
        self.tens.clr.next = false;
        self.seat_digit.lt_n.next = true;
        self.seat_digit.rbi_n.next = true;
        self.ones_digit.bi_n.next = true;
        self.ones_digit.lt_n.next = true;
        self.ones_digit.rbi_n.next = true;
        self.tens_digit.bi_n.next = true;
        self.tens_digit.lt_n.next = true;
        self.tens_digit.rbi_n.next = true;
    }
}
