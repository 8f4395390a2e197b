//! Leaving a place: forwards, or for good.

use super::event::{Event, EventSink};
use super::rule::Rule;
use super::war::War;
use super::warrior::{Side, Warrior};

impl War {
    pub(super) fn desertion(&mut self, sink: &mut impl EventSink) {
        let is_disloyal = |lion: &mut Warrior| lion.loyalty.is_some_and(|loyalty| loyalty <= 0);
        for at in 0..self.places.len() {
            for side in Side::BOTH {
                if at != self.home(!side)
                    && let Some(lion) = self.places[at].slot(side).take_if(is_disloyal)
                {
                    sink.emit(at, Event::RanAway { warrior: lion.name });
                }
            }
        }
    }

    /// One pass from west to east: red is carried along, and blue is fetched from the next place.
    pub(super) fn marching(&mut self, sink: &mut impl EventSink) {
        let east = self.home(Side::Blue);
        let mut red = None;
        for at in 0..=east {
            let leaving = if at < east {
                self.places[at].slot(Side::Red).take()
            } else {
                None
            };
            let blue = self
                .places
                .get_mut(at + 1)
                .and_then(|next| next.slot(Side::Blue).take());
            if let Some(warrior) = red {
                self.arrive(at, warrior, sink);
            }
            if let Some(warrior) = blue {
                self.arrive(at, warrior, sink);
            }
            red = leaving;
        }
    }

    #[inline(always)]
    fn arrive(&mut self, at: usize, mut arrival: Warrior, sink: &mut impl EventSink) {
        let side = arrival.name.side;
        if arrival.melting(at.abs_diff(self.home(side))) {
            sink.emit_change(at, Rule::Melting, &arrival);
        }
        let (warrior, health, force) = (arrival.name, arrival.health, arrival.force);
        if at == self.home(!side) {
            sink.emit(
                at,
                Event::Reached {
                    warrior,
                    health,
                    force,
                },
            );
            self.capture(at, side, sink);
        } else {
            sink.emit(
                at,
                Event::Marched {
                    warrior,
                    health,
                    force,
                },
            );
        }
        *self.places[at].slot(side) = Some(arrival);
    }

    fn capture(&mut self, at: usize, invader: Side, sink: &mut impl EventSink) {
        if self.places[at].warrior(invader).is_some() {
            self.is_captured = true;
            sink.emit(at, Event::Taken { side: !invader });
        }
    }
}
