-- Players, leagues and the titles of games. Each has one row for its name, whose
-- owner is the row itself, and one for every former name.
CREATE TABLE names (
    id      INTEGER PRIMARY KEY,
    kind    TEXT NOT NULL,    -- player, league or title
    key     TEXT NOT NULL,    -- the name without case or Unicode form
    name    TEXT NOT NULL,
    origin  TEXT NOT NULL,    -- the key before any rename; sheets are identified by it
    owner   INTEGER NOT NULL,
    retired INTEGER NOT NULL DEFAULT 0, -- the games it was in on retiring; one more brings it back
    games   INTEGER NOT NULL DEFAULT 0, -- derived: the games, not hidden, that it is in
    import  INTEGER NOT NULL DEFAULT 0, -- for a league or former name that an import brought
    UNIQUE (kind, key)
) STRICT;
CREATE INDEX names_by_owner ON names (owner);
INSERT INTO names (id, kind, key, name, origin, owner) VALUES (1, 'league', 'home', 'home', 'home', 1);

CREATE TABLE settings (league INTEGER NOT NULL) STRICT;
INSERT INTO settings VALUES (1);

CREATE TABLE games (
    id      INTEGER PRIMARY KEY,
    uid     TEXT NOT NULL UNIQUE,
    started INTEGER NOT NULL, -- like every time here, nanoseconds since 1970
    head    INTEGER NOT NULL,
    -- What has happened to the game on this machine; 0 is never.
    chosen  INTEGER NOT NULL DEFAULT 0, -- last started, scored or resumed
    touched INTEGER NOT NULL DEFAULT 0, -- last changed
    opened  INTEGER NOT NULL DEFAULT 0, -- first touched
    closed  INTEGER NOT NULL DEFAULT 0, -- last stopped being open
    -- Derived from the changes.
    league  INTEGER NOT NULL,
    date    INTEGER NOT NULL, -- yyyymmdd
    status  TEXT NOT NULL,
    summary BLOB NOT NULL
) STRICT;
CREATE INDEX games_in_league ON games (league, date, started, uid, summary);
CREATE INDEX games_in_order ON games (date, started);
CREATE INDEX games_chosen ON games (league, chosen) WHERE chosen > 0;
CREATE INDEX games_touched ON games (league, touched) WHERE touched > 0;
CREATE INDEX games_open ON games (league, touched) WHERE status = 'open';

-- The truth. A row is never rewritten.
CREATE TABLE changes (
    game    INTEGER NOT NULL REFERENCES games,
    step    INTEGER NOT NULL,
    after   INTEGER NOT NULL,
    op      TEXT NOT NULL,
    players TEXT NOT NULL,    -- ids in names, with spaces between
    league  INTEGER NOT NULL, -- of a set-up, else 0
    entry   INTEGER NOT NULL,
    body    TEXT NOT NULL,    -- the set-up or the move, as JSON
    PRIMARY KEY (game, step)
) STRICT, WITHOUT ROWID;

-- Derived: a league's standings up to and including one game.
CREATE TABLE checkpoints (
    league  INTEGER PRIMARY KEY,
    date    INTEGER NOT NULL,
    started INTEGER NOT NULL,
    uid     TEXT NOT NULL,
    fold    BLOB NOT NULL
) STRICT;

-- Derived: the summaries of a league's counted games since the bundle before.
CREATE TABLE bundles (
    league  INTEGER NOT NULL,
    date    INTEGER NOT NULL,
    started INTEGER NOT NULL,
    uid     TEXT NOT NULL,
    games   BLOB NOT NULL,
    UNIQUE (league, date, started, uid)
) STRICT;

-- The colour pairs that the owner has taught us.
CREATE TABLE deck (
    pair   TEXT PRIMARY KEY,
    number INTEGER NOT NULL,
    import INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE TABLE imports (
    id     INTEGER PRIMARY KEY,
    file   TEXT NOT NULL,
    source TEXT NOT NULL,    -- the file's name when it was first imported
    size   INTEGER NOT NULL,
    digest BLOB NOT NULL
) STRICT;

-- What an import did to each game, so that it can be taken back.
CREATE TABLE imported (
    import         INTEGER NOT NULL,
    game           INTEGER NOT NULL,
    started_before INTEGER NOT NULL,
    head_before    INTEGER NOT NULL,
    steps_before   INTEGER NOT NULL, -- 0 for a game that it added
    steps_after    INTEGER NOT NULL,
    PRIMARY KEY (import, game)
) STRICT, WITHOUT ROWID;
