use parlor_hdl::spec::rules::Preset;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::referee::Setup;

/// The players, then the teams.
#[track_caller]
fn read(saved: impl AsRef<[u8]>, teams: Teams) -> String {
    let roster = Roster::parse(saved.as_ref(), teams).unwrap();
    let joined = |names: &[String]| names.join("|").trim_end_matches('|').to_owned();
    format!("{} / {}", joined(&roster.players), joined(&roster.teams))
}

#[test]
fn layouts_of_one_roster_read_alike() {
    for saved in [
        "Ann,Red\nBo,Red\n李雷,蓝队",
        "Red\tAnn\r\nRed\tBo\r\n蓝队\t李雷\r\n",
        "sep=;\nAnn;Red\n\n;\nBo;RED\n李雷;蓝队",
        "Finals,,\nNo.,Team,Player Name\n1,Red,Ann\n2,,Bo\n3,蓝队,李雷",
        "姓名，队伍\nAnn，Red\n李雷，蓝队\nBo，Red",
        "座位,选手,队名\n５,李雷,蓝队\n1,Ann,Red\n2,Bo,Red",
        "0, \"Ann\", Red\n1, Bo, Red\n4, 李雷, 蓝队",
        "name,team,note\nAnn,Red,\"two\nlines\"\nBo,Red\n李雷,蓝队",
    ] {
        assert_eq!(
            read(saved, Teams::TwoOfFour),
            "Ann|Bo|||李雷 / Red|蓝队",
            "{saved}"
        );
    }
}

#[test]
fn encodings_read_alike() {
    let text = "姓名\r\n李雷\r\nZoë\r\n";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    for saved in [
        format!("\u{feff}{text}").into_bytes(),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        encoding_rs::GB18030.encode(text).0.into_owned(),
    ] {
        assert_eq!(read(saved, Teams::Singles), "李雷|Zoë / ");
    }
}

#[test]
fn names_are_kept_as_written() {
    let saved = "\"Ace\" Lee\n\"Lee, \"\"Bo\"\"\"\nＡｎｎ\nمریم\u{200c}ی\n=1+1\n<b>\n007";
    let expected = "\"Ace\" Lee|Lee, \"Bo\"|Ａｎｎ|مریم\u{200c}ی|=1+1|<b>|007 / ";
    assert_eq!(read(saved, Teams::Singles), expected);
}

#[test]
fn names_on_one_line_are_players() {
    assert_eq!(read("Ann, Bo", Teams::Singles), "Ann|Bo / ");
    assert_eq!(read("甲、乙、丙", Teams::FourOfTwo), "甲|乙|丙 / ");
}

#[test]
fn faults_are_named_with_their_line() {
    let long = format!("a\n{}", "字".repeat(LONGEST_NAME + 1));
    let cases: [(&[u8], RosterError); 13] = [
        (&[b'a'; LARGEST_ROSTER + 1], Fault::TooLarge.overall()),
        (b"name\n\n", Fault::NoNames.overall()),
        (b"a\nb\x1b", Fault::NotText.at(2)),
        (b"\xef\xbb\xbfAnn\nM\xfcller", Fault::NotText.at(2)),
        (long.as_bytes(), Fault::BadName.at(2)),
        (b"who,team\na,b", Fault::UnclearColumns.at(1)),
        (b"a,b,c\nd,e,f", Fault::UnclearColumns.at(1)),
        (b"1,a\n\n9,b", Fault::BadSeat.at(3)),
        (b"1,a\n1,b", Fault::SeatTaken.at(2)),
        (b"1,a,x\n2,b,y", Fault::SeatOfOtherTeam.at(2)),
        (b"a\nb\nc\nd\ne\nf\ng\nh\ni", Fault::TooManyPlayers.at(9)),
        (b"a,x\nb,y\nc,z", Fault::TooManyTeams.at(3)),
        (b"a,x\nb,x\nc,x\nd,x\ne,x", Fault::TeamFull.at(5)),
    ];
    for (saved, error) in cases {
        assert_eq!(Roster::parse(saved, Teams::TwoOfFour), Err(error));
    }
    let surnames_first = Roster::parse(b"Lee, Ann\nKim, Bo", Teams::Singles);
    assert_eq!(surnames_first, Err(Fault::UnclearColumns.at(1)));
}

#[test]
fn any_bytes_give_an_error_or_names_that_a_match_accepts() {
    let pieces = "name|team|seat|姓名|Ann|李|0|1|8|9|\"|,|,|;|\t|，|\n|\n|\r| |\u{feff}|sep=";
    let pieces: Vec<&str> = pieces.split('|').collect();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut accepted = 0;
    for _ in 0..5000 {
        let mut bytes = Vec::new();
        for _ in 0..random.random_range(0..24) {
            match random.random_ratio(1, 30) {
                true => bytes.push(random.random()),
                false => bytes.extend(pieces.choose(&mut random).unwrap().bytes()),
            }
        }
        let mut setup = Setup::new(*Preset::ALL.choose(&mut random).unwrap());
        if let Ok(roster) = Roster::parse(&bytes, setup.rules.teams) {
            (setup.players, setup.teams) = (roster.players, roster.teams);
            assert_eq!(setup.check(), Ok(()), "{bytes:?}");
            accepted += 1;
        }
    }
    assert!(accepted > 1000, "{accepted}");
}
