//! Each 74-series chip, against the function table of its data sheet.

use parlor_hdl::textbook::{Chip7448, Chip74148, Chip74192, Chip74279, TextbookBuzzer};
use rust_hdl::prelude::*;

fn powered<B: Block + Default>() -> B {
    let mut chip = B::default();
    chip.connect_all();
    chip
}

fn after<B: Block>(chip: &mut B, change: impl FnOnce(&mut B)) -> &B {
    change(chip);
    assert!(simulate(chip, 100));
    chip
}

#[test]
fn encoder_gives_the_highest_low_input_inverted_unless_it_is_disabled() {
    let mut chip = powered::<Chip74148>();
    for (low, is_disabled) in (0..=255u64).flat_map(|it| [(it, false), (it, true)]) {
        let chip = after(&mut chip, |it| {
            (it.i_n.next, it.ei_n.next) = ((low ^ 255).into(), is_disabled)
        });
        let expected = match low.checked_ilog2() {
            _ if is_disabled => (7, true, true),
            None => (7, true, false),
            Some(highest) => (7 - u64::from(highest), false, true),
        };
        let found = (chip.a_n.val().to_u64(), chip.gs_n.val(), chip.eo_n.val());
        assert_eq!(found, expected, "{low:08b}");
    }
}

#[test]
fn latch_holds_while_both_inputs_are_high_and_is_set_while_both_are_low() {
    let mut chip = powered::<Chip74279>();
    for (s_n, r_n, q) in [
        (0b1111, 0b0000, 0b0000),
        (0b1010, 0b1111, 0b0101),
        (0b1111, 0b1111, 0b0101),
        (0b0111, 0b0110, 0b1100),
        (0b1111, 0b0111, 0b0100),
    ] {
        let chip = after(&mut chip, |it| {
            (it.s_n.next, it.r_n.next) = (bits(s_n), bits(r_n))
        });
        assert_eq!(chip.q.val(), q);
    }
}

#[test]
fn counter_clears_loads_and_counts_both_ways_with_carry_and_borrow() {
    let mut chip = powered::<Chip74192>();
    (chip.up.next, chip.down.next, chip.d.next) = (true, true, 7.into());
    assert_eq!(after(&mut chip, |it| it.clr.next = true).q.val(), 0);
    assert_eq!(after(&mut chip, |it| it.clr.next = false).q.val(), 7);
    after(&mut chip, |it| it.load_n.next = true);
    let mut pulse = |is_up: bool| {
        let low = after(&mut chip, |it| (it.up.next, it.down.next) = (!is_up, is_up));
        let mark = [(low.co_n.val(), "carry "), (low.bo_n.val(), "borrow ")];
        let mark = mark.iter().find(|it| !it.0).map_or("", |it| it.1);
        let high = after(&mut chip, |it| (it.up.next, it.down.next) = (true, true));
        format!("{mark}{}", high.q.val().to_u64())
    };
    let mut count =
        |is_up: bool, pulses: usize| Vec::from_iter((0..pulses).map(|_| pulse(is_up))).join(", ");
    assert_eq!(count(true, 5), "8, 9, carry 0, 1, 2");
    assert_eq!(count(false, 5), "1, 0, borrow 9, 8, 7");
    assert_eq!(count(false, 5), "6, 5, 4, 3, 2");
    assert_eq!(count(true, 5), "3, 4, 5, 6, 7");
}

#[test]
fn decoder_has_the_data_sheets_shapes_blanking_and_lamp_test() {
    let mut chip = powered::<Chip7448>();
    let mut lit = |digit: u64, [bi_n, lt_n, rbi_n]: [bool; 3]| {
        let chip = after(&mut chip, |it| {
            (it.bcd.next, it.bi_n.next) = (digit.into(), bi_n);
            (it.lt_n.next, it.rbi_n.next) = (lt_n, rbi_n);
        });
        let on = ('a'..='g')
            .enumerate()
            .filter(|it| chip.segments.val().get_bit(it.0));
        (String::from_iter(on.map(|it| it.1)), chip.rbo_n.val())
    };
    let shapes = Vec::from_iter((0..16).map(|digit| lit(digit, [true; 3]).0));
    assert_eq!(
        shapes.join(" "),
        "abcdef bc abdeg abcdg bcfg acdfg cdefg abc abcdefg abcfg deg cdg bfg adfg defg "
    );
    assert_eq!(lit(8, [false, false, true]), (String::new(), true));
    assert_eq!(lit(0, [true, false, false]), ("abcdefg".into(), true));
    assert_eq!(lit(0, [true, true, false]), (String::new(), false));
    assert_eq!(lit(1, [true, true, false]), ("bc".into(), true));
}

#[test]
fn wired_chips_lock_a_later_seat_out_and_beep_for_half_a_second() {
    let buzzer = &mut powered::<TextbookBuzzer>();
    after(buzzer, |it| it.keys_n.next = 0xff.into());
    after(buzzer, |it| it.host_switch.next = true);
    after(buzzer, |it| it.keys_n.next = 0b1111_1011.into());
    let shown = after(buzzer, |it| it.keys_n.next = 0b1101_1011.into());
    assert_eq!(shown.seg_seat.val(), 0b101_1011, "a 2");

    let sounds = |_: &u32| {
        after(buzzer, |it| it.clk_1khz.next = false.into());
        after(buzzer, |it| it.clk_1khz.next = true.into())
            .speaker
            .val()
            .clk
    };
    assert_eq!((0..1000).filter(sounds).count(), 500);
}
