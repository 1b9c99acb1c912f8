-- Two lessons have more stones than in 1.0.0, and the same answers. A wrong move or a mark may be on a cell that is now
-- taken, so it is taken back. The new revision makes a board with the old position redraw at its next click.
UPDATE puzzle_attempt
SET revision = revision + 1, refutation = '', mark = NULL, stage = iif(stage = 'REFUTED', 'PLAYING', stage)
WHERE lesson IN ('BLOCK', 'POISONED_CELL');
