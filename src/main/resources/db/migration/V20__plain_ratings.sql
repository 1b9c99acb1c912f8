-- A leaderboard is sorted by the rating that it shows. Those with fewer than 3 rated games come after the rest, and so,
-- in the overall rating, do those who have played only one side.
ALTER TABLE standing RENAME COLUMN one_sided TO placing;

-- Building the index again is quicker than moving most of its entries, and no lookup below can pick it by mistake.
DROP INDEX standing_order;

-- The overall rating no longer takes in a side that has not been played.
UPDATE standing SET (value, deviation, volatility) = (
    SELECT value, deviation, volatility FROM standing AS side
    WHERE side.player_id = standing.player_id AND side.pool = standing.pool AND side.ladder IN ('ORDER', 'CHAOS'))
WHERE ladder = 'OVERALL' AND placing;

UPDATE standing SET placing = NOT EXISTS (
    SELECT 1 FROM rating
    WHERE pool = standing.pool AND player_id = standing.player_id
      AND side IN (iif(ladder = 'OVERALL', 'ORDER', ladder), iif(ladder = 'OVERALL', 'CHAOS', ladder))
    LIMIT 1 OFFSET 2)
WHERE NOT placing;

UPDATE standing SET score = CAST(round(value) AS INTEGER) - (placing << 32) WHERE value IS NOT NULL;
CREATE INDEX standing_order ON standing (pool, ladder, period, score DESC, tiebreak, player_id);

DELETE FROM score_count;
INSERT INTO score_count SELECT pool, ladder, period, score, count(*) FROM standing GROUP BY pool, ladder, period, score;

-- Ladder games get a tally. A recount that is under way adds the games that it has yet to reach.
WITH played AS (
    SELECT player_id, end_order, order_id IS NOT NULL AS as_order, (winner = 'ORDER') = (order_id IS NOT NULL) AS won,
           iif(ending = 'FIVE' AND NOT assisted, ((length(moves) + 1) / 4 + 1) / 2, NULL) AS moves_to_five
    FROM game NOT INDEXED CROSS JOIN identity ON player_id = coalesce(order_id, chaos_id)
    WHERE rung IS NOT NULL AND winner IS NOT NULL AND NOT voided
      AND NOT EXISTS (SELECT 1 FROM backlog WHERE kind = 'RECOUNT' AND subject = player_id AND done_up_to < end_order)
), numbered AS (
    SELECT *, sum(NOT won) OVER (PARTITION BY player_id ORDER BY end_order) AS losses_so_far FROM played
), streaks AS (
    SELECT *, sum(won) OVER (PARTITION BY player_id, losses_so_far) AS streak,
           losses_so_far = max(losses_so_far) OVER (PARTITION BY player_id) AS running
    FROM numbered
)
INSERT INTO tally
SELECT player_id, 'LADDER', sum(as_order AND won), sum(as_order AND NOT won), sum(NOT as_order AND won),
       sum(NOT as_order AND NOT won), sum(running AND won), max(streak), coalesce(min(iif(won, moves_to_five, NULL)), 0), 0
FROM streaks GROUP BY player_id;

-- In game 1 of a private ladder match: whether its channel is told of a pass.
ALTER TABLE game ADD COLUMN announces_pass INTEGER NOT NULL DEFAULT 0;
