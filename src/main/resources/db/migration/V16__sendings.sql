-- The requests that may have posted a message whose id is not known yet.
CREATE TABLE sending (
    kind     TEXT    NOT NULL, -- the table of the kept message
    kept_id  INTEGER NOT NULL,
    part     INTEGER NOT NULL, -- 0 for that message, or the number of a ping beside it
    at       INTEGER NOT NULL,
    mark     INTEGER NOT NULL,
    by_token INTEGER NOT NULL
) STRICT;

CREATE INDEX sending_kept ON sending (kind, kept_id);

-- Bulletins that an earlier release has sent without an answer cannot be looked for, so they are left to a manager.
DELETE FROM bulletin WHERE tried_at IS NOT NULL AND kind = 'WELCOME';
UPDATE bulletin SET lost = 1, retry_at = NULL WHERE tried_at IS NOT NULL AND message_id = 0;
