package orderandchaos.engine.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orderandchaos.engine.Engine;
import orderandchaos.engine.puzzle.Judgement.Kind;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** Judges the moves made in a puzzle, and plays the other side. The same move always gets the same answer. */
public final class Judge {
    /** Chaos has solved a puzzle with this many right moves, or sooner if Order has no threat left to make. */
    public static final int MOVES_TO_HOLD = 3;

    /** Sees the end of every puzzle once its first move is made. */
    static final Lookahead FAR = new Lookahead(4);

    /** What a person can be asked to see in the moves that follow Chaos's saving one. */
    private static final Lookahead NEAR = new Lookahead(3);

    private final Prover prover;

    public Judge(Engine engine) {
        this.prover = new Prover(engine);
    }

    /** {@code board} is the puzzle's own, or one that right moves and their answers have led to. */
    public Judgement judge(Puzzle puzzle, Board board, Move move) {
        Board after = board.play(move);
        if (prover.winner(after) != puzzle.side()) {
            return new Judgement(Kind.WRONG, refutation(after));
        }
        if (after.outcome() != Outcome.OPEN) {
            return Judgement.of(Kind.SOLVED);
        }
        if (puzzle.side() == Side.ORDER) {
            Move defence = FAR.best(after);
            return Judgement.of(after.play(defence).outcome().isOver() ? Kind.SOLVED : Kind.RIGHT, defence);
        }
        int made = (after.stones() - puzzle.board().stones() + 1) / 2;
        Optional<Move> attack = made < MOVES_TO_HOLD ? attack(after) : Optional.empty();
        return attack.map(threat -> Judgement.of(Kind.RIGHT, threat)).orElseGet(() -> Judgement.of(Kind.SOLVED));
    }

    /** The key move and, in a puzzle for Order, best play after it until the five. */
    public List<Move> solution(Puzzle puzzle) {
        List<Move> line = new ArrayList<>(List.of(puzzle.key()));
        if (puzzle.side() == Side.ORDER) {
            line.addAll(FAR.line(puzzle.board().play(puzzle.key())));
        }
        return line;
    }

    /** In a puzzle for Chaos, the wrong first move that looks best, and Order's way to five after it; else nothing. */
    public List<Move> trap(Puzzle puzzle) {
        Board board = puzzle.board();
        return PuzzleScore.ranked(board, board.legalMoves()).stream()
                .filter(move -> puzzle.side() == Side.CHAOS && !move.equals(puzzle.key()))
                .limit(1)
                .flatMap(move -> Stream.concat(Stream.of(move), refutation(board.play(move)).stream()))
                .toList();
    }

    /** Order's way to five, or the most natural of the moves that save Chaos. */
    private List<Move> refutation(Board board) {
        if (board.outcome().isOver()) {
            return List.of();
        }
        return board.mover() == Side.ORDER
                ? FAR.line(board)
                : PuzzleScore.ranked(board, prover.winningMoves(board)).subList(0, 1);
    }

    /** Order's least obvious threat among those that are fair. */
    private Optional<Move> attack(Board board) {
        Map<Integer, List<Move>> byLength = PuzzleScore.ranked(board, board.legalMoves()).stream()
                .collect(Collectors.groupingBy(move -> NEAR.threat(board.play(move))));
        return IntStream.iterate(NEAR.horizon(), length -> length > 0, length -> length - 1)
                .boxed()
                .flatMap(length -> byLength.getOrDefault(length, List.of()).stream())
                .filter(move -> isFair(board.play(move)))
                .findFirst();
    }

    /** Whether each move that loses for Chaos loses soon enough to be seen. */
    private boolean isFair(Board board) {
        List<Move> saving = prover.winningMoves(board);
        return board.legalMoves().stream().allMatch(move -> saving.contains(move) || NEAR.seesWin(board.play(move)));
    }
}
