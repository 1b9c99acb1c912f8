-- How often a server's data has been erased. A database that counts fewer times than the ledger is from before the last.
CREATE TABLE server_erasure (
    server_id INTEGER PRIMARY KEY,
    times     INTEGER NOT NULL
) STRICT;

-- What a forgotten person is still kept out of: the queue until ends_at, or a tournament until it is over.
-- A person is a hash of their user id, and nothing leads from it to their former key.
CREATE TABLE bar (
    person        INTEGER NOT NULL,
    ends_at       INTEGER,
    tournament_id INTEGER REFERENCES tournament ON DELETE CASCADE,
    CHECK ((ends_at IS NULL) != (tournament_id IS NULL))
) STRICT;
