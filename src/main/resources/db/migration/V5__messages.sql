-- The language of a message, as a tag such as 'pt-BR'.
ALTER TABLE copy ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE offer ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
