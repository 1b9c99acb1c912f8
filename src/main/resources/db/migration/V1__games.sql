-- Times are milliseconds since 1970, enums are stored by name, and a server_id of 0 means "no server".
-- A set of sides is a bit mask: Order 1, Chaos 2.

-- An anonymous key, which stays when its owner is forgotten.
CREATE TABLE player (
    id          INTEGER PRIMARY KEY,
    symbol      TEXT    NOT NULL DEFAULT 'ASK',
    pings       INTEGER NOT NULL DEFAULT 1,
    challenges  INTEGER NOT NULL DEFAULT 1,
    public_name INTEGER NOT NULL DEFAULT 0,
    ai_level    TEXT    NOT NULL DEFAULT 'EASY',
    ai_side     TEXT    NOT NULL DEFAULT 'ORDER',
    ai_hidden   INTEGER NOT NULL DEFAULT 0
) STRICT;

-- User ids and names are in these two tables and nowhere else, so that "forget me" can remove every trace.
CREATE TABLE identity (
    player_id INTEGER PRIMARY KEY REFERENCES player,
    user_id   INTEGER NOT NULL UNIQUE,
    name      TEXT    NOT NULL
) STRICT;

CREATE TABLE nickname (
    player_id INTEGER NOT NULL REFERENCES player,
    server_id INTEGER NOT NULL,
    name      TEXT    NOT NULL,
    PRIMARY KEY (player_id, server_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE house_rules (
    server_id    INTEGER PRIMARY KEY,
    pace         TEXT    NOT NULL,
    cross_server INTEGER NOT NULL
) STRICT;

CREATE TABLE allowed_channel (
    server_id  INTEGER NOT NULL REFERENCES house_rules,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, channel_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE game (
    id          INTEGER PRIMARY KEY,
    mode        TEXT    NOT NULL,
    order_id    INTEGER REFERENCES player, -- NULL for the AI
    chaos_id    INTEGER REFERENCES player,
    level       TEXT,
    server_id   INTEGER NOT NULL,
    pace        TEXT,
    move_millis INTEGER NOT NULL,
    rated       INTEGER NOT NULL,
    waited      TEXT,
    order_score INTEGER NOT NULL,
    chaos_score INTEGER NOT NULL,
    seed        INTEGER NOT NULL,
    started_at  INTEGER NOT NULL,

    moves       TEXT    NOT NULL DEFAULT '', -- in notation: 'c3X d4O'
    revision    INTEGER NOT NULL DEFAULT 0,
    assisted    INTEGER NOT NULL DEFAULT 0,
    asked_by    TEXT, -- who asks for a takeback, or after the end for a rematch

    -- While the game is live.
    awaits_ai   INTEGER NOT NULL DEFAULT 0,
    grid_right  INTEGER NOT NULL DEFAULT 0,
    mark        TEXT,
    deadline    INTEGER,
    alarm       INTEGER, -- the reminder's time, then the deadline
    reminded    INTEGER NOT NULL DEFAULT 0,
    extended    INTEGER NOT NULL DEFAULT 0,

    -- Once it is over.
    ending      TEXT,
    winner      TEXT,
    ended_at    INTEGER,
    end_order   INTEGER, -- 1, 2, 3, ... as games end; ratings are computed in this order
    voided      INTEGER NOT NULL DEFAULT 0,
    rematched   INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX game_of_order ON game (order_id, end_order);
CREATE INDEX game_of_chaos ON game (chaos_id, end_order);
CREATE UNIQUE INDEX game_end_order ON game (end_order) WHERE end_order IS NOT NULL;
CREATE INDEX game_rated_pair ON game (order_id, chaos_id, started_at) WHERE rated;
CREATE INDEX game_alarm ON game (alarm) WHERE alarm IS NOT NULL;
CREATE INDEX game_awaiting_ai ON game (id) WHERE awaits_ai;

-- A message that shows a game.
CREATE TABLE copy (
    id                 INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id            INTEGER NOT NULL REFERENCES game,
    sides              INTEGER NOT NULL,
    version            INTEGER NOT NULL DEFAULT 0,
    retry_at           INTEGER, -- set from a change until its redraw is confirmed
    lost               INTEGER NOT NULL DEFAULT 0,

    server_id          INTEGER NOT NULL,
    channel_id         INTEGER NOT NULL,
    parent_id          INTEGER NOT NULL,
    access             TEXT    NOT NULL,
    message_id         INTEGER NOT NULL,
    hidden             INTEGER NOT NULL,
    token              TEXT,
    token_expires      INTEGER,
    token_original     INTEGER NOT NULL,

    last_ping          INTEGER NOT NULL,
    ping_message_id    INTEGER,
    ping_token         TEXT,
    ping_token_expires INTEGER
) STRICT;

CREATE INDEX copy_of_game ON copy (game_id);
CREATE INDEX copy_retry ON copy (retry_at) WHERE retry_at IS NOT NULL;

-- A challenge, an invite or a place in the queue. Ids are never reused, because old buttons hold them.
CREATE TABLE offer (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    kind           TEXT    NOT NULL,
    host_id        INTEGER NOT NULL REFERENCES player,
    pace           TEXT    NOT NULL,
    target_id      INTEGER REFERENCES player,
    side           TEXT,
    stakes         TEXT,
    code           TEXT UNIQUE,
    made_at        INTEGER NOT NULL,
    expires        INTEGER NOT NULL,
    state          TEXT    NOT NULL DEFAULT 'OPEN',
    lingering      INTEGER NOT NULL DEFAULT 0,
    redraw_at      INTEGER,

    server_id      INTEGER NOT NULL,
    channel_id     INTEGER NOT NULL,
    parent_id      INTEGER NOT NULL,
    access         TEXT    NOT NULL,
    message_id     INTEGER NOT NULL,
    hidden         INTEGER NOT NULL,
    token          TEXT,
    token_expires  INTEGER,
    token_original INTEGER NOT NULL
) STRICT;

CREATE INDEX offer_of_host ON offer (host_id, state);
CREATE INDEX offer_expiry ON offer (state, expires);
CREATE INDEX offer_redraw ON offer (redraw_at) WHERE redraw_at IS NOT NULL;

-- When the clocks last ran. The time since then is given back after a restart or an outage.
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at INTEGER NOT NULL
) STRICT;
