package orderandchaos.engine.puzzle;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import orderandchaos.engine.Engine;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symmetry;

/** Finds puzzles in seeded games: at most one in a game, and no two alike under any {@link Symmetry}. */
public final class PuzzleFinder {
    /** Earlier positions seldom have just one winning move, and are slow to judge. */
    static final int FEWEST_STONES = 14;

    /** Ten empty cells leave twenty moves, too many to guess among. */
    static final int MOST_STONES = 26;

    private record Kind(Side side, Grade grade) {}

    private final Prover prover;
    private final CasualPlayer player;
    private final Set<Board> seen = new HashSet<>();

    /** What was found during the search for another kind. */
    private final Map<Kind, Queue<Puzzle>> stock = new HashMap<>();

    public PuzzleFinder(Engine engine, long seed) {
        this.prover = new Prover(engine);
        // Unlike the newer generators, Random is specified to give the same numbers on every Java.
        this.player = new CasualPlayer(new Random(seed));
    }

    public Puzzle next(Side side, Grade grade) {
        Queue<Puzzle> wanted = stockOf(side, grade);
        while (wanted.isEmpty()) {
            inNextGame()
                    .filter(puzzle -> seen.add(Symmetry.canonical(puzzle.board())))
                    .ifPresent(puzzle -> stockOf(puzzle.side(), puzzle.grade()).add(puzzle));
        }
        return wanted.remove();
    }

    /** The puzzle that a board is, if it has one winning move and that takes some foresight, but not too much. */
    Optional<Puzzle> in(Board board) {
        List<Move> wins = prover.winningMoves(board);
        if (wins.size() != 1) {
            return Optional.empty();
        }
        Move key = wins.get(0);
        OptionalInt depth = board.mover() == Side.ORDER ? winDepth(board, key) : trapDepth(board, key);
        return depth.stream()
                .filter(moves -> moves > 1)
                .mapToObj(moves -> new Puzzle(board, key, moves, Grade.of(moves, isHidden(board, key))))
                .findFirst();
    }

    /** Of a game's puzzles, one of the kind that is scarcest. */
    private Optional<Puzzle> inNextGame() {
        List<Puzzle> found = new ArrayList<>();
        Board board = Board.EMPTY;
        while (board.outcome() == Outcome.OPEN && board.stones() <= MOST_STONES) {
            if (board.stones() >= FEWEST_STONES) {
                in(board).ifPresent(found::add);
            }
            board = board.play(player.choose(board));
        }
        return found.stream()
                .min(Comparator.comparingInt(
                        puzzle -> stockOf(puzzle.side(), puzzle.grade()).size()));
    }

    private static boolean isHidden(Board board, Move key) {
        int looks = PuzzleScore.of(board, key);
        return board.legalMoves().stream().anyMatch(move -> PuzzleScore.of(board, move) > looks);
    }

    private static OptionalInt winDepth(Board board, Move key) {
        int rest = Judge.FAR.distance(board.play(key));
        return rest <= Judge.FAR.horizon() ? OptionalInt.of(1 + rest) : OptionalInt.empty();
    }

    /** Empty unless every wrong move loses within sight, so that a person can tell the right one from the rest. */
    private static OptionalInt trapDepth(Board board, Move key) {
        int depth = 0;
        for (Move move : PuzzleScore.ranked(board, board.legalMoves())) {
            depth = move.equals(key) ? depth : Math.max(depth, Judge.FAR.distance(board.play(move)));
            if (depth > Judge.FAR.horizon()) {
                return OptionalInt.empty();
            }
        }
        return OptionalInt.of(depth);
    }

    private Queue<Puzzle> stockOf(Side side, Grade grade) {
        return stock.computeIfAbsent(new Kind(side, grade), kind -> new ArrayDeque<>());
    }
}
