use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::markup::Style::{Bold, Italic, Underline};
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
    let long = format!("q,{}", "a ".repeat(LONGEST_TEXT));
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
            UnclearPacket.at(Place::Line(3)),
        ),
        (
            "Why?,So\nRed, or blue?,Red",
            UnclearPacket.at(Place::Line(2)),
        ),
        ("question,answer\nWhy?", NoAnswer.at(Place::Line(2))),
        (
            "type,question,answer\ntossup,x,y\nbonsu,x,y",
            BadKind.at(Place::Line(3)),
        ),
        (&long, TextTooLong.at(Place::Line(1))),
        (
            &"x,y\n".repeat(MOST_QUESTIONS + 1),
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
        ("<b>One two three</b> four", 3),
        ("<b>Note:</b> one two", 0),
        ("<b>All of it is bold</b>", 0),
        ("这位诗人(*)写了", 4),
    ] {
        assert_eq!(
            Tossup::new(question, "").power_words,
            power_words,
            "{question}"
        );
    }
}

proptest! {
    #![proptest_config(parlor_testing::seeded::cases(2000))]

    #[test]
    fn tokens_hold_the_whole_text(
        pieces in vec(select(vec!["<b>", "</b>", "<", ">", "(", ")", "(*)", "\"", "“", " ", "é", "字", "a", "&amp;", "&", ","]), 0..14),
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
