-- A game's version is new after every change to it.
ALTER TABLE games ADD COLUMN version INTEGER NOT NULL DEFAULT 0;

-- A guest holds places, but is left out of the standings. One who was added by
-- name is known even with no games. A game from before retired_on brings nobody back.
ALTER TABLE names ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE names ADD COLUMN added INTEGER NOT NULL DEFAULT 0;
ALTER TABLE names ADD COLUMN retired_on INTEGER NOT NULL DEFAULT 0;
UPDATE names SET retired_on = unixepoch() * 1000000000 WHERE games BETWEEN 1 AND retired;

-- How things stood before a player was merged into another, as JSON.
CREATE TABLE merges (id INTEGER PRIMARY KEY, player INTEGER NOT NULL, before TEXT NOT NULL) STRICT;
-- Version 1 kept no record, but the names of a merged player have an origin of their own.
INSERT INTO merges (player, before)
SELECT min(n.id), json_object('keys', json_group_array(n.key ORDER BY n.id))
FROM names n JOIN names heir ON heir.id = n.owner
WHERE n.kind = 'player' AND n.origin != heir.origin GROUP BY n.owner, n.origin;

-- A set-up is now stored as the export writes it. One that is damaged stays as it is.
UPDATE changes SET body = json_patch(body, json_object(
    'date', printf('%04d-%02d-%02d', (body ->> 'date') / 10000, (body ->> 'date') / 100 % 100, (body ->> 'date') % 100),
    'result', iif(body -> 'title' IS NULL, NULL, json_object(
        'title', body -> 'title', 'lowWins', body -> 'lowWins',
        'placings', json((SELECT json_group_array(json_object('total', body -> printf('$.totals[%d]', key), 'place', value))
            FROM json_each(body, '$.places'))))),
    'title', NULL, 'lowWins', NULL, 'totals', NULL, 'places', NULL))
WHERE league != 0 AND json_valid(body);

-- Derived: the rows behind the views results and standings. NUMERIC shows a whole score as 35, not 35.0.
DROP TABLE bundles;
CREATE TABLE placings (
    game   INTEGER NOT NULL,
    seat   INTEGER NOT NULL,
    title  INTEGER NOT NULL,
    player INTEGER NOT NULL,
    side   INTEGER,
    score  NUMERIC,
    place  INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE TABLE ranks (
    league INTEGER NOT NULL,
    line   INTEGER NOT NULL,
    rank   INTEGER NOT NULL,
    player INTEGER NOT NULL,
    played INTEGER NOT NULL,
    won    INTEGER NOT NULL,
    points REAL NOT NULL,
    rating REAL NOT NULL,
    PRIMARY KEY (league, line)
) STRICT, WITHOUT ROWID;

-- The requests that phones have had carried out lately, so that none acts twice.
CREATE TABLE requests (
    key  TEXT PRIMARY KEY,
    game INTEGER NOT NULL,
    made INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The direction and target that each title was last given by flag.
CREATE TABLE title_rules (
    key   TEXT PRIMARY KEY, -- the title without case or Unicode form
    title TEXT NOT NULL,
    rules TEXT NOT NULL,    -- as JSON
    given INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
-- In version 1 a game typed here was low-wins only if its title had been told so.
INSERT INTO title_rules
SELECT n.key, n.name, '{"low-wins":"true"}', max(typed.started) FROM names n JOIN (
    SELECT started, ifnull(body ->> '$.result.title', body ->> '$.rules.title') AS title
    FROM games JOIN changes ON game = id
    WHERE touched > 0 AND status IN ('open', 'finished') AND op = 'start'
        AND iif(json_valid(body), body ->> '$.result.lowWins' OR body ->> '$.rules."low-wins"' = 'true', 0)
) typed ON n.kind = 'title' AND (n.name = title OR n.key = lower(title))
WHERE n.key NOT IN ('colorama', 'fundex', 'sorter', 'runner', 'pad') GROUP BY n.key;

-- A league's own rules, and its champions once it is closed. A time of 0 is never.
CREATE TABLE seasons (
    league    INTEGER PRIMARY KEY,
    rules     TEXT NOT NULL,    -- as JSON
    ruled     INTEGER NOT NULL, -- when they were last set
    champions TEXT NOT NULL,    -- ids in names, as JSON
    closed    INTEGER NOT NULL
) STRICT;

-- Points given or taken outside any game. A deleted row stays, so that its deletion travels.
CREATE TABLE adjustments (
    league  INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    uid     TEXT NOT NULL,
    player  INTEGER NOT NULL, -- an id in names
    date    INTEGER NOT NULL,
    points  REAL NOT NULL,
    reason  TEXT NOT NULL,
    deleted INTEGER NOT NULL,
    PRIMARY KEY (league, number)
) STRICT, WITHOUT ROWID;

-- The seating of a league's latest club night.
CREATE TABLE nights (league INTEGER PRIMARY KEY, plan TEXT NOT NULL) STRICT; -- as JSON

-- Whether every game of an import was given its date, rather than falling back on today.
ALTER TABLE imports ADD COLUMN dated INTEGER NOT NULL DEFAULT 0;
-- The settings that an import changed, as JSON, so that they can be put back.
ALTER TABLE imports ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';

-- The games that a sheet holds but did not bring, and those that it has dropped.
CREATE TABLE sheet_games (
    source  TEXT NOT NULL,    -- as in imports
    uid     TEXT NOT NULL,
    dropped INTEGER NOT NULL, -- the import that found it gone and kept it, else 0
    PRIMARY KEY (source, uid)
) STRICT, WITHOUT ROWID;

-- The last thing done, if it was not a change to a current game, and so is not what undo takes back.
CREATE TABLE last_deed (deed TEXT NOT NULL) STRICT; -- as JSON
