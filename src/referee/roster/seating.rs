//! From a listing to seats and benches.

use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::rules::Teams;

use super::Roster;
use super::error::{Fault, RosterError};
use super::listing::{Entrant, Listing};
use super::note::Remark;
use crate::{LONGEST_BENCH, LONGEST_NAME, Reserve, seats_per_side};

pub fn seat(mut listing: Listing, teams: Teams, pick: Option<&str>) -> Result<Roster, RosterError> {
    check_names(&listing)?;
    let mut entrants = std::mem::take(&mut listing.entrants);
    let size = seats_per_side(teams);
    let first_number = usize::from(!entrants.iter().any(|entrant| entrant.number == Some(0)));
    for entrant in &mut entrants {
        entrant.number = entrant.number.map(|number| number - first_number);
        if entrant.number >= Some(SEATS) {
            return Err(Fault::BadSeat.on(entrant.line));
        }
    }
    let mut roster = Roster::default();
    if teams == Teams::Singles {
        entrants.iter_mut().for_each(|entrant| entrant.team = None);
        if !listing.teams.is_empty() {
            listing.note(Remark::TeamsUnused, None, listing.teams.join(", "));
        }
    } else {
        roster.picked = match pick {
            Some(pick) => {
                entrants
                    .iter_mut()
                    .for_each(|entrant| entrant.number = None);
                parse_pick(pick, listing.teams.len(), SEATS / size)?
            }
            None => pick_teams(&entrants, listing.teams.len(), size)?,
        };
        for (name, team) in roster.teams.iter_mut().zip(&roster.picked) {
            *name = team
                .map(|team| listing.teams[team].clone())
                .unwrap_or_default();
        }
        let mut left_out = vec![Vec::new(); listing.teams.len()];
        for entrant in entrants.extract_if(.., |it| {
            it.team.is_some() && !roster.picked.contains(&it.team)
        }) {
            left_out[entrant.team.unwrap_or_default()].push(entrant.name);
        }
        for team in (0..left_out.len()).filter(|&team| !roster.picked.contains(&Some(team))) {
            let text = format!("{} ({})", listing.teams[team], left_out[team].join(", "));
            listing.note(Remark::TeamLeftOut, None, text);
        }
    }

    // Those who ask for a seat come first, and those with no team take what is left.
    entrants.sort_by_key(|entrant| (entrant.number.is_none(), entrant.team.is_none()));
    let mut unseated = Vec::new();
    for entrant in entrants {
        unseated.extend(roster.place(entrant, size)?);
    }
    if !unseated.is_empty() {
        listing.note(Remark::NoSeat, None, unseated.join(", "));
    }
    Ok(Roster {
        listed_teams: listing.teams,
        layout: listing.layout,
        notes: listing.notes,
        ..roster
    })
}

impl Roster {
    /// Gives the name back if there is no room.
    fn place(&mut self, entrant: Entrant, size: usize) -> Result<Option<String>, RosterError> {
        let side =
            (entrant.team).and_then(|team| self.picked.iter().position(|it| *it == Some(team)));
        let is_free = |seat: &usize| self.players[*seat].is_empty();
        let seat = match (entrant.number, side) {
            (Some(seat), _) if !is_free(&seat) => return Err(Fault::SeatTaken.on(entrant.line)),
            (Some(seat), _) => Some(seat),
            (None, Some(_)) if entrant.is_reserve => None,
            (None, Some(side)) => (side * size..(side + 1) * size).find(is_free),
            (None, None) => (0..SEATS).find(is_free),
        };
        match (seat, side) {
            (Some(seat), _) => self.players[seat] = entrant.name,
            (None, Some(side)) if self.bench.len() < LONGEST_BENCH => self.bench.push(Reserve {
                name: entrant.name,
                side,
                person: None,
            }),
            _ => return Ok(Some(entrant.name)),
        }
        Ok(None)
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

fn check_names(listing: &Listing) -> Result<(), RosterError> {
    let is_unfit =
        |name: &str| name.chars().count() > LONGEST_NAME || name.contains(char::is_control);
    let unfit_team = listing.teams.iter().position(|team| is_unfit(team));
    let is_at_fault =
        |it: &&Entrant| is_unfit(&it.name) || it.team.is_some() && it.team == unfit_team;
    match listing.entrants.iter().find(is_at_fault) {
        Some(entrant) => Err(Fault::BadName.on(entrant.line)),
        None if unfit_team.is_some() => Err(Fault::BadName.overall()),
        None if listing.entrants.is_empty() && listing.teams.is_empty() => {
            Err(Fault::NoNames.overall())
        }
        None => Ok(()),
    }
}
