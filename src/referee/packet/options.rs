//! A question with choices, which are read out after it.

use parlor_support::text::fold;

use super::error::PacketFault;

/// The question with its choices, and the answer with its letter and its words.
pub fn spell_out(
    question: &str,
    answer: &str,
    options: &[&str],
) -> Result<(String, String), PacketFault> {
    let filled = Vec::from_iter(('A'..).zip(options).filter(|(_, text)| !text.is_empty()));
    if filled.is_empty() || question.is_empty() || answer.is_empty() {
        return Ok((question.to_owned(), answer.to_owned()));
    }
    if let [all] = options {
        return Ok((format!("{question} {all}"), answer.to_owned()));
    }
    let key = fold(answer);
    let lettered = |letter: char| filled.iter().find(|it| it.0.eq_ignore_ascii_case(&letter));
    let letters = key.chars().filter(|found| !" ,、;|.()".contains(*found));
    let by_letter: Option<Vec<_>> = letters.map(lettered).collect();
    // Some banks number their choices from 0, and some from 1.
    let is_number = key.parse().is_ok_and(|it: usize| it <= options.len());
    let by_words = filled.iter().find(|it| fold(it.1) == key && !is_number);
    let right = match (by_letter, by_words) {
        (Some(letters), None) if letters.is_sorted_by(|a, b| a.0 < b.0) => letters,
        (Some(letters), Some(words)) if letters.len() == 1 && letters[0] != words => Vec::new(),
        (_, words) => Vec::from_iter(words),
    };
    if right.is_empty() {
        return Err(PacketFault::UnclearChoice);
    }
    let label = |(letter, text): &(char, &&str)| format!("{letter}. {text}");
    let listed = Vec::from_iter(filled.iter().map(label)).join(" ");
    let right = Vec::from_iter(right.into_iter().map(label)).join(" ");
    Ok((format!("{question} {listed}"), right))
}
