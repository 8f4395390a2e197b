//! Text that is pasted among names already there. It changes only what it covers.

use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::rules::Teams;
use parlor_support::text::decode_as;
use serde::Deserialize;

use super::error::{Fault, RosterError};
use super::layout::Layout;
use super::listing::{Entrant, Listing};
use super::names::{Names, Roster};
use super::note::{Note, Remark};
use super::{reading, seating};
use crate::seats_per_side;

#[derive(Clone, Debug, Deserialize)]
pub struct Paste {
    pub text: String,
    pub at: Target,
    pub sides: Teams,
    /// As they were before the paste.
    pub names: Names,
    pub layout: Option<Layout>,
    /// Places in `listed_teams`, a side each, as in `4,7`.
    pub pick: Option<String>,
}

/// Each counts from 0. As JSON: `{"seat": 4}`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Seat(usize),
    /// The name of this side's team.
    Team(usize),
    /// This place in the list of everyone on a bench.
    Bench(usize),
    /// This place in the list of all the members.
    Member(usize),
}

impl Paste {
    pub fn apply(&self) -> Result<Roster, RosterError> {
        let side = self.side().ok_or(Fault::BadPlace.overall())?;
        let (text, _) = decode_as(self.text.as_bytes(), encoding_rs::UTF_8)
            .map_err(|fault| Fault::NotText.at(fault.line))?;
        let listing = reading::read(text, self.sides, self.layout)?;
        let mut roster = match self.at {
            Target::Bench(place) | Target::Member(place) => self.fill_others(listing, place, side),
            _ if listing.teams.len() > 1 => self.replace_sides(listing, side)?,
            _ if listing.teams.len() == 1 && self.has_members() => self.replace_team(listing, side),
            _ => self.fill_seats(listing, side)?,
        };
        let is_gone = |name: &&String| !roster.names.all().any(|it| it == *name);
        let gone = Vec::from_iter(self.names.all().filter(is_gone).map(String::as_str));
        if !gone.is_empty() {
            let note = Note::new(Remark::Replaced, None, gone.join(", "));
            roster.notes.push(note);
        }
        Ok(roster)
    }

    /// That of the target, if these names have such a place.
    fn side(&self) -> Option<usize> {
        let size = seats_per_side(self.sides);
        let side = match self.at {
            Target::Seat(seat) => seat / size,
            Target::Member(place) if self.has_members() => self.names.members.get(place)?.side,
            Target::Member(_) => return None,
            _ if self.sides == Teams::Singles => return None,
            Target::Team(side) => side,
            Target::Bench(place) => self.names.bench.get(place)?.side,
        };
        (side < SEATS / size).then_some(side)
    }

    fn has_members(&self) -> bool {
        self.sides == Teams::Singles && !self.names.members.is_empty()
    }

    /// The first name takes the place, and the others join that bench or that seat's team.
    fn fill_others(&self, mut listing: Listing, place: usize, side: usize) -> Roster {
        let (mut names, entrants) = (self.names.clone(), std::mem::take(&mut listing.entrants));
        let mut pasted = entrants.into_iter().map(|entrant| entrant.name);
        if let Some(first) = pasted.next() {
            names.others(self.sides)[place].name = first;
        }
        let left = Vec::from_iter(pasted.filter_map(|name| self.add_once(&mut names, name, side)));
        listing.note_all(Remark::TeamsUnused, &listing.teams.clone());
        listing.note_all(Remark::NoRoom, &left);
        self.in_part(names, listing)
    }

    /// The one team of the listing takes the seat, in place of its team and members.
    fn replace_team(&self, mut listing: Listing, seat: usize) -> Roster {
        let (mut names, entrants) = (self.names.clone(), std::mem::take(&mut listing.entrants));
        names.players[seat].clone_from(&listing.teams[0]);
        names.members.retain(|member| member.side != seat);
        let add = |entrant: Entrant| names.add_other(entrant.name, seat, self.sides);
        listing.note_all(
            Remark::NoRoom,
            &Vec::from_iter(entrants.into_iter().filter_map(add)),
        );
        self.in_part(names, listing)
    }

