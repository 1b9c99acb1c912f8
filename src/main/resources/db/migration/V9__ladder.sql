-- The ladder's opponent, 1 to 12, in both games of a match against one. Such a game has no level.
ALTER TABLE game ADD COLUMN rung INTEGER;

-- The player is Order in game 1.
CREATE INDEX game_on_ladder ON game (order_id) WHERE rung IS NOT NULL AND match_game = 1;

-- A line of the ladder's leaderboard.
ALTER TABLE standing ADD COLUMN rung INTEGER;
ALTER TABLE standing ADD COLUMN attempts INTEGER;
