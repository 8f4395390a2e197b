-- A database as version 1 writes it. Every later release must read it, so never edit it.
PRAGMA application_id = 1347570770;
PRAGMA user_version = 1;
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

CREATE TABLE link_cursor (
    id         INTEGER PRIMARY KEY CHECK (id = 1),
    session    INTEGER NOT NULL,
    next_event INTEGER NOT NULL
) STRICT;

INSERT INTO matches VALUES
(1, '2026-03-01T10:00:00Z', '{"title":"Final","preset":"quiz_bowl","rules":{"contest":true,"early":"legal","teams":"two_of_four","buzz":3,"answer":2,"rebound":3,"bonus":5,"warning":0},"points":{"right":10,"power":15,"wrong":0,"interruption":-5,"interruption_to_others":0,"first_interruption_only":true,"foul":0,"bonus":10,"bonus_parts":3,"by_clue":false},"players":["Ann","=1+1","","","李雷","","",""],"teams":["Red","Blue","",""]}'),
(2, '2026-03-01T11:00:00Z', '{"title":"","preset":"knowledge","rules":{"contest":true,"early":"foul","teams":"singles","buzz":30,"answer":30,"rebound":10,"bonus":0,"warning":0},"points":{"right":10,"power":null,"wrong":-10,"interruption":-10,"interruption_to_others":0,"first_interruption_only":false,"foul":-10,"bonus":0,"bonus_parts":0,"by_clue":false},"players":["","","","","","","",""],"teams":["","","",""]}');

INSERT INTO journal (match_id, written, record) VALUES
(1, '2026-03-01T10:00:00.000Z', '{"event":{"number":0,"at":1000000,"presses":1,"standing":{"phase":"reading","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":0,"time_left":3}}}'),
(1, '2026-03-01T10:00:01.000Z', '{"event":{"number":1,"at":1000002,"presses":0,"standing":{"phase":"won","tie":false,"paused":false,"overtime":false,"interrupted":true,"winner":1,"locked":0,"time_left":3}}}'),
(1, '2026-03-01T10:00:02.000Z', '{"event":{"number":2,"at":1000042,"presses":32,"standing":{"phase":"won","tie":false,"paused":false,"overtime":false,"interrupted":true,"winner":1,"locked":0,"time_left":3}}}'),
(1, '2026-03-01T10:00:03.000Z', '{"action":{"type":"wrong","buzz":1,"value":null}}'),
(1, '2026-03-01T10:00:04.000Z', '{"event":{"number":3,"at":2000042,"presses":0,"standing":{"phase":"reading","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":15,"time_left":3}}}'),
(1, '2026-03-01T10:00:05.000Z', '{"action":{"type":"start"}}'),
(1, '2026-03-01T10:00:06.000Z', '{"event":{"number":4,"at":3000042,"presses":16,"standing":{"phase":"open","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":15,"time_left":3}}}'),
(1, '2026-03-01T10:00:07.000Z', '{"event":{"number":5,"at":3000044,"presses":0,"standing":{"phase":"won","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":16,"locked":15,"time_left":3}}}'),
(1, '2026-03-01T10:00:08.000Z', '{"action":{"type":"right","buzz":2,"power":true,"value":null}}'),
(1, '2026-03-01T10:00:09.000Z', '{"event":{"number":6,"at":4000044,"presses":0,"standing":{"phase":"bonus","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":16,"locked":15,"time_left":3}}}'),
(1, '2026-03-01T10:00:10.000Z', '{"action":{"type":"pause"}}'),
(1, '2026-03-01T10:00:11.000Z', '{"action":{"type":"bonus","buzz":2,"part":1,"right":true}}'),
(1, '2026-03-01T10:00:12.000Z', '{"action":{"type":"bonus","buzz":2,"part":2,"right":true}}'),
(1, '2026-03-01T10:00:13.000Z', '{"action":{"type":"undo","entry":4}}'),
(1, '2026-03-01T10:00:14.000Z', '{"action":{"type":"clear"}}'),
(1, '2026-03-01T10:00:15.000Z', '{"event":{"number":7,"at":5000044,"presses":0,"standing":{"phase":"cleared","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":0,"time_left":3}}}'),
(1, '2026-03-01T10:00:16.000Z', '{"event":{"number":8,"at":6000044,"presses":0,"standing":{"phase":"timed_out","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":0,"time_left":3}}}'),
(1, '2026-03-01T10:00:17.000Z', '"events_lost"'),
(1, '2026-03-01T10:00:18.000Z', '"board_restarted"'),
(1, '2026-03-01T10:00:19.000Z', '{"action":{"type":"adjust","side":0,"points":2}}'),
(1, '2026-03-01T10:00:20.000Z', '{"action":{"type":"rename","title":"Final","players":["Ann","=1+1","","","李雷","","",""],"teams":["Red","蓝队","",""]}}'),
(1, '2026-03-01T10:00:21.000Z', '{"action":{"type":"finish"}}'),
(2, '2026-03-01T11:00:00.000Z', '{"event":{"number":9,"at":7000044,"presses":0,"standing":{"phase":"foul","tie":false,"paused":false,"overtime":false,"interrupted":true,"winner":4,"locked":0,"time_left":3}}}'),
(2, '2026-03-01T11:00:01.000Z', '{"action":{"type":"foul","buzz":1}}'),
(2, '2026-03-01T11:00:02.000Z', '{"action":{"type":"set_rules","rules":{"contest":true,"early":"lockout","teams":"singles","buzz":30,"answer":30,"rebound":10,"bonus":0,"warning":0},"points":{"right":10,"power":null,"wrong":-10,"interruption":-10,"interruption_to_others":0,"first_interruption_only":false,"foul":-10,"bonus":0,"bonus_parts":0,"by_clue":true}}}'),
(2, '2026-03-01T11:00:03.000Z', '{"event":{"number":10,"at":8000044,"presses":0,"standing":{"phase":"cleared","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":0,"time_left":3}}}'),
(2, '2026-03-01T11:00:04.000Z', '{"event":{"number":11,"at":9000044,"presses":0,"standing":{"phase":"won","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":2,"locked":0,"time_left":3}}}'),
(2, '2026-03-01T11:00:05.000Z', '{"action":{"type":"right","buzz":2,"power":false,"value":400}}');

INSERT INTO link_cursor VALUES (1, 4000000000, 12);
