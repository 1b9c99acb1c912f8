-- A pool is a server's id, or 0 for the global boards. All but fresh_start and erasure is derived from the games.

-- A server's boards take only the games that ended after this one.
CREATE TABLE fresh_start (
    server_id INTEGER PRIMARY KEY,
    end_order INTEGER NOT NULL
) STRICT;

-- A player's record, wherever they played, against people or against one level of the AI.
CREATE TABLE tally (
    player_id    INTEGER NOT NULL REFERENCES player,
    opposition   TEXT    NOT NULL,
    order_wins   INTEGER NOT NULL,
    order_losses INTEGER NOT NULL,
    chaos_wins   INTEGER NOT NULL,
    chaos_losses INTEGER NOT NULL,
    streak       INTEGER NOT NULL,
    best_streak  INTEGER NOT NULL,
    quickest_win INTEGER NOT NULL, -- 0 for none
    PRIMARY KEY (player_id, opposition)
) STRICT, WITHOUT ROWID;

-- A rating after each rated game; the last is the present one.
CREATE TABLE rating (
    pool       INTEGER NOT NULL,
    player_id  INTEGER NOT NULL REFERENCES player,
    side       TEXT    NOT NULL,
    end_order  INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    value      REAL    NOT NULL,
    deviation  REAL    NOT NULL,
    volatility REAL    NOT NULL,
    PRIMARY KEY (pool, player_id, side, end_order)
) STRICT, WITHOUT ROWID;

-- A line of a leaderboard. A monthly or weekly board keeps only the latest period in which each player played.
CREATE TABLE standing (
    player_id   INTEGER NOT NULL REFERENCES player,
    pool        INTEGER NOT NULL,
    ladder      TEXT    NOT NULL,
    period      INTEGER NOT NULL, -- its first day since 1970; 0 for all time
    score       INTEGER NOT NULL, -- higher is better
    tiebreak    INTEGER NOT NULL, -- lower is better

    wins        INTEGER,
    losses      INTEGER,

    value       REAL,
    deviation   REAL,
    volatility  REAL,
    one_sided   INTEGER,

    order_level TEXT,
    order_moves INTEGER,
    chaos_level TEXT,
    PRIMARY KEY (player_id, pool, ladder)
) STRICT, WITHOUT ROWID;

CREATE INDEX standing_order ON standing (pool, ladder, period, score DESC, tiebreak, player_id);

-- How many players have each score. A place is a sum over scores, which are few, and not a count of players.
CREATE TABLE score_count (
    pool    INTEGER NOT NULL,
    ladder  TEXT    NOT NULL,
    period  INTEGER NOT NULL,
    score   INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (pool, ladder, period, score)
) STRICT, WITHOUT ROWID;

-- A standing is never updated, only deleted and inserted.
CREATE TRIGGER standing_inserted AFTER INSERT ON standing
BEGIN
    INSERT INTO score_count VALUES (new.pool, new.ladder, new.period, new.score, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER standing_deleted AFTER DELETE ON standing
BEGIN
    UPDATE score_count SET players = players - 1
    WHERE pool = old.pool AND ladder = old.ladder AND period = old.period AND score = old.score;
    DELETE FROM score_count
    WHERE pool = old.pool AND ladder = old.ladder AND period = old.period AND score = old.score AND players = 0;
END;

-- Forgotten players whose boards and offers still await their last redraw, or whose traces are still in the log.
CREATE TABLE erasure (
    player_id INTEGER PRIMARY KEY REFERENCES player
) STRICT;

CREATE INDEX game_counted ON game (server_id, end_order)
    WHERE winner IS NOT NULL AND NOT voided AND mode != 'PASS_AND_PLAY';
CREATE INDEX game_head_to_head ON game (order_id, chaos_id, winner)
    WHERE winner IS NOT NULL AND NOT voided AND mode IN ('CHALLENGE', 'INVITE');
