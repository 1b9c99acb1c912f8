-- A match is two rows of game, and goes by the id of the first. Its games have the pool MATCH if it is meant to be rated,
-- and its ratings are rows of rating with the side MATCH.
ALTER TABLE game ADD COLUMN match_game INTEGER; -- 1 or 2; NULL for a single game
ALTER TABLE game ADD COLUMN binding INTEGER NOT NULL DEFAULT 0; -- it cannot be aborted, and uses no daily cap

-- In game 2: game 1 and its score, and once it is over the result of the match.
ALTER TABLE game ADD COLUMN first_game INTEGER REFERENCES game;
ALTER TABLE game ADD COLUMN target_five INTEGER;
ALTER TABLE game ADD COLUMN target_moves INTEGER;
ALTER TABLE game ADD COLUMN match_outcome TEXT;

CREATE UNIQUE INDEX game_second ON game (first_game) WHERE first_game IS NOT NULL;
CREATE INDEX game_match_of_order ON game (order_id) WHERE match_outcome IS NOT NULL AND NOT voided;
CREATE INDEX game_match_of_chaos ON game (chaos_id) WHERE match_outcome IS NOT NULL AND NOT voided;
CREATE INDEX game_match_in_server ON game (server_id, end_order) WHERE match_outcome IS NOT NULL AND NOT voided;

-- Whether the rematch that asked_by wants is a match.
ALTER TABLE game ADD COLUMN match_asked INTEGER NOT NULL DEFAULT 0;

ALTER TABLE offer ADD COLUMN is_match INTEGER NOT NULL DEFAULT 0;
