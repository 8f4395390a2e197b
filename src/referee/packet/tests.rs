use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::markup::Style::{Bold, Italic, Underline};
use super::questions::{LONGEST_TEXT, MOST_QUESTIONS};
use super::*;

fn plain(spans: &[Span]) -> String {
    spans.iter().map(|span| &*span.text).collect()
}

#[test]
fn modaq_qbreader_and_spreadsheets_read_alike() {
    let part = |question: &str, answer: &str| Part {
        question: question.into(),
        answer: answer.into(),
        value: None,
    };
    let expected = Packet {
        name: String::new(),
        tossups: vec![
            Tossup::new("Red, (*) or blue?", "Red"),
            Tossup::new("Why?", "So"),
        ],
        bonuses: vec![Bonus {
            leadin: "Sums.".into(),
            parts: vec![part("1+1", "2"), part("2+2", "4")],
        }],
    };
    for saved in [
        r#"{"tossups": [{"question": "Red, (*) or blue?", "answer": "Red", "number": 1},
                        {"question": "Why?", "answer": "So", "answer_sanitized": "So"}],
            "bonuses": [{"leadin": "Sums.", "parts": ["1+1", "2+2"], "answers": ["2", "4"],
                         "difficultyModifiers": ["e", null]}]}"#,
        "Round 1\nType,Question,Answer\nTossup,\"Red, (*) or blue?\",Red\nLead-in,Sums.,\nBonus,1+1,2\nBonus,2+2,4\n\n,Why?,So",
        "答案\t题目\t类型\r\nRed\tRed, (*) or blue?\r\nSo\tWhy?\r\n\tSums.\t导语\r\n2\t1+1\t奖励题\r\n4\t2+2\t奖励题\r\n",
    ] {
        assert_eq!(
            Packet::parse(saved.as_bytes()).unwrap(),
            expected,
            "{saved}"
        );
    }
    for saved in [
        "Red, (*) or blue?\tRed\nWhy?\tSo",
        "1;Red, (*) or blue?;Red\n2;Why?;So",
    ] {
        assert_eq!(
            Packet::parse(saved.as_bytes()).unwrap().tossups,
            expected.tossups,
            "{saved}"
        );
    }
}

