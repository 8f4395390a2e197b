//! Journals that format version 2 wrote, in which a rule that has since been corrected gave the
//! score. `released.jsonl` has them with the scores of that release, so never edit it.

use serde::Deserialize;

use crate::{Match, Record, Setup};

#[derive(Deserialize)]
struct Stored {
    case: String,
    scores: Vec<i64>,
    setup: Setup,
    journal: Vec<Record>,
}

#[test]
fn stored_match_keeps_the_scores_that_it_had() {
    for line in include_str!("released.jsonl").lines() {
        let stored: Stored = serde_json::from_str(line).unwrap();
        let mut books = Match::new(stored.setup);
        stored.journal.iter().for_each(|it| books.apply(it));
        let scores = Vec::from_iter(books.sides().iter().map(|side| side.score));
        assert_eq!(scores, stored.scores, "{}", stored.case);
    }
}
