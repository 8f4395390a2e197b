-- Version 1, from which the files `to-version-N.sql` lead on.
-- `setup` and `record` are JSON, and times are UTC in ISO 8601.
CREATE TABLE matches (
    id      INTEGER PRIMARY KEY,
    started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    setup   TEXT NOT NULL
) STRICT;

CREATE TABLE journal (
    id       INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL REFERENCES matches,
    written  TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')),
    record   TEXT NOT NULL
) STRICT;

CREATE INDEX journal_by_match ON journal (match_id);

-- How far the board's events have been read.
CREATE TABLE link_cursor (
    id         INTEGER PRIMARY KEY CHECK (id = 1),
    session    INTEGER NOT NULL,
    next_event INTEGER NOT NULL
) STRICT;
