-- An IANA id, such as Europe/Berlin.
ALTER TABLE house_rules ADD COLUMN time_zone TEXT;

-- Setting any rule used to store the default clock of 15m too, so only another clock is known to have been chosen.
ALTER TABLE house_rules ADD COLUMN pace_chosen INTEGER NOT NULL DEFAULT 0;
UPDATE house_rules SET pace_chosen = pace != '15m';
