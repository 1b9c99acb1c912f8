-- The channel in which a tournament was held when a match began. The match is public there, wherever the tournament moves.
CREATE TABLE fixture_channel (
    match_id   INTEGER PRIMARY KEY REFERENCES fixture ON DELETE CASCADE,
    channel_id INTEGER NOT NULL
) STRICT;

INSERT INTO fixture_channel
SELECT match_id, channel_id FROM fixture JOIN tournament ON tournament.id = tournament_id WHERE channel_id != 0;

CREATE TRIGGER fixture_begins AFTER INSERT ON fixture
BEGIN
    INSERT INTO fixture_channel SELECT NEW.match_id, channel_id FROM tournament WHERE id = NEW.tournament_id;
END;

-- A server's erasure sets the channels of its tournaments to 0.
CREATE TRIGGER tournament_channel_erased AFTER UPDATE OF channel_id ON tournament WHEN NEW.channel_id = 0
BEGIN
    DELETE FROM fixture_channel WHERE match_id IN (SELECT match_id FROM fixture WHERE tournament_id = NEW.id);
END;
