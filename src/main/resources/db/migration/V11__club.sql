-- A season that has ended. It holds the server's games with an end_order above starts_after, up to last_game. The running
-- season has no row: it starts after the latest last_game, or after a later fresh_start. Number 0 only marks such a start.
CREATE TABLE season (
    server_id    INTEGER NOT NULL,
    number       INTEGER NOT NULL,
    starts_after INTEGER NOT NULL,
    last_game    INTEGER NOT NULL,
    cadence      TEXT    NOT NULL, -- what ended it
    ended_at     INTEGER NOT NULL,
    PRIMARY KEY (server_id, number)
) STRICT, WITHOUT ROWID;

-- The servers whose seasons end by the calendar.
CREATE TABLE season_plan (
    server_id INTEGER PRIMARY KEY,
    cadence   TEXT    NOT NULL,
    turn      INTEGER NOT NULL
) STRICT;

CREATE INDEX season_turn ON season_plan (turn);

-- A line of a season's table, whose period is its starts_after, or of a puzzle leaderboard, whose wins are puzzles solved.
-- Lines stay while their player is unlisted, and are left out when read.
CREATE TABLE club_line (
    pool      INTEGER NOT NULL,
    ladder    TEXT    NOT NULL,
    period    INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES player,
    wins      INTEGER NOT NULL,
    draws     INTEGER NOT NULL DEFAULT 0,
    losses    INTEGER NOT NULL DEFAULT 0,
    score     INTEGER AS ((iif(ladder = 'MATCH_POINTS', 2 * wins + draws, wins) << 32) - losses) STORED,
    PRIMARY KEY (pool, ladder, period, player_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX club_line_order ON club_line (pool, ladder, period, score DESC, player_id);
CREATE INDEX club_line_of_player ON club_line (player_id);

-- A server's first season holds all its wins so far.
INSERT INTO club_line (pool, ladder, period, player_id, wins, losses)
SELECT pool, 'WINS_OF_SEASON', coalesce((SELECT end_order FROM fresh_start WHERE server_id = pool), 0), player_id, wins, losses
FROM standing WHERE ladder = 'WINS' AND pool != 0;

-- Earlier releases did not store where a puzzle was played, so those count on the global leaderboard alone.
INSERT INTO club_line (pool, ladder, period, player_id, wins)
SELECT 0, 'PUZZLES', 0, player_id, count(*) FROM puzzle_attempt
WHERE day IS NOT NULL AND stage = 'SOLVED' AND misses = 0 GROUP BY player_id;

-- A server in which a player has lately opened that day's puzzle.
CREATE TABLE puzzle_visit (
    player_id INTEGER NOT NULL REFERENCES player,
    day       TEXT    NOT NULL,
    server_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, day, server_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX puzzle_visit_in_server ON puzzle_visit (server_id, day);

-- A daily puzzle that is solved at the first try counts globally, and in each server where it is opened before or after.
CREATE TRIGGER puzzle_solved AFTER UPDATE OF stage ON puzzle_attempt
WHEN new.day IS NOT NULL AND new.stage = 'SOLVED' AND old.stage != 'SOLVED' AND new.misses = 0
BEGIN
    INSERT INTO club_line (pool, ladder, period, player_id, wins)
    SELECT server_id, 'PUZZLES', 0, new.player_id, 1
    FROM (SELECT 0 AS server_id UNION SELECT server_id FROM puzzle_visit WHERE player_id = new.player_id AND day = new.day)
    WHERE true
    ON CONFLICT DO UPDATE SET wins = wins + 1;
END;

CREATE TRIGGER puzzle_visited AFTER INSERT ON puzzle_visit
BEGIN
    INSERT INTO club_line (pool, ladder, period, player_id, wins)
    SELECT new.server_id, 'PUZZLES', 0, new.player_id, 1 FROM puzzle_attempt
    WHERE player_id = new.player_id AND day = new.day AND stage = 'SOLVED' AND misses = 0
    ON CONFLICT DO UPDATE SET wins = wins + 1;
END;

-- First place in a season, given by its number, or in a tournament.
CREATE TABLE title (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id     INTEGER NOT NULL,
    season        INTEGER,
    tournament_id INTEGER,
    name          TEXT, -- the tournament's
    won_at        INTEGER NOT NULL
) STRICT;

CREATE INDEX title_in_server ON title (server_id, season);

CREATE TABLE champion (
    title_id  INTEGER NOT NULL REFERENCES title,
    player_id INTEGER NOT NULL REFERENCES player,
    PRIMARY KEY (title_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX champion_player ON champion (player_id);

CREATE TABLE champion_role (
    server_id INTEGER PRIMARY KEY,
    role_id   INTEGER NOT NULL, -- 0 once it is turned off
    due_at    INTEGER,          -- set while the role may not be with the champions alone
    refused   INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX champion_role_due ON champion_role (due_at) WHERE due_at IS NOT NULL;

-- Whom the bot has given a role. The row comes before the request, and given is set once Discord has confirmed it.
CREATE TABLE role_holder (
    server_id INTEGER NOT NULL,
    role_id   INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES player,
    given     INTEGER NOT NULL,
    PRIMARY KEY (server_id, role_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX role_holder_player ON role_holder (player_id);

CREATE TABLE home (
    server_id  INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL, -- 0 once it is turned off
    language   TEXT    NOT NULL,
    last_daily INTEGER NOT NULL DEFAULT 0 -- the latest day, counted from 1970, that has had a bulletin
) STRICT;

CREATE INDEX home_daily ON home (last_daily) WHERE channel_id != 0;

-- A message that has yet to be posted. Its id is its nonce, so none is used twice.
CREATE TABLE bulletin (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    kind           TEXT    NOT NULL,
    subject        INTEGER NOT NULL,
    expires        INTEGER NOT NULL,
    tried_at       INTEGER, -- set before its first request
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

CREATE INDEX bulletin_in_server ON bulletin (server_id);
CREATE INDEX bulletin_retry ON bulletin (retry_at) WHERE retry_at IS NOT NULL;
