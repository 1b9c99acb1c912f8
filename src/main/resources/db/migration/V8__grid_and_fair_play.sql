-- Whether the grid shows B-E, in which case grid_right is 0.
ALTER TABLE game ADD COLUMN grid_middle INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzle_attempt ADD COLUMN grid_middle INTEGER NOT NULL DEFAULT 0;
