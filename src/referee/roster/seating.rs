//! From a listing to seats and benches.

use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::rules::Teams;

use super::error::{Fault, RosterError};
use super::listing::{Entrant, Listing};
use super::names::{Names, Roster};
use super::note::Remark;
use crate::seats_per_side;

/// The sides that suit a listing, for a match of singles: it may bring teams.
pub fn sides_for(listing: &Listing) -> Teams {
    let is_small = |team: usize| {
        let members = listing.entrants.iter().filter(|it| it.team == Some(team));
        members.count() <= seats_per_side(Teams::FourOfTwo)
    };
    match listing.teams.len() {
        0 | 1 | 5..=SEATS => Teams::Singles,
        count @ (3 | 4) if (0..count).all(is_small) => Teams::FourOfTwo,
        _ => Teams::TwoOfFour,
    }
}

pub fn seat(mut listing: Listing, sides: Teams, pick: Option<&str>) -> Result<Roster, RosterError> {
    let mut entrants = std::mem::take(&mut listing.entrants);
    let (mut names, mut picked) = (Names::default(), Vec::new());
    let size = seats_per_side(sides);
    if sides == Teams::Singles {
        leave_teams(&mut listing, &mut entrants);
    } else {
        picked = match pick {
            Some(pick) => {
                entrants
                    .iter_mut()
                    .for_each(|entrant| entrant.number = None);
                parse_pick(pick, listing.teams.len(), SEATS / size)?
            }
            None => pick_teams(&entrants, listing.teams.len(), size)?,
        };
        for (name, team) in names.teams.iter_mut().zip(&picked) {
            *name = team
                .map(|team| listing.teams[team].clone())
                .unwrap_or_default();
        }
        let mut left_out = vec![Vec::new(); listing.teams.len()];
        for entrant in entrants.extract_if(.., |it| it.team.is_some() && !picked.contains(&it.team))
        {
            left_out[entrant.team.unwrap_or_default()].push(entrant.name);
        }
        for team in (0..left_out.len()).filter(|&team| !picked.contains(&Some(team))) {
            let text = format!("{} ({})", listing.teams[team], left_out[team].join(", "));
            listing.note(Remark::TeamLeftOut, None, text);
        }
    }

    // Those who ask for a seat come first, and those with no team take what is left.
    entrants.sort_by_key(|entrant| (entrant.number.is_none(), entrant.team.is_none()));
    let (mut unseated, mut unbenched) = (Vec::new(), Vec::new());
    for entrant in entrants {
        let side = (entrant.team).and_then(|team| picked.iter().position(|it| *it == Some(team)));
        let is_free = |seat: &usize| names.players[*seat].is_empty();
        let seat = match (entrant.number, side) {
            (Some(seat), _) if !is_free(&seat) => return Err(Fault::SeatTaken.on(entrant.line)),
            (Some(seat), _) => Some(seat),
            _ if entrant.is_reserve => None,
            (None, Some(side)) => (side * size..(side + 1) * size).find(is_free),
            (None, None) => (0..SEATS).find(is_free),
        };
        match (seat, side) {
            (Some(seat), _) => names.players[seat] = entrant.name,
            (None, Some(side)) => unseated.extend(names.add_to_bench(entrant.name, side)),
            (None, None) if entrant.is_reserve => unbenched.push(entrant.name),
            (None, None) => unseated.push(entrant.name),
        }
    }
    listing.note_all(Remark::NoSeat, &unseated);
    listing.note_all(Remark::NoBench, &unbenched);
    Ok(Roster {
        picked,
        ..Roster::new(names, sides, listing)
    })
}

/// Under singles. More teams than a match can have, with more players than seats, get a seat each.
fn leave_teams(listing: &mut Listing, entrants: &mut Vec<Entrant>) {
    let teams = listing.teams.clone();
    if (5..=SEATS).contains(&teams.len()) && entrants.len() > SEATS {
        let members = Vec::from_iter(entrants.drain(..).map(|entrant| entrant.name));
        listing.note_all(Remark::TeamsAsPlayers, &members);
        entrants.extend(teams.into_iter().map(|name| Entrant {
            name,
            ..Entrant::default()
        }));
    } else {
        entrants.iter_mut().for_each(|entrant| entrant.team = None);
        listing.note_all(Remark::TeamsUnused, &teams);
    }
}

/// A team gets the side of its players' seats, or else the first that is free.
fn pick_teams(
    entrants: &[Entrant],
    count: usize,
    size: usize,
) -> Result<Vec<Option<usize>>, RosterError> {
    let mut picked = vec![None; SEATS / size];
    for entrant in entrants.iter().filter(|entrant| entrant.team.is_some()) {
        if let Some(side) = entrant.number.map(|seat| seat / size)
            && picked[side] != entrant.team
        {
            if picked[side].is_some() || picked.contains(&entrant.team) {
                return Err(Fault::SeatOfOtherTeam.on(entrant.line));
            }
            picked[side] = entrant.team;
        }
    }
    for side in 0..picked.len() {
        picked[side] = picked[side].or((0..count).find(|&team| !picked.contains(&Some(team))));
    }
    Ok(picked)
}

/// A blank leaves its side empty.
fn parse_pick(pick: &str, count: usize, sides: usize) -> Result<Vec<Option<usize>>, RosterError> {
    let mut picked = Vec::new();
    for place in pick.split(',').map(str::trim) {
        let team = place
            .parse()
            .ok()
            .filter(|&team| team < count && !picked.contains(&Some(team)));
        if team.is_none() && !place.is_empty() || picked.len() == sides {
            return Err(Fault::BadPick.overall());
        }
        picked.push(team);
    }
    picked.resize(sides, None);
    Ok(picked)
}
