-- Languages are tags such as 'pt-BR'. A choice is NULL until one is made.
ALTER TABLE player ADD COLUMN language TEXT;
ALTER TABLE player ADD COLUMN client_language TEXT; -- that of their Discord, as last seen

CREATE TABLE server_language (
    server_id INTEGER PRIMARY KEY,
    chosen    TEXT,
    community TEXT -- a Community server's own, as last seen
) STRICT;