#[test]
fn damaged_packet_is_refused_with_its_place() {
    use PacketFault::*;
    let with_bonus = |bonus: &str| {
        format!(r#"{{"tossups": [{{"question": "q", "answer": "a"}}], "bonuses": [{bonus}]}}"#)
    };
    let long = format!("q?,{}", "a ".repeat(LONGEST_TEXT));
    for (saved, error) in [
        ("{\n\"tossups\": [", BadJson.at(Place::Line(2))),
        ("{}", NoTossups.overall()),
        ("", NoTossups.overall()),
        (
            r#"{"tossups": [{"question": "q", "answer": "a"}, {"question": "q", "answer": "<b> </b>"}]}"#,
            NoAnswer.at(Place::Tossup(2)),
        ),
        (
            &with_bonus(r#"{"parts": ["p", "q"], "answers": ["a"]}"#),
            BadParts.at(Place::Bonus(1)),
        ),
        (
            &with_bonus(r#"{"parts": ["p"], "answers": ["a"], "values": [-1]}"#),
            BadValue.at(Place::Bonus(1)),
        ),
        (
            "question,answer\nWhy?,So\nRed, or blue?,Red",
            ExtraCells.at(Place::Line(3)),
        ),
        (
            "Why?,So\nRed, or blue?,Red",
            UnclearPacket.at(Place::Line(1)),
        ),
        ("question,answer\nWhy?", NoAnswer.at(Place::Line(2))),
        (
            "type,question,answer\ntossup,x,y\nbonsu,x,y",
            BadKind.at(Place::Line(3)),
        ),
        ("q,a\n\"Why?,So\nHow?,Thus", OpenQuote.at(Place::Line(2))),
        (
            "q,a\nWhy?,So\nA,Q\nThus,How?",
            UnclearPacket.at(Place::Line(3)),
        ),
        (&"x?,y\n".repeat(20_000), TooManyQuestions.overall()),
        (
            &format!(r#"{{"tossups": [{}0]}}"#, "0,".repeat(5000)),
            TooManyQuestions.overall(),
        ),
        (&long, TextTooLong.at(Place::Line(1))),
        (
            &"x?,y\n".repeat(MOST_QUESTIONS + 1),
            TooManyQuestions.overall(),
        ),
    ] {
        assert_eq!(Packet::parse(saved.as_bytes()), Err(error));
    }
}

#[test]
fn only_the_known_tags_are_markup() {
    let spans = spans("<req>Ox</req><EM>en</EM> &lt;b&gt; <img src=x> a<b <script>&eacute;");
    let seen = Vec::from_iter(spans.iter().map(|span| (&*span.text, &*span.styles)));
    let expected: [(_, &[_]); 3] = [
        ("Ox", &[Bold, Underline]),
        ("en", &[Italic]),
        (" <b> <img src=x> a<b <script>é", &[]),
    ];
    assert_eq!(seen, expected);
}

#[test]
fn words_are_counted_without_guides_marks_and_directions() {
    let question = "<b>Keita (“KAY ta”), a [read slowly] king(*)</b> of <i>Mali</i> (then rich).";
    let words = tokens(question)
        .into_iter()
        .filter(|token| token.word.is_some());
    let words = Vec::from_iter(words.map(|token| plain(&token.spans)));
    assert_eq!(
        words,
        ["Keita ", "a ", "king", "of ", "Mali ", "(then ", "rich)."]
    );
    assert_eq!(
        plain(&spoken(question)),
        "Keita, a king of Mali (then rich)."
    );
    for (question, power_words) in [
        (question, 3),
        ("One (+) two [*] three", 2),
        ("<b>Two answers required.</b> One two", 0),
        ("One (*) two, a (+)ssRNA virus (+) three (*) four", 1),
        ("A (+)ssRNA virus (*) two", 3),
        ("The (+) terminal", 0),
        ("这位诗人（*）写了", 4),
        ("这位诗人(*)写了", 4),
    ] {
        assert_eq!(
            Tossup::new(question, "").power_words,
            power_words,
            "{question}"
        );
    }
}

#[test]
fn words_have_the_numbers_that_modaq_gives_them() {
    for (question, last, heard) in [
        ("By (emphasise) this [Emphasise] man", 2, "By this man"),
        ("Goethe (\"GUR-tuh\")’s play", 1, "Goethe’s play"),
        ("Goethe(“GUR tuh”), a man", 2, "Goethe, a man"),
        ("Goethe [“GUR-tuh”] wrote", 2, "Goethe wrote"),
        ("Goethe [“GUR tuh”]. Then", 3, "Goethe. Then"),
        ("One (*)two three", 1, "One two three"),
        ("One (*) a (+) b (+)ssRNA", 4, "One a (+) b (+)ssRNA"),
        ("One (\"open two", 2, "One (\"open two"),
    ] {
        assert_eq!(
            tokens(question).pop().unwrap().word,
            Some(last),
            "{question}"
        );
        assert_eq!(plain(&spoken(question)), heard);
    }
}

fn first(packet: Result<Packet, PacketError>) -> Result<String, PacketFault> {
    let tossup = packet.map_err(|error| error.code)?.tossups.remove(0);
    Ok(format!("{} = {}", tossup.question, tossup.answer))
}

#[test]
fn right_columns_are_taken_or_the_table_is_refused_with_its_cause() {
    use PacketFault::*;
    for (saved, expected) in [
        ("Question #,Question,Answer\n1,Why?,So", Ok("Why? = So")),
        ("cat,q,a,dd\nArt,Why?,So,false", Ok("Why? = So")),
        (
            "\n,Quiz\n,Question - max 120,Answer (short)\n1,Why?,So",
            Ok("Why? = So"),
        ),
        (
            "题目,A,B,C,D,答案\n最大？,火星,木星,,,B",
            Ok("最大？ A. 火星 B. 木星 = B. 木星"),
        ),
        (
            "题目（必填）,正确答案,选项A,选项B\n哪些？,AB,甲,乙",
            Ok("哪些？ A. 甲 B. 乙 = A. 甲 B. 乙"),
        ),
        (
            "Question,Answer 1,Answer 2,Correct\nWho?,Al,Bo,bo",
            Ok("Who? A. Al B. Bo = B. Bo"),
        ),
        (
            "question,options,answer\nWho?,A) Al B) Bo,B",
            Ok("Who? A) Al B) Bo = B"),
        ),
        ("question,A,B,answer\nWhy?,,,So", Ok("Why? = So")),
        (
            "Question,Option 1,Option 2,Answer\nWho?,Al,Bo,1",
            Err(UnclearChoice),
        ),
        (
            "Question,A,B,C,Answer\nWhich?,C,Go,Ada,C",
            Err(UnclearChoice),
        ),
        ("Question,A,B,C,D\nWho?,Al,Bo,Cy,Di", Err(UnclearPacket)),
        ("Question,Text,Answer\n1,Why?,So", Err(UnclearPacket)),
        (
            "Question,Answer,Question,Answer\nWhy?,So,How?,Thus",
            Err(UnclearPacket),
        ),
        ("Frage,Antwort\nWarum?,Darum", Err(UnclearPacket)),
        (
            "1. It passes Linz, and Vienna.\nANSWER: Danube, or Donau",
            Err(UnclearPacket),
        ),
        ("How?,Thus\nQuestion,Answer\nWhy?,So", Err(UnclearPacket)),
        (
            "round\tanswer\tquestion\n1\tIt passes Cairo\tthe Nile",
            Err(UnclearOrder),
        ),
        (
            "value,clue,response\n400,It passes Cairo,the Nile",
            Err(UnreadPoints),
        ),
    ] {
        let read = first(Packet::parse(saved.as_bytes()));
        assert_eq!(read, expected.map(String::from), "{saved}");
    }
}

#[test]
fn preview_asks_for_the_columns_and_says_what_is_left_out() {
    let saved = b"Season 1\nvalue\tanswer\tquestion\n400\tIt passes Cairo\tthe Nile";
    let asked = Reader::default().preview(saved);
    assert_eq!(
        asked.fault,
        Some(PacketFault::UnclearOrder.at(Place::Line(2)))
    );
    assert_eq!(
        asked.columns.unwrap().cells,
        ["value", "answer", "question"]
    );

    let mut reader = Reader {
        question: Some(2),
        answer: Some(3),
        ..Reader::default()
    };
    assert_eq!(reader.preview(saved).unread, ["Season 1", "value"]);
    assert_eq!(
        first(reader.read(saved)).unwrap(),
        "It passes Cairo = the Nile"
    );

    let unknown = b"Nr;Frage;Antwort\n1;Warum?;Darum";
    assert_eq!(first(reader.read(unknown)), Err(PacketFault::UnclearPacket));
    reader.header = Some(true);
    assert_eq!(first(reader.read(unknown)).unwrap(), "Warum? = Darum");
    reader.answer = Some(4);
    assert_eq!(first(reader.read(unknown)), Err(PacketFault::UnclearPacket));
}

#[test]
fn preview_tells_of_a_higher_power() {
    let tells = |saved: &str| Reader::default().preview(saved.as_bytes()).has_higher_power;
    assert!(tells("q,a\nOne (+) two (*) three,So"));
    assert!(!tells("q,a\nOne (*) two (+) three,So"));
}

#[test]
fn language_hints_at_the_encoding() {
    let saved = encoding_rs::GBK.encode("q,a\n红队,蓝队").0;
    let reader = Reader {
        lang: Some("zh-Hans".into()),
        ..Reader::default()
    };
    assert_eq!(first(reader.read(&saved)).unwrap(), "红队 = 蓝队");
}

proptest! {
    #![proptest_config(parlor_testing::seeded::cases(2000))]

    #[test]
    fn any_text_gives_an_error_or_a_sound_packet(
        pieces in vec(select(vec!["q,a\n", "question", "A,B", "x?", "字", "\"", ",", "，", "\t", " ", "\n", "\u{feff}", "1"]), 0..16),
    ) {
        if let Ok(packet) = Packet::parse(pieces.concat().as_bytes()) {
            prop_assert_eq!(packet.check(), Ok(()));
        }
    }

    #[test]
    fn tokens_hold_the_whole_text(
        pieces in vec(select(vec!["<b>", "</b>", "<", ">", "(", ")", "(*)", "（*）", "(+)", "[", "]", "\"", "“", " ", "é", "字", "a", "&amp;", "&", ","]), 0..14),
    ) {
        let text = pieces.concat();
        let joined = String::from_iter(tokens(&text).iter().map(|token| plain(&token.spans)));
        let whole = plain(&spans(&text));
        prop_assert_eq!(joined, whole.trim_start());
        prop_assert!(plain(&spoken(&text)).len() <= whole.len() && words::power_words(&text) < 20);
    }
}

#[test]
fn fence_is_passed_over_and_a_value_may_be_written_in_any_way() {
    let saved = r#"{"tossups": [{"question": "q", "answer": "a"}],
        "bonuses": [{"parts": ["p", "p", "p"], "answers": ["a", "a", "a"], "values": [10, 10.0, "10"]}]}"#;
    let packet = Packet::parse(format!("```json\n{saved}\n```").as_bytes()).unwrap();
    assert!(
        packet.bonuses[0]
            .parts
            .iter()
            .all(|part| part.value == Some(10))
    );
}
