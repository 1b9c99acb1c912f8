-- One row for all of a player's tries at a daily puzzle (day is set), a lesson, or a practice puzzle (neither is).
-- A row holds its own puzzle, so it keeps its meaning if the shipped ones change.
CREATE TABLE puzzle_attempt (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- buttons outlive deleted rows, so no id is used twice
    player_id  INTEGER NOT NULL REFERENCES player,
    day        TEXT,                              -- the UTC date, as 2030-03-13
    lesson     TEXT,
    puzzle     TEXT,                              -- position, key move, depth and grade
    grade      TEXT,
    revision   INTEGER NOT NULL DEFAULT 0,
    stage      TEXT    NOT NULL DEFAULT 'PLAYING',
    moves      TEXT    NOT NULL DEFAULT '',
    refutation TEXT    NOT NULL DEFAULT '',
    misses     INTEGER NOT NULL DEFAULT 0,
    grid_right INTEGER NOT NULL DEFAULT 0,
    mark       TEXT,
    shared     INTEGER NOT NULL DEFAULT 0,
    UNIQUE (player_id, day),
    CHECK ((lesson IS NULL) != (puzzle IS NULL))
) STRICT;

CREATE UNIQUE INDEX puzzle_attempt_by_lesson ON puzzle_attempt (player_id, lesson) WHERE lesson IS NOT NULL;
