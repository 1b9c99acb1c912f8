-- Whether the mover has been idle for long enough to be pinged.
ALTER TABLE game ADD COLUMN idle INTEGER NOT NULL DEFAULT 0;
-- Whether the clock ended it, whatever the ending.
ALTER TABLE game ADD COLUMN timed_out INTEGER NOT NULL DEFAULT 0;
-- How many times a rematch has been asked for, and when the open request lapses.
ALTER TABLE game ADD COLUMN rematch_requests INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN rematch_expires INTEGER;

-- While its ping is being posted: the first of the boards that share that post.
ALTER TABLE copy ADD COLUMN ping_batch INTEGER;

CREATE INDEX game_rematch_expires ON game (rematch_expires) WHERE rematch_expires IS NOT NULL;
CREATE INDEX copy_ping ON copy (ping_message_id) WHERE ping_message_id IS NOT NULL;

-- The ping for a game's start keeps number 1, which it shared with the first turn. All others move up by one.
-- Of the finished games, only those on the one-day clock still want a ping.
UPDATE copy SET last_ping = last_ping + 1
FROM game
WHERE game.id = game_id AND (ending IS NULL OR pace = '1d') AND (last_ping > 1 OR (last_ping = 1 AND match_game = 2));

-- A turn that is under way gets its ping after a minute too.
UPDATE game SET alarm = deadline - move_millis + 60000
WHERE alarm IS NOT NULL AND NOT reminded AND pace IN ('5m', '15m') AND NOT binding;
