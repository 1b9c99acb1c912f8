-- The columns from server_id on say where its next message is posted.
CREATE TABLE tournament (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    name           TEXT    NOT NULL,
    format         TEXT    NOT NULL,
    pace           TEXT    NOT NULL,
    state          TEXT    NOT NULL DEFAULT 'OPEN',
    round          INTEGER NOT NULL DEFAULT 0,
    rounds         INTEGER NOT NULL,
    starts_at      INTEGER, -- only while it is open
    ended_at       INTEGER,
    server_id      INTEGER NOT NULL,
    channel_id     INTEGER NOT NULL,
    parent_id      INTEGER NOT NULL,
    access         TEXT    NOT NULL,
    message_id     INTEGER NOT NULL,
    hidden         INTEGER NOT NULL,
    token          TEXT,
    token_expires  INTEGER,
    token_original INTEGER NOT NULL,
    language       TEXT    NOT NULL
) STRICT;

CREATE INDEX tournament_in_server ON tournament (server_id);
CREATE INDEX tournament_start ON tournament (starts_at) WHERE starts_at IS NOT NULL;

CREATE TABLE entrant (
    id            INTEGER PRIMARY KEY, -- the order of joining
    tournament_id INTEGER NOT NULL REFERENCES tournament,
    player_id     INTEGER NOT NULL REFERENCES player,
    seed          INTEGER NOT NULL,
    presence      TEXT    NOT NULL,
    misses        INTEGER NOT NULL,
    UNIQUE (tournament_id, player_id)
) STRICT;

CREATE INDEX entrant_player ON entrant (player_id);

-- Players are seeds here, and 0 is nobody.
CREATE TABLE pairing (
    tournament_id INTEGER NOT NULL REFERENCES tournament,
    round         INTEGER NOT NULL,
    board         INTEGER NOT NULL,
    first         INTEGER NOT NULL,
    second        INTEGER NOT NULL,
    verdict       TEXT    NOT NULL,
    replay        INTEGER NOT NULL,
    deadline      INTEGER, -- only during the check-in
    present       INTEGER NOT NULL,
    match_id      INTEGER REFERENCES game,
    PRIMARY KEY (tournament_id, round, board)
) STRICT, WITHOUT ROWID;

CREATE INDEX pairing_deadline ON pairing (deadline) WHERE deadline IS NOT NULL;
CREATE UNIQUE INDEX pairing_match ON pairing (match_id) WHERE match_id IS NOT NULL;

-- A kept message of a tournament. Its id is its nonce, so none is used twice.
CREATE TABLE notice (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id  INTEGER NOT NULL REFERENCES tournament,
    kind           TEXT    NOT NULL,
    round          INTEGER NOT NULL,
    board          INTEGER NOT NULL,
    player_id      INTEGER REFERENCES player,
    version        INTEGER NOT NULL DEFAULT 0,
    retry_at       INTEGER,
    lost           INTEGER NOT NULL DEFAULT 0,
    server_id      INTEGER NOT NULL,
    channel_id     INTEGER NOT NULL,
    parent_id      INTEGER NOT NULL,
    access         TEXT    NOT NULL,
    message_id     INTEGER NOT NULL,
    hidden         INTEGER NOT NULL,
    token          TEXT,
    token_expires  INTEGER,
    token_original INTEGER NOT NULL,
    language       TEXT    NOT NULL
) STRICT;

CREATE INDEX notice_of_tournament ON notice (tournament_id, kind);
CREATE INDEX notice_of_player ON notice (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX notice_retry ON notice (retry_at) WHERE retry_at IS NOT NULL;

CREATE TABLE organiser_role (
    server_id INTEGER PRIMARY KEY,
    role_id   INTEGER NOT NULL
) STRICT;

-- In a tournament game, the milliseconds that each side has used before the present turn.
ALTER TABLE game ADD COLUMN order_used INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN chaos_used INTEGER NOT NULL DEFAULT 0;
