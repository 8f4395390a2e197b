//! The numbers and bullets in front of names, and whether the numbers are seats.

use parlor_hdl::spec::panel::SEATS;
use parlor_support::text::fold;

use super::listing::Listing;

const BULLETS: [&str; 4] = ["- ", "* ", "•", "· "];

/// Parts "5. Cy", "5) Cy", "#5 Cy" and "5 Cy".
pub fn split_number(cell: &str) -> Option<(usize, &str)> {
    let text = cell.trim_start_matches(['#', '(', '（']);
    let (digits, rest) = text.split_at(text.find(|found: char| !found.is_numeric())?);
    let name = rest.trim_start_matches(['.', ')', ':', '-', ' ', '．', '）', '：', '、', '　']);
    let is_parted = name.len() < rest.len() && !name.is_empty() && digits.chars().count() <= 3;
    is_parted.then_some((fold(digits).parse().ok()?, name))
}

/// Takes the marks off the names, and leaves a number only where it is a seat.
pub fn settle(listing: &mut Listing) {
    let entrants = &mut listing.entrants;
    let numbered = entrants
        .iter()
        .filter(|it| split_number(&it.name).is_some())
        .count();
    // One name may well begin with a number.
    let is_numbered = numbered > 1 && numbered * 2 > entrants.len();
    let is_bulleted = |bullet: &&str| {
        entrants
            .iter()
            .all(|it| it.name.starts_with(bullet) && it.name != *bullet)
    };
    let bullet = BULLETS.into_iter().find(is_bulleted).unwrap_or_default();
    for entrant in entrants.iter_mut() {
        let (number, name) = match split_number(&entrant.name).filter(|_| is_numbered) {
            Some((number, name)) => (Some(number), name),
            None => (None, entrant.name[bullet.len()..].trim_start()),
        };
        (entrant.number, entrant.name) = (entrant.number.or(number), name.to_owned());
    }

    let numbers = Vec::from_iter(entrants.iter().filter_map(|entrant| entrant.number));
    let counts_up =
        |pair: &[usize]| pair[1] == 1 && pair[0] > 1 || pair[1].checked_sub(1) == Some(pair[0]);
    let only_counts = numbers.first() == Some(&1) && numbers.windows(2).all(counts_up);
    let could_be_seats = numbers.len() <= SEATS && numbers.last() == Some(&numbers.len());
    if only_counts && !(listing.numbers_are_seats && could_be_seats) {
        entrants
            .iter_mut()
            .for_each(|entrant| entrant.number = None);
    }
}