    /// A list runs down from its seat to the end of the team's, and then onto the team's bench.
    fn fill_seats(&self, mut listing: Listing, side: usize) -> Result<Roster, RosterError> {
        let (mut names, mut entrants) = (self.names.clone(), std::mem::take(&mut listing.entrants));
        let (size, in_teams) = (seats_per_side(self.sides), self.sides != Teams::Singles);
        let mut seats = side * size..if in_teams { (side + 1) * size } else { SEATS };
        match (self.at, listing.teams.first()) {
            (_, Some(_)) if !in_teams => {
                listing.note_all(Remark::TeamsUnused, &listing.teams.clone())
            }
            (_, Some(team)) => names.teams[side].clone_from(team),
            (Target::Team(_), None) => {
                // Under a heading such as "Name", the first is a player like the rest.
                let heading = listing.take_title(entrants[0].line);
                let first = || listing.layout.map(|_| entrants.remove(0).name);
                if let Some(name) = heading.or_else(first) {
                    names.teams[side] = name;
                }
            }
            _ => {}
        }
        if let Target::Seat(first) = self.at {
            let players = entrants.iter().filter(|it| !it.is_reserve).count();
            let is_everyone = first == 0 && players == SEATS && listing.teams.is_empty();
            seats = first..if is_everyone { SEATS } else { seats.end };
        }

        let mut taken = [false; SEATS];
        let (mut benched, mut unseated, mut unbenched) = (Vec::new(), Vec::new(), Vec::new());
        entrants.sort_by_key(|entrant| entrant.number.is_none());
        for entrant in entrants {
            let next = || {
                seats
                    .clone()
                    .find(|&seat| !taken[seat] && !entrant.is_reserve)
            };
            match entrant.number.or_else(next) {
                Some(seat) if taken[seat] => return Err(Fault::SeatTaken.on(entrant.line)),
                Some(seat) => (taken[seat], names.players[seat]) = (true, entrant.name),
                None if in_teams => match self.add_once(&mut names, entrant.name.clone(), side) {
                    Some(name) => unseated.push(name),
                    None => benched.extend((!entrant.is_reserve).then_some(entrant.name)),
                },
                None if entrant.is_reserve => unbenched.push(entrant.name),
                None => unseated.push(entrant.name),
            }
        }
        listing.note_all(Remark::Benched, &benched);
        listing.note_all(Remark::NoSeat, &unseated);
        listing.note_all(Remark::NoBench, &unbenched);
        Ok(self.in_part(names, listing))
    }

    /// Each team takes a whole side, from the target's if they all fit there.
    fn replace_sides(&self, listing: Listing, side: usize) -> Result<Roster, RosterError> {
        let sides = seating::sides_for(&listing, self.sides);
        let size = seats_per_side(sides);
        let is_placed = |it: &Entrant| it.number.is_some() || it.team.is_none();
        let first = match sides == self.sides && !listing.entrants.iter().any(is_placed) {
            true => side.min((SEATS / size).saturating_sub(listing.teams.len())),
            false => 0,
        };
        let places = Vec::from_iter((0..listing.teams.len()).map(|team| team.to_string()));
        let shifted = (first > 0).then(|| ",".repeat(first) + &places.join(","));
        let pick = self.pick.as_deref().or(shifted.as_deref());
        let mut roster = seating::seat(listing, sides, pick)?;

        let (mut old, new) = (self.names.clone(), &mut roster.names);
        for side in 0..SEATS / size {
            if roster.picked.get(side).is_some_and(Option::is_some) {
                continue;
            }
            let seats = side * size..(side + 1) * size;
            for (name, old) in new.players[seats.clone()]
                .iter_mut()
                .zip(&old.players[seats])
            {
                if name.is_empty() && !old.is_empty() {
                    name.clone_from(old);
                    roster.is_whole = false;
                }
            }
            if sides == self.sides {
                let others = Vec::from_iter(old.others(sides).extract_if(.., |it| it.side == side));
                roster.is_whole &= others.is_empty();
                new.others(sides).extend(others);
            }
            if size > 1 && sides == self.sides {
                roster.is_whole &= old.teams[side].is_empty();
                new.teams[side].clone_from(&old.teams[side]);
            }
        }
        Ok(roster)
    }

    /// The same list pasted twice must not count twice. Gives the name back if there is no room.
    fn add_once(&self, names: &mut Names, name: String, side: usize) -> Option<String> {
        let is_there =
            (names.others(self.sides).iter()).any(|it| it.side == side && it.name == name);
        (!is_there).then(|| names.add_other(name, side, self.sides))?
    }

    fn in_part(&self, names: Names, listing: Listing) -> Roster {
        Roster {
            is_whole: false,
            ..Roster::new(names, self.sides, listing)
        }
    }
}

#[cfg(test)]
mod tests;
