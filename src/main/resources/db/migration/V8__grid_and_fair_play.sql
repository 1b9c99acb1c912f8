-- Whether the grid shows B-E, in which case grid_right is 0.
ALTER TABLE game ADD COLUMN grid_middle INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzle_attempt ADD COLUMN grid_middle INTEGER NOT NULL DEFAULT 0;

-- The side that left an aborted game, or let its time run out.
ALTER TABLE game ADD COLUMN aborted_by TEXT;
CREATE INDEX game_dodged ON game (chaos_id, ended_at) WHERE aborted_by = 'CHAOS' AND mode = 'QUICK_MATCH';

-- Whether the game began under 1.0, whose Perfect could be learnt by heart and whose games all count for "Most wins".
ALTER TABLE game ADD COLUMN under_1_0 INTEGER NOT NULL DEFAULT 0;
UPDATE game SET under_1_0 = 1;

-- Cleared at the end of a game that is too short for "Most wins", or over its pair's daily cap.
ALTER TABLE game ADD COLUMN for_wins INTEGER NOT NULL DEFAULT 1;
CREATE INDEX game_wins_of_pair ON game (order_id, chaos_id, ended_at)
    WHERE for_wins AND winner IS NOT NULL AND mode IN ('CHALLENGE', 'QUICK_MATCH');

-- Whether the quickest win, or the feat as Order, was against 1.0's Perfect.
ALTER TABLE tally ADD COLUMN old_perfect INTEGER NOT NULL DEFAULT 0;
UPDATE tally SET old_perfect = 1 WHERE opposition = 'PERFECT' AND quickest_win > 0;
ALTER TABLE standing ADD COLUMN old_perfect INTEGER NOT NULL DEFAULT 0;
UPDATE standing SET old_perfect = 1 WHERE order_level = 'PERFECT';
