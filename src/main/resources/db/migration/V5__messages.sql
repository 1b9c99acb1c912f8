-- The language of a message, as a tag such as 'pt-BR'.
ALTER TABLE copy ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE offer ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

-- The version whose board has landed while its ping still waits.
ALTER TABLE copy ADD COLUMN shown INTEGER;

-- An offer's message is kept current in the same way as a copy.
ALTER TABLE offer RENAME COLUMN redraw_at TO retry_at;
ALTER TABLE offer ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
ALTER TABLE offer ADD COLUMN lost INTEGER NOT NULL DEFAULT 0;

-- A private message that asks its reader to wait for work which a restart would cut off.
CREATE TABLE wait (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    again          TEXT    NOT NULL, -- the id of a button that asks for the work again
    version        INTEGER NOT NULL DEFAULT 0,
    retry_at       INTEGER,
    lost           INTEGER NOT NULL DEFAULT 0,

    server_id      INTEGER NOT NULL,
    channel_id     INTEGER NOT NULL,
    parent_id      INTEGER NOT NULL,
    access         TEXT    NOT NULL,
    message_id     INTEGER NOT NULL,
    hidden         INTEGER NOT NULL,
    token          TEXT,
    token_expires  INTEGER,
    token_original INTEGER NOT NULL,
    language       TEXT    NOT NULL
) STRICT;
