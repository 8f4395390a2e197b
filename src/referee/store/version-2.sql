-- A database as version 2 was released. Every later release must read it, so never edit it.
PRAGMA application_id = 1347570770;
PRAGMA user_version = 2;
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE current_match (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    match_id INTEGER NOT NULL REFERENCES matches
) STRICT;
INSERT INTO "current_match" VALUES(1,1);
CREATE TABLE journal (
    id       INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL REFERENCES matches,
    written  TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')),
    record   TEXT NOT NULL
) STRICT;
INSERT INTO "journal" VALUES(1,1,'2027-01-01T08:42:54.327Z','{"event":{"number":0,"at":104027295,"presses":0,"standing":{"phase":"reading","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":0,"time_left":3}}}');
INSERT INTO "journal" VALUES(2,1,'2027-01-01T08:42:54.335Z','{"event":{"number":1,"at":105291908,"presses":1,"standing":{"phase":"reading","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":0,"time_left":3}}}');
INSERT INTO "journal" VALUES(3,1,'2027-01-01T08:42:54.335Z','{"event":{"number":2,"at":105291912,"presses":0,"standing":{"phase":"won","tie":false,"paused":false,"overtime":false,"interrupted":true,"winner":1,"locked":0,"time_left":2}}}');
INSERT INTO "journal" VALUES(4,1,'2027-01-01T08:42:54.632Z','{"action":{"type":"wrong","buzz":1,"value":null}}');
INSERT INTO "journal" VALUES(5,1,'2027-01-01T08:42:54.641Z','{"event":{"number":3,"at":135778616,"presses":0,"standing":{"phase":"reading","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":15,"time_left":3}}}');
INSERT INTO "journal" VALUES(6,1,'2027-01-01T08:42:54.645Z','{"action":{"type":"start"}}');
INSERT INTO "journal" VALUES(7,1,'2027-01-01T08:42:54.656Z','{"event":{"number":4,"at":136649420,"presses":0,"standing":{"phase":"open","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":15,"time_left":3}}}');
INSERT INTO "journal" VALUES(8,1,'2027-01-01T08:42:54.659Z','{"action":{"type":"pause"}}');
INSERT INTO "journal" VALUES(9,1,'2027-01-01T08:42:54.669Z','{"event":{"number":5,"at":138249420,"presses":0,"standing":{"phase":"open","tie":false,"paused":true,"overtime":false,"interrupted":false,"winner":0,"locked":15,"time_left":3}}}');
INSERT INTO "journal" VALUES(10,1,'2027-01-01T08:42:54.673Z','{"action":{"type":"take_back","step":1}}');
INSERT INTO "journal" VALUES(11,1,'2027-01-01T08:42:54.684Z','{"event":{"number":6,"at":139448459,"presses":0,"standing":{"phase":"won","tie":false,"paused":true,"overtime":false,"interrupted":true,"winner":1,"locked":0,"time_left":2},"restored":true}}');
INSERT INTO "journal" VALUES(12,1,'2027-01-01T08:42:54.687Z','{"action":{"type":"right","buzz":1,"power":true,"value":null}}');
INSERT INTO "journal" VALUES(13,1,'2027-01-01T08:42:54.698Z','{"event":{"number":7,"at":141048456,"presses":0,"standing":{"phase":"bonus","tie":false,"paused":true,"overtime":false,"interrupted":true,"winner":1,"locked":0,"time_left":5}}}');
INSERT INTO "journal" VALUES(14,1,'2027-01-01T08:42:54.703Z','{"action":{"type":"bonus","buzz":1,"part":1,"right":true,"bounced":false}}');
INSERT INTO "journal" VALUES(15,1,'2027-01-01T08:42:54.715Z','{"action":{"type":"clear"}}');
INSERT INTO "journal" VALUES(16,1,'2027-01-01T08:42:54.726Z','{"event":{"number":8,"at":143838432,"presses":0,"standing":{"phase":"cleared","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":0,"time_left":3}}}');
INSERT INTO "journal" VALUES(17,1,'2027-01-01T08:42:54.726Z','{"event":{"number":9,"at":143838433,"presses":0,"standing":{"phase":"reading","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":0,"time_left":3}}}');
INSERT INTO "journal" VALUES(18,1,'2027-01-01T08:42:54.730Z','{"action":{"type":"undo","entry":3}}');
INSERT INTO "journal" VALUES(19,1,'2027-01-01T08:42:54.734Z','{"action":{"type":"rename","title":"Final","players":["Anne","","","","Bo","","",""],"teams":["Red","Blue","",""]}}');
INSERT INTO "journal" VALUES(20,1,'2027-01-01T08:42:54.737Z','{"action":{"type":"set_rules","rules":{"contest":true,"early":"legal","teams":"two_of_four","buzz":3,"answer":2,"rebound":3,"bonus":5,"warning":0},"points":{"right":12,"power":15,"wrong":0,"interruption":-5,"interruption_to_others":0,"first_interruption_only":true,"foul":0,"bonus":10,"bonus_parts":3,"by_clue":false}}}');
INSERT INTO "journal" VALUES(21,1,'2027-01-01T08:42:54.745Z','{"event":{"number":10,"at":145838420,"presses":0,"standing":{"phase":"cleared","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":0,"time_left":3}}}');
INSERT INTO "journal" VALUES(22,1,'2027-01-01T08:42:54.745Z','{"event":{"number":11,"at":145838421,"presses":0,"standing":{"phase":"reading","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":0,"time_left":3}}}');
INSERT INTO "journal" VALUES(23,1,'2027-01-01T08:42:54.752Z','{"event":{"number":12,"at":147084956,"presses":16,"standing":{"phase":"reading","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":0,"time_left":3}}}');
INSERT INTO "journal" VALUES(24,1,'2027-01-01T08:42:54.752Z','{"event":{"number":13,"at":147084960,"presses":0,"standing":{"phase":"won","tie":false,"paused":false,"overtime":false,"interrupted":true,"winner":16,"locked":0,"time_left":2}}}');
INSERT INTO "journal" VALUES(25,1,'2027-01-01T08:42:55.050Z','{"action":{"type":"right","buzz":2,"power":false,"value":null}}');
INSERT INTO "journal" VALUES(26,1,'2027-01-01T08:42:55.057Z','{"event":{"number":14,"at":177101989,"presses":0,"standing":{"phase":"bonus","tie":false,"paused":true,"overtime":false,"interrupted":true,"winner":16,"locked":0,"time_left":5}}}');
INSERT INTO "journal" VALUES(27,1,'2027-01-01T08:42:55.060Z','{"action":{"type":"clear"}}');
INSERT INTO "journal" VALUES(28,1,'2027-01-01T08:42:55.071Z','{"event":{"number":15,"at":178165018,"presses":0,"standing":{"phase":"cleared","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":0,"time_left":3}}}');
INSERT INTO "journal" VALUES(29,1,'2027-01-01T08:42:55.071Z','{"event":{"number":16,"at":178165019,"presses":0,"standing":{"phase":"reading","tie":false,"paused":false,"overtime":false,"interrupted":false,"winner":0,"locked":0,"time_left":3}}}');
CREATE TABLE link_cursor (
    id         INTEGER PRIMARY KEY CHECK (id = 1),
    session    INTEGER NOT NULL,
    next_event INTEGER NOT NULL
) STRICT;
INSERT INTO "link_cursor" VALUES(1,3122117979,17);
CREATE TABLE matches (
    id      INTEGER PRIMARY KEY,
    started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    setup   TEXT NOT NULL
) STRICT;
INSERT INTO "matches" VALUES(1,'2027-01-01T08:42:54Z','{"title":"","preset":"quiz_bowl","rules":{"contest":true,"early":"legal","teams":"two_of_four","buzz":3,"answer":2,"rebound":3,"bonus":5,"warning":0},"points":{"right":10,"power":15,"wrong":0,"interruption":-5,"interruption_to_others":0,"first_interruption_only":true,"foul":0,"bonus":10,"bonus_parts":3,"by_clue":false},"format":{"questions":null,"half_time":null,"overtime":null,"bouncebacks":false,"wall_shows":false},"players":["Ann","","","","Bo","","",""],"teams":["Red","Blue","",""],"bench":[]}');
CREATE TABLE requests (
    key     TEXT PRIMARY KEY,
    request TEXT NOT NULL
) STRICT;
CREATE TABLE room (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    seating TEXT NOT NULL
) STRICT;
CREATE INDEX journal_by_match ON journal (match_id);
COMMIT;
