//! Matches in SQLite. One [`Store`] writes a file, and any number of [`Archive`]s read it.

mod archive;
mod database;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::path::Path;

use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior};

pub use self::archive::{Archive, MatchId, StoredMatch};
use self::database::Database;
use super::link::Cursor;
use super::referee::{Action, Record, Setup};

/// The database that is used when none is named, in the current folder.
pub const DEFAULT_FILE: &str = "parlor.db";

/// Each write is one transaction, and is on the disk when it returns. A write that fails has
/// changed nothing, and can be tried again.
pub struct Store {
    archive: Archive,
    /// Declared last, so that it is released after the database is closed.
    _lock: File,
}

impl Store {
    /// Creates the file if there is none. One that cannot be used is left as it is.
    pub fn open(path: &Path) -> Result<Self> {
        let (database, lock) = Database::open_to_write(path)?;
        Ok(Self {
            archive: Archive { database },
            _lock: lock,
        })
    }

    pub fn archive(&self) -> &Archive {
        &self.archive
    }

    /// The latest match, unless it is finished.
    pub fn resume(&self) -> Result<Option<StoredMatch>> {
        let latest = self.archive.latest()?;
        Ok(latest.filter(|stored| !stored.books.is_finished()))
    }

    /// Begins a match, and finishes the one that was open.
    pub fn begin(&mut self, setup: &Setup) -> Result<MatchId> {
        setup.check()?;
        let open = self.resume()?;
        self.write(|connection| {
            if let Some(open) = open {
                insert(connection, open.id, &Record::Action(Action::Finish))?;
            }
            let sql = "INSERT INTO matches (setup) VALUES (?1) RETURNING id";
            let setup = serde_json::to_string(setup)?;
            Ok(connection.query_one(sql, [setup], |row| row.get(0))?)
        })
    }

    /// With a record that came from the board, give the cursor that follows it.
    pub fn append(&mut self, id: MatchId, record: &Record, cursor: Option<Cursor>) -> Result<()> {
        self.write(|connection| {
            insert(connection, id, record)?;
            cursor.map_or(Ok(()), |cursor| replace_cursor(connection, cursor))
        })
    }

    /// For a cursor that moves with nothing to record.
    pub fn save_cursor(&mut self, cursor: Cursor) -> Result<()> {
        self.write(|connection| replace_cursor(connection, cursor))
    }

    pub fn cursor(&self) -> Result<Option<Cursor>> {
        self.archive.database.run(|connection| {
            let sql = "SELECT session, next_event FROM link_cursor";
            let cursor = connection.query_one(sql, [], |row| {
                Ok(Cursor {
                    session: row.get(0)?,
                    next_event: row.get(1)?,
                })
            });
            Ok(cursor.optional()?)
        })
    }

    fn write<T>(&mut self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.archive.database.run(|connection| {
            let transaction =
                rusqlite::Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
            let outcome = work(&transaction)?;
            transaction.commit()?;
            Ok(outcome)
        })
    }
}

fn insert(connection: &Connection, id: MatchId, record: &Record) -> Result<()> {
    let sql = "INSERT INTO journal (match_id, record) VALUES (?1, ?2)";
    connection.execute(sql, (id, serde_json::to_string(record)?))?;
    Ok(())
}

fn replace_cursor(connection: &Connection, cursor: Cursor) -> Result<()> {
    let sql = "REPLACE INTO link_cursor VALUES (1, ?1, ?2)";
    connection.execute(sql, (cursor.session, cursor.next_event))?;
    Ok(())
}
