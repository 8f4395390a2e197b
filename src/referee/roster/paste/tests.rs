//! What a paste covers, and what it leaves.

use super::Target::{Bench, Member, Seat, Team};
use super::*;
use crate::Reserve;

/// Seats `a` to `h` in teams `W` to `Z`, and `s` on the second bench.
fn paste(sides: Teams, at: Target, text: &str) -> Paste {
    let mut names = Names {
        players: ["a", "b", "c", "d", "e", "f", "g", "h"].map(String::from),
        ..Names::default()
    };
    if sides != Teams::Singles {
        let count = SEATS / seats_per_side(sides);
        names.teams[..count].clone_from_slice(&["W", "X", "Y", "Z"].map(String::from)[..count]);
        names.add_other("s".into(), 1, sides);
    }
    Paste {
        text: text.into(),
        at,
        sides,
        names,
        layout: None,
        pick: None,
    }
}

fn shown(names: &Names) -> String {
    let bench = names
        .bench
        .iter()
        .chain(&names.members)
        .map(|Reserve { name, side, .. }| format!("{name}{side}"));
    let teams = names.teams.join(" ");
    let bench = Vec::from_iter(bench).join(" ");
    format!("{} / {} / {bench}", names.players.join(","), teams.trim())
}

#[test]
fn paste_changes_only_what_it_covers() {
    use Teams::*;
    for (sides, at, text, expected) in [
        (Singles, Seat(0), "A\nB", "A,B,c,d,e,f,g,h /  / "),
        (Singles, Seat(6), "A, B, C", "a,b,c,d,e,f,A,B /  / "),
        (Singles, Seat(0), "2. A\n5. B", "a,A,c,d,B,f,g,h /  / "),
        (
            TwoOfFour,
            Seat(2),
            "A\nB\nC",
            "a,b,A,B,e,f,g,h / W X / s1 C0",
        ),
        (
            TwoOfFour,
            Seat(0),
            "A,B,C,D,E,F,G,H",
            "A,B,C,D,E,F,G,H / W X / s1",
        ),
        (
            TwoOfFour,
            Seat(4),
            "Name,Role\nA,Sub\nB,",
            "a,b,c,d,B,f,g,h / W X / s1 A1",
        ),
        (TwoOfFour, Bench(0), "A\nB", "a,b,c,d,e,f,g,h / W X / A1 B1"),
        (
            TwoOfFour,
            Team(0),
            "Lions\nA\nB",
            "A,B,c,d,e,f,g,h / Lions X / s1",
        ),
        (
            TwoOfFour,
            Team(1),
            "Lions\nA\nB",
            "a,b,c,d,A,B,g,h / W Lions / s1",
        ),
        (
            TwoOfFour,
            Team(1),
            "Name\nA\nB",
            "a,b,c,d,A,B,g,h / W X / s1",
        ),
        (
            TwoOfFour,
            Team(1),
            "Red: A, B",
            "a,b,c,d,A,B,g,h / W Red / s1",
        ),
        (
            TwoOfFour,
            Team(1),
            "Lions\tTigers\nA\tB",
            "A,,,,B,,, / Lions Tigers / ",
        ),
        (
            Singles,
            Seat(3),
            "Lions\tTigers\nA\tB",
            "A,,,,B,,, / Lions Tigers / ",
        ),
        (
            FourOfTwo,
            Team(2),
            "Red,A\nBlue,B",
            "a,b,c,d,A,,B, / W X Red Blue / s1",
        ),
        (
            FourOfTwo,
            Seat(0),
            "Red,A\nBlue,B",
            "A,,B,,e,f,g,h / Red Blue Y Z / ",
        ),
    ] {
        let roster = paste(sides, at, text).apply().unwrap();
        assert_eq!(shown(&roster.names), expected, "{text} at {at:?}");
    }
}

#[test]
fn paste_among_members_changes_only_the_teams_that_it_covers() {
    for (at, text, expected) in [
        (Member(1), "A、B", "a,b,c,d,e,f,g,h /  / m0 A1 B1"),
        (Seat(0), "A\nB", "A,B,c,d,e,f,g,h /  / m0 n1"),
        (Seat(1), "Red: A, B", "a,Red,c,d,e,f,g,h /  / m0 A1 B1"),
        (
            Seat(1),
            "X: A, B, C\nY: D\nZ: E",
            "a,X,Y,Z,e,f,g,h /  / A1 B1 C1 D2 E3 m0",
        ),
    ] {
        let mut paste = paste(Teams::Singles, at, text);
        for (seat, name) in ["m", "n"].into_iter().enumerate() {
            paste.names.add_other(name.into(), seat, Teams::Singles);
        }
        assert_eq!(shown(&paste.apply().unwrap().names), expected, "{text}");
    }
}

#[test]
fn title_over_a_numbered_or_headed_list_names_the_team() {
    for text in ["Lions\n1. A\n2. B", "Lions\nName\nA\nB"] {
        let roster = paste(Teams::TwoOfFour, Team(1), text).apply().unwrap();
        assert_eq!(shown(&roster.names), "a,b,c,d,A,B,g,h / W Lions / s1");
    }
}

#[test]
fn two_lists_of_five_make_two_teams_in_either_order_and_however_often() {
    let lists = [(0, "A\nB\nC\nD\nE"), (4, "F\nG\nH\nI\nJ")];
    for order in [[0, 1, 0], [1, 0, 1]] {
        let mut names = Names::default();
        for (seat, text) in order.map(|it| lists[it]) {
            let paste = Paste {
                names,
                ..paste(Teams::TwoOfFour, Seat(seat), text)
            };
            names = paste.apply().unwrap().names;
        }
        names.bench.sort_by_key(|reserve| reserve.side);
        assert_eq!(shown(&names), "A,B,C,D,F,G,H,I /  / E0 J1");
    }
}

#[test]
fn notes_say_who_was_replaced_or_left_over() {
    let notes = |sides| {
        let notes = paste(sides, Seat(6), "A\nh\nC").apply().unwrap().notes;
        Vec::from_iter(notes.into_iter().map(|note| (note.code, note.text)))
    };
    let replaced = (Remark::Replaced, "g".to_owned());
    assert_eq!(
        notes(Teams::Singles),
        [(Remark::NoSeat, "C".into()), replaced.clone()]
    );
    assert_eq!(
        notes(Teams::TwoOfFour),
        [(Remark::Benched, "C".into()), replaced]
    );
}

#[test]
fn place_that_is_not_there_is_refused() {
    for (sides, at) in [
        (Teams::Singles, Seat(8)),
        (Teams::Singles, Team(0)),
        (Teams::TwoOfFour, Team(2)),
        (Teams::TwoOfFour, Bench(1)),
        (Teams::TwoOfFour, Member(0)),
        (Teams::Singles, Member(0)),
    ] {
        assert_eq!(
            paste(sides, at, "A\nB").apply(),
            Err(Fault::BadPlace.overall())
        );
    }
}
