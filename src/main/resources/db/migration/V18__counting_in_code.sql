-- The code counts daily puzzles, as it does every other result.
DROP TRIGGER puzzle_solved;
DROP TRIGGER puzzle_visited;
