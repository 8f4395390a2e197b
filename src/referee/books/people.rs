//! Who plays, in which seat, and who is on the bench.

use parlor_hdl::spec::panel::SEATS;

use crate::terms::{Reserve, Setup, seats_per_side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    /// Where they sit or last sat. For one who has yet to play, a seat of their side.
    pub seat: usize,
    pub has_sat: bool,
    pub presses: u32,
    pub early: u32,
}

/// A person's id is their place in `all`, which begins with those who started, by seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct People {
    pub all: Vec<Person>,
    pub seated: [usize; SEATS],
}

impl People {
    pub fn new(setup: &Setup) -> Self {
        let starter = |seat: usize| Person {
            has_sat: true,
            ..Person::new(&setup.players[seat], seat)
        };
        let size = seats_per_side(setup.rules.teams);
        let reserve = |reserve: &Reserve| Person::new(&reserve.name, reserve.side * size);
        let bench = setup.bench.iter().map(reserve);
        Self {
            all: (0..SEATS).map(starter).chain(bench).collect(),
            seated: std::array::from_fn(|seat| seat),
        }
    }

    pub fn at(&mut self, seat: usize) -> &mut Person {
        &mut self.all[self.seated[seat]]
    }

    pub fn is_benched(&self, person: usize) -> bool {
        person < self.all.len() && !self.seated.contains(&person)
    }

    pub fn seat(&mut self, person: usize, seat: usize) {
        self.seated[seat] = person;
        (self.all[person].seat, self.all[person].has_sat) = (seat, true);
    }

    pub fn respell(&mut self, names: &[String; SEATS]) {
        for (seat, name) in names.iter().enumerate() {
            self.at(seat).name.clone_from(name);
        }
    }

    /// Whoever has sat keeps their side, and cannot be struck off.
    pub fn revise_bench(&mut self, setup: &Setup) {
        let size = seats_per_side(setup.rules.teams);
        for person in self.all.iter_mut().filter(|person| !person.has_sat) {
            person.name.clear();
        }
        for reserve in &setup.bench {
            let listed = Person::new(&reserve.name, reserve.side * size);
            match reserve.person.filter(|&id| self.is_benched(id)) {
                Some(id) if self.all[id].has_sat => self.all[id].name = listed.name,
                Some(id) => self.all[id] = listed,
                None => self.all.push(listed),
            }
        }
    }

    /// For each person, the id that their name has in `after`. Whoever has lost their name keeps
    /// their id if it is free.
    pub fn moves_to(&self, after: &Self) -> Vec<usize> {
        let ids = 0..after.all.len();
        let mut moves = vec![None; ids.len()];
        let is_named = |id: usize, to: usize| {
            let name = &after.all[to].name;
            !name.is_empty() && self.all.get(id).is_some_and(|it| it.name == *name)
        };
        let suits: [&dyn Fn(usize, usize) -> bool; 4] = [
            &|id, to| id == to && is_named(id, to),
            &is_named,
            &|id, to| id == to,
            &|_, _| true,
        ];
        for suits in suits {
            for id in ids.clone() {
                let is_free = |to: usize| !moves.contains(&Some(to));
                moves[id] =
                    moves[id].or_else(|| ids.clone().find(|&to| suits(id, to) && is_free(to)));
            }
        }
        moves.into_iter().flatten().collect()
    }

    pub fn write_names(&self, setup: &mut Setup) {
        let size = seats_per_side(setup.rules.teams);
        setup.players = self.seated.map(|person| self.all[person].name.clone());
        setup.bench = (self.all.iter().enumerate())
            .filter(|&(id, person)| {
                self.is_benched(id) && (!person.name.is_empty() || person.presses > 0)
            })
            .map(|(id, person)| Reserve {
                name: person.name.clone(),
                side: person.seat / size,
                person: Some(id),
            })
            .collect();
    }
}

impl Person {
    fn new(name: &str, seat: usize) -> Self {
        Self {
            name: name.to_owned(),
            seat,
            has_sat: false,
            presses: 0,
            early: 0,
        }
    }
}
