-- Every match that a tournament has started. A pairing holds only its latest, and has another after a draw, a stop or a void.
CREATE TABLE fixture (
    match_id      INTEGER PRIMARY KEY REFERENCES game,
    tournament_id INTEGER NOT NULL REFERENCES tournament ON DELETE CASCADE
) STRICT;

CREATE INDEX fixture_of_tournament ON fixture (tournament_id);

INSERT INTO fixture SELECT match_id, tournament_id FROM pairing WHERE match_id IS NOT NULL;
