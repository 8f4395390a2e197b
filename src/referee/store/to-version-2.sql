-- Makes version 2 of version 1. The journal's records stay as they are, and new kinds join them.

-- The match that the console shows, which need not be the newest.
CREATE TABLE current_match (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    match_id INTEGER NOT NULL REFERENCES matches
) STRICT;

INSERT INTO current_match SELECT 1, id FROM matches ORDER BY id DESC LIMIT 1;

-- The requests that came with a key and were carried out, so that none is carried out twice.
CREATE TABLE requests (
    key     TEXT PRIMARY KEY,
    request TEXT NOT NULL
) STRICT;

-- Whether the room is open to phones, and which has each seat, as JSON.
CREATE TABLE room (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    seating TEXT NOT NULL
) STRICT;
