//! One case's war, and the order of its hour.

use std::ops::RangeInclusive;

use super::case::Case;
use super::event::{Event, EventSink, Time};
use super::headquarters::Headquarters;
use super::map::Place;
use super::warrior::Side;

#[derive(Clone, Copy)]
enum Step {
    Building,
    Desertion,
    Marching,
    Growth,
    Collecting,
    Shooting,
    Bombing,
    Battles,
    StockReport,
    WeaponReport,
}

const HOUR: [(u32, Step); 10] = [
    (0, Step::Building),
    (5, Step::Desertion),
    (10, Step::Marching),
    (20, Step::Growth),
    (30, Step::Collecting),
    (35, Step::Shooting),
    (38, Step::Bombing),
    (40, Step::Battles),
    (50, Step::StockReport),
    (55, Step::WeaponReport),
];

#[derive(Clone, Debug)]
pub struct War {
    pub(super) case: Case,
    pub(super) places: Vec<Place>,
    pub(super) headquarters: [Headquarters; 2],
    pub(super) is_captured: bool,
    steps_done: usize,
}

impl War {
    pub fn new(case: Case) -> Self {
        Self {
            case,
            places: vec![Place::default(); case.cities + 2],
            headquarters: [Headquarters::new(case.elements); 2],
            is_captured: false,
            steps_done: 0,
        }
    }

    /// When the next step is due. `None` once the war is over.
    pub fn next_time(&self) -> Option<Time> {
        let (hour, step) = (self.steps_done / HOUR.len(), self.steps_done % HOUR.len());
        let time = Time(hour as u32 * 60 + HOUR[step].0);
        (time.0 <= self.case.last_minute && !self.is_captured).then_some(time)
    }

    /// Takes the step that [`Self::next_time`] has announced.
    pub fn step(&mut self, sink: &mut impl EventSink) {
        match HOUR[self.steps_done % HOUR.len()].1 {
            Step::Building => self.building(sink),
            Step::Desertion => self.desertion(sink),
            Step::Marching => self.marching(sink),
            Step::Growth => self.growth(),
            Step::Collecting => self.collecting(sink),
            Step::Shooting => self.shooting(sink),
            Step::Bombing => self.bombing(sink),
            Step::Battles => self.battles(sink),
            Step::StockReport => self.stock_report(sink),
            Step::WeaponReport => self.weapon_report(sink),
        }
        self.steps_done += 1;
    }

    /// The whole war, with each event's time and place.
    pub fn events(mut self) -> impl Iterator<Item = (Time, usize, Event)> {
        let next_step = move || {
            let (time, mut events) = (self.next_time()?, Vec::new());
            self.step(&mut |place, event| events.push((time, place, event)));
            Some(events)
        };
        std::iter::from_fn(next_step).flatten()
    }

    pub(super) fn cities(&self) -> RangeInclusive<usize> {
        1..=self.case.cities
    }

    pub(super) fn home(&self, side: Side) -> usize {
        [0, self.case.cities + 1][side as usize]
    }

    pub(super) fn weapon_report(&self, sink: &mut impl EventSink) {
        for side in Side::BOTH {
            for (at, place) in self.places.iter().enumerate() {
                if let Some(holder) = place.warrior(side) {
                    let (warrior, weapons) = (holder.name, holder.weapons);
                    sink.emit(at, Event::Armed { warrior, weapons });
                }
            }
        }
    }
}
