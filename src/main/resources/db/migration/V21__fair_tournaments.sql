ALTER TABLE tournament ADD COLUMN remind_at INTEGER; -- until the entrants have been reminded of the start
ALTER TABLE tournament ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournament ADD COLUMN extra_time INTEGER NOT NULL DEFAULT 0; -- milliseconds added to this round's check-in

UPDATE tournament SET remind_at = starts_at - 15 * 60 * 1000;
CREATE INDEX tournament_reminder ON tournament (remind_at) WHERE remind_at IS NOT NULL;

ALTER TABLE pairing ADD COLUMN warning INTEGER NOT NULL DEFAULT 0; -- milliseconds before the deadline; 0 once reminded
ALTER TABLE pairing ADD COLUMN corrected INTEGER NOT NULL DEFAULT 0;

-- The table of a tournament that is over, so that no later change of the rules alters it.
CREATE TABLE final_line (
    tournament_id    INTEGER NOT NULL REFERENCES tournament ON DELETE CASCADE,
    seed             INTEGER NOT NULL,
    place            INTEGER NOT NULL,
    points           REAL    NOT NULL,
    buchholz         REAL    NOT NULL,
    sonneborn_berger REAL    NOT NULL,
    champion         INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, seed)
) STRICT, WITHOUT ROWID;

-- Those that are over already, by the rules of 2.0.0.
WITH seat AS (
    SELECT tournament_id, round, first AS seed, second AS opponent, verdict,
           CASE WHEN verdict LIKE 'FIRST%' OR verdict = 'BYE' THEN 1.0 WHEN verdict = 'DRAW' THEN 0.5 ELSE 0.0 END AS score
    FROM pairing
    UNION ALL
    SELECT tournament_id, round, second, first, verdict,
           CASE WHEN verdict LIKE 'SECOND%' THEN 1.0 WHEN verdict = 'DRAW' THEN 0.5 ELSE 0.0 END
    FROM pairing WHERE second != 0),
scored AS (
    SELECT tournament_id, seed, format, state, rounds, presence = 'REMOVED' AS removed, total(score) AS points,
           coalesce(max(seat.round + (score = 1 OR (score = 0.5 AND seed < opponent))), 0) AS reached
    FROM entrant JOIN tournament ON tournament.id = tournament_id LEFT JOIN seat USING (tournament_id, seed)
    WHERE ended_at IS NOT NULL AND seed != 0 GROUP BY tournament_id, seed),
tied AS (
    SELECT own.*, total(other.points) AS buchholz, total(other.points * score) AS berger
    FROM scored own
    LEFT JOIN seat ON (seat.tournament_id, seat.seed) = (own.tournament_id, own.seed) AND verdict != 'PENDING'
    LEFT JOIN scored other ON (other.tournament_id, other.seed) = (own.tournament_id, opponent)
    GROUP BY own.tournament_id, own.seed),
met AS (
    SELECT own.*, total(iif(other.seed IS NULL, 0, score)) AS direct
    FROM tied own
    LEFT JOIN seat ON (seat.tournament_id, seat.seed) = (own.tournament_id, own.seed)
    LEFT JOIN tied other
        ON (other.tournament_id, other.seed, other.points, other.berger) = (own.tournament_id, opponent, own.points, own.berger)
    GROUP BY own.tournament_id, own.seed),
ranked AS (
    SELECT *, rank() OVER (
        PARTITION BY tournament_id
        ORDER BY removed, iif(format = 'KNOCKOUT', reached, points) DESC,
                 CASE format WHEN 'SWISS' THEN buchholz WHEN 'LEAGUE' THEN berger END DESC,
                 CASE format WHEN 'SWISS' THEN berger WHEN 'LEAGUE' THEN direct END DESC) AS place
    FROM met)
INSERT INTO final_line
SELECT tournament_id, seed, place, points, buchholz, berger,
       state = 'FINISHED' AND place = 1 AND NOT removed AND (format != 'KNOCKOUT' OR reached > rounds)
           AND tournament_id IN (SELECT tournament_id FROM seat WHERE opponent != 0 AND score > 0)
FROM ranked;
