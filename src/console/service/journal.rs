//! Keeps the match in memory and the match on disk the same.

use std::collections::VecDeque;

use anyhow::Result;

use super::error::{ErrorCode, ServiceError};
use crate::link::Cursor;
use crate::referee::{Match, Record, Setup};
use crate::store::{MatchId, Store};

pub struct Journal {
    store: Store,
    /// A match stays on show after it is finished.
    current: Option<(MatchId, Match)>,
    /// What the board did cannot be refused, so it waits here for the disk. Nothing overtakes it.
    unsaved: VecDeque<(Option<(MatchId, Record)>, Cursor)>,
    /// Why the last write failed, if it did.
    failure: Option<ServiceError>,
    knows_a_board: bool,
}

impl Journal {
    pub fn resume(store: Store) -> Result<Self> {
        Ok(Self {
            current: (store.archive().latest()?).map(|stored| (stored.id, stored.books)),
            knows_a_board: store.cursor()?.is_some(),
            unsaved: VecDeque::new(),
            failure: None,
            store,
        })
    }

    pub fn current(&self) -> Option<&(MatchId, Match)> {
        self.current.as_ref()
    }

    pub fn open_match(&self) -> Option<&Match> {
        let books = self.current().map(|(_, books)| books);
        books.filter(|books| !books.is_finished())
    }

    pub fn failure(&self) -> Option<&ServiceError> {
        self.failure.as_ref()
    }

    /// Takes what the board did, for the next [`save`](Self::save).
    pub fn witness(&mut self, record: Record, cursor: Cursor) {
        // To meet a first board is not to have lost one.
        let known = std::mem::replace(&mut self.knows_a_board, true);
        let open = (self.current.as_mut()).filter(|(_, books)| known && !books.is_finished());
        let entry = open.map(|(id, books)| {
            books.apply(&record);
            (*id, record)
        });
        self.unsaved.push_back((entry, cursor));
    }

    pub fn save(&mut self) -> Result<(), ServiceError> {
        while let Some((entry, cursor)) = self.unsaved.front().cloned() {
            self.write(|store| match entry {
                Some((id, record)) => store.append(id, &record, Some(cursor)),
                None => store.save_cursor(cursor),
            })?;
            self.unsaved.pop_front();
        }
        Ok(())
    }

    pub fn begin(&mut self, setup: Setup) -> Result<(), ServiceError> {
        setup.check()?;
        self.save()?;
        let id = self.write(|store| store.begin(&setup))?;
        self.current = Some((id, Match::new(setup)));
        Ok(())
    }

    /// Takes what the host did, but only if it can be saved.
    pub fn enter(&mut self, id: MatchId, record: &Record) -> Result<(), ServiceError> {
        self.save()?;
        self.write(|store| store.append(id, record, None))?;
        if let Some((_, books)) = &mut self.current {
            books.apply(record);
        }
        Ok(())
    }

    fn write<T>(&mut self, work: impl FnOnce(&mut Store) -> Result<T>) -> Result<T, ServiceError> {
        let outcome = work(&mut self.store).map_err(|error| ErrorCode::Storage.with_message(error));
        self.failure = outcome.as_ref().err().cloned();
        outcome
    }
}
