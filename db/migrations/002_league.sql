-- A game's version is new after every change to it.
ALTER TABLE games ADD COLUMN version INTEGER NOT NULL DEFAULT 0;

-- A guest holds places, but is left out of the standings.
ALTER TABLE names ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;

-- The requests that phones have had carried out lately, so that none acts twice.
CREATE TABLE requests (
    key  TEXT PRIMARY KEY,
    game INTEGER NOT NULL,
    made INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The direction and target that each title was last given by flag.
CREATE TABLE title_rules (
    key    TEXT PRIMARY KEY, -- the title without case or Unicode form
    title  TEXT NOT NULL,
    rules  TEXT NOT NULL,    -- as JSON
    given  INTEGER NOT NULL,
    import INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- A league's own rules, and its champions once it is closed.
CREATE TABLE seasons (
    league    INTEGER PRIMARY KEY,
    rules     TEXT NOT NULL DEFAULT '{}', -- as JSON
    champions TEXT                        -- ids in names, as JSON; null while it is open
) STRICT;

CREATE TABLE adjustments (
    id     INTEGER PRIMARY KEY,
    uid    TEXT NOT NULL UNIQUE,
    league INTEGER NOT NULL,
    player INTEGER NOT NULL,
    date   INTEGER NOT NULL,
    points REAL NOT NULL,
    reason TEXT NOT NULL,
    import INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The seating of a league's latest night.
CREATE TABLE nights (
    league INTEGER PRIMARY KEY,
    plan   TEXT NOT NULL -- as JSON
) STRICT;

-- The last thing done, if it was not a change to a current game, and so is not what undo takes back.
CREATE TABLE last_deed (deed TEXT NOT NULL) STRICT; -- as JSON
