-- A spectator's private board. It is deleted after its last redraw, or when its token has expired.
CREATE TABLE watch (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id      INTEGER NOT NULL REFERENCES player,
    game_id        INTEGER NOT NULL REFERENCES game,
    seen_in        TEXT    NOT NULL, -- a JSON list of the game's channels that the spectator can see
    state          TEXT    NOT NULL,
    stamp          TEXT    NOT NULL DEFAULT '', -- where the game stood when the board was last outdated
    version        INTEGER NOT NULL DEFAULT 0,
    retry_at       INTEGER,
    lost           INTEGER NOT NULL DEFAULT 0,
    server_id      INTEGER NOT NULL,
    channel_id     INTEGER NOT NULL,
    parent_id      INTEGER NOT NULL,
    access         TEXT    NOT NULL,
    message_id     INTEGER NOT NULL UNIQUE,
    hidden         INTEGER NOT NULL,
    token          TEXT,
    token_expires  INTEGER,
    token_original INTEGER NOT NULL,
    language       TEXT    NOT NULL
) STRICT;

-- Who has watched a game, and so gets no engine help on it. It is deleted once the game, or its match, is over.
CREATE TABLE spectator (
    player_id INTEGER NOT NULL REFERENCES player,
    game_id   INTEGER NOT NULL REFERENCES game,
    PRIMARY KEY (player_id, game_id)
) STRICT, WITHOUT ROWID;

-- Without these, checking the foreign keys of a new game would scan both tables.
CREATE INDEX watch_of_game ON watch (game_id);
CREATE INDEX spectator_of_game ON spectator (game_id);
