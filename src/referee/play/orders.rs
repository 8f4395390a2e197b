//! What the circuit must be told, so that it stands where the books do.

use parlor_hdl::spec::link::{Command, Phase, Progress, Restoration};

use super::books::Books;
use super::ledger::Entry;
use super::question::Buzz;
use super::record::Deed;

impl Books {
    /// What goes to the circuit with an action, or not at all: later it could hit another question.
    pub fn command_for(&self, deed: &Deed) -> Option<Command> {
        let holds = |buzz: u32| self.floor.held == Some(buzz);
        let stop_clock = self.clock_is_running().then_some(Command::Pause);
        let after = |buzz: u32, judged: Option<Entry>| {
            let next = self.part_after(self.buzz(buzz)?, judged.as_ref());
            next.filter(|_| self.setup.rules.bonus > 0)
                .map(|_| Command::Bonus)
                .or(stop_clock)
        };
        match *deed {
            Deed::Start => Some(Command::Start),
            Deed::Pause => Some(Command::Pause),
            Deed::Clear | Deed::Finish | Deed::Practice { .. } | Deed::ReplaceTossup => {
                Some(Command::Clear)
            }
            Deed::ThrowOut { question } if question == self.number() && !self.finished => {
                Some(Command::Clear)
            }
            Deed::SetRules { rules, .. } => Some(Command::SetRules(rules)),
            Deed::Revise { ref setup } if setup.rules != self.setup.rules => {
                Some(Command::SetRules(setup.rules))
            }
            Deed::Right { buzz, .. } if holds(buzz) => after(buzz, None),
            Deed::Bonus { buzz, .. } if holds(buzz) => after(buzz, self.rule_on(deed).ok()?),
            Deed::Wrong { buzz, .. } if holds(buzz) && self.in_bonus() => stop_clock,
            _ => None,
        }
    }

    /// What a circuit that is in step still owes to the host's judgements.
    pub fn order_due(&self) -> Option<Command> {
        let target = self.restoration();
        let restore = Some(Command::Restore(target));
        // The circuit cannot know which seats are empty.
        let is_dead = target.locked == u8::MAX && self.seats_in_use() != u8::MAX;
        match self.held_wrongly() {
            // It takes no rebound once a bonus has begun.
            Some(_) if self.in_bonus() || is_dead => restore,
            Some(_) => Some(Command::Rebound),
            None if is_dead && self.floor.standing.phase != Phase::TimedOut => restore,
            None => self.floor.part_clock_due.then_some(Command::Bonus),
        }
    }

    /// The open question, as the journal implies it.
    pub fn restoration(&self) -> Restoration {
        let (floor, held) = (self.floor, self.floor.held.and_then(|id| self.buzz(id)));
        let mut target = Restoration {
            started: match held {
                Some(buzz) => !buzz.interrupted,
                None => matches!(floor.standing.phase, Phase::Open | Phase::TimedOut),
            },
            rebounded: floor.rebounded,
            locked: floor.shut_out,
            progress: Progress::Undecided,
        };
        if let Some(buzz) = self.held_wrongly() {
            target.locked |= self.seats_of(self.side_of(buzz.seat));
            target.rebounded |= !buzz.foul;
        } else if let Some(buzz) = held {
            target.progress = match self.in_bonus() || self.is_timed_part_due(buzz.id) {
                true => Progress::Bonus(buzz.seat as u8),
                false => Progress::Won(buzz.seat as u8),
            };
            return target;
        } else if floor.standing.phase == Phase::TimedOut {
            target.progress = Progress::TimedOut;
        }
        if self.seats_in_use() & !target.locked == 0 {
            target.locked = u8::MAX;
        }
        target
    }

    /// The buzz that the circuit holds, if it has been judged wrong or a foul.
    fn held_wrongly(&self) -> Option<Buzz> {
        let buzz = self.buzz(self.floor.held?)?;
        (!self.ledger.judgement(buzz.id)?.kind.is_right()).then_some(buzz)
    }

    fn in_bonus(&self) -> bool {
        self.floor.standing.phase == Phase::Bonus
    }
}
