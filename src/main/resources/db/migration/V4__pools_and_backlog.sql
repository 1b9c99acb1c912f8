-- The side ratings that a game moves if it is rated: NONE, SERVER or GLOBAL. A game that has a pool and is not rated
-- was over its pair's daily cap.
ALTER TABLE game ADD COLUMN pool TEXT NOT NULL DEFAULT 'NONE';
UPDATE game SET pool = iif(mode = 'QUICK_MATCH', 'GLOBAL', 'SERVER') WHERE rated OR mode = 'QUICK_MATCH';

CREATE INDEX game_in_pool ON game (server_id, end_order)
    WHERE rated AND pool != 'NONE' AND winner IS NOT NULL AND NOT voided;

-- Work on the standings that is too long for one write. The subject is a player for RECOUNT, and otherwise a pool.
CREATE TABLE backlog (
    kind       TEXT    NOT NULL,
    subject    INTEGER NOT NULL,
    done_up_to INTEGER NOT NULL, -- an end_order
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;

-- The players whom a server's managers have taken off its leaderboards.
CREATE TABLE unlisted (
    server_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES player,
    PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX unlisted_player ON unlisted (player_id);

ALTER TABLE allowed_channel ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;

-- The servers that the bot is in, and those that have removed it and whose data is not erased yet.
CREATE TABLE server (
    id         INTEGER PRIMARY KEY,
    removed_at INTEGER
) STRICT;

-- Earlier releases kept no such list. A server whose boards all came from user installs never had the bot.
INSERT INTO server (id)
SELECT server_id FROM house_rules
UNION SELECT server_id FROM nickname
EXCEPT SELECT server_id FROM copy WHERE access != 'MEMBER'
UNION SELECT server_id FROM copy WHERE access = 'MEMBER'
UNION SELECT server_id FROM offer WHERE access = 'MEMBER'
EXCEPT SELECT 0;
