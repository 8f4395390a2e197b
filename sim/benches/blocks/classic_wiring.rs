//! People wire to these tables, so a change to one must be meant.

use parlor_hdl::board::carries_whole_machine;
use parlor_hdl::board::classic::Wiring;
use parlor_kit::Board;

/// Each port with its balls. `!` marks one that is active low, and `^` one with a pull-up.
fn table(board: &str, seats: Option<usize>) -> String {
    let (mut table, mut last) = (String::new(), String::new());
    for pin in Wiring::on(Board::find(board).unwrap(), seats)
        .unwrap()
        .pinout
        .pins
    {
        let port = pin.signal.split('[').next().unwrap();
        if port != last {
            table += &format!("; {port}");
            last = port.to_owned();
        }
        let low = if pin.is_low { "!" } else { "" };
        let pull_up = if pin.pull_up == Some(true) { "^" } else { "" };
        table += &format!(" {low}{pull_up}{}", pin.ball);
    }
    table.split_off(2)
}

#[test]
fn icebreaker_has_four_seats_on_one_pmod_and_the_segments_on_the_other() {
    assert_eq!(
        table("icebreaker", None),
        "clock 35; seats !^4 !^2 !^47 !^45; start 20; clear 19; up 18; down !^10; lamps 26 27 25 23; \
         speaker 3; digits !48 !46 !44; segments 43 38 34 31 42 36 32 28"
    );
}

#[test]
fn blank_digit_gets_a_pin_when_one_is_left() {
    assert!(table("icebreaker", Some(3)).contains("digits !3 !48 !46 !44;"));
}

#[test]
fn tang_has_six_seats_and_nothing_to_wire_at_1v8() {
    assert_eq!(
        table("tang-nano-9k", None),
        "clock 52; seats !^25 !^26 !^27 !^28 !^29 !^30; start !^3; clear !^4; up !^33; down !^34; \
         lamps !10 !11 !13 !14 !15 !16; speaker 40; digits !35 !41 !42; segments 51 63 77 76 48 49 31 32"
    );
}

#[test]
fn basys_plays_on_its_own_buttons_switches_and_display() {
    assert_eq!(
        table("basys3", None),
        "clock W5; start U18; clear W19; up T18; down U17; reset T17; seats V17 V16 W16 W17 W15 V15 W14 W13; \
         lamps U16 E19 U19 V19 W18 U15 U14 V14; speaker J1; digits !U2 !U4 !V4 !W4; \
         segments !W7 !W6 !U8 !V8 !U5 !V5 !U7 !V7"
    );
}

#[test]
fn cu_has_its_seats_where_the_whole_machine_has_them() {
    assert!(
        table("cu-v1", Some(2))
            .contains("start !^P4; clear !^P5; up G11; down H12; reset !^P8; seats !^M3 !^M4;")
    );
}

#[test]
fn more_seats_than_there_are_pins_for_are_refused() {
    let error = Wiring::on(Board::find("icebreaker").unwrap(), Some(5))
        .err()
        .unwrap();
    assert_eq!(
        error.to_string(),
        "the icebreaker has pins for 4 seats at most"
    );
}

#[test]
fn only_the_cus_carry_the_whole_machine() {
    let boards = Board::all()
        .iter()
        .filter(|board| carries_whole_machine(board));
    assert_eq!(Vec::from_iter(boards.map(Board::name)), ["cu-v1", "cu-v2"]);
}
