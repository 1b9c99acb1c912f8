package orderandchaos.engine.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Level;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** A player in the benchmark: a move for each board and seed. */
record Contestant(String name, BiFunction<Board, Long, Move> play) {
    static final Contestant GREEDY = new Contestant("greedy", Greedy::choose);

    static final Contestant RANDOM = new Contestant("random", (board, seed) -> {
        List<Move> moves = board.legalMoves();
        return moves.get(new SplittableRandom(seed).nextInt(moves.size()));
    });

    static Contestant of(Engine engine, Level level) {
        return new Contestant(
                level.name().toLowerCase(Locale.ROOT), (board, seed) -> engine.choose(board, level, seed));
    }

    Contestant timedBy(Times times) {
        return new Contestant(name, (board, seed) -> times.time(() -> play.apply(board, seed)));
    }

    /** How many games from the empty board this contestant wins on that side. The games are the same each time. */
    Share winsAs(Side side, Contestant opponent, int games, BenchOutput report) {
        Share wins = Share.NONE;
        for (int game = 0; game < games; game++) {
            SplittableRandom seeds = new SplittableRandom(game);
            Board board = Board.EMPTY;
            while (board.outcome() == Outcome.OPEN) {
                board = board.play((board.mover() == side ? this : opponent).play.apply(board, seeds.nextLong()));
            }
            wins = wins.and((board.outcome() == Outcome.FIVE) == (side == Side.ORDER));
            report.progress(name + " against " + opponent.name, game + 1, games);
        }
        return wins;
    }

    /** A whole game in which this contestant is Order. */
    List<Move> game(Contestant chaos, long seed) {
        SplittableRandom seeds = new SplittableRandom(seed);
        List<Move> moves = new ArrayList<>();
        for (Board board = Board.EMPTY; !board.outcome().isOver(); board = Board.after(moves)) {
            moves.add((board.mover() == Side.ORDER ? this : chaos).play.apply(board, seeds.nextLong()));
        }
        return moves;
    }

    /** How often its move is one of the best, over the boards where that side is to move and this many seeds. */
    Share playsBest(List<LabelledDistance> boards, Side side, int seeds) {
        Share best = Share.NONE;
        SplittableRandom random = new SplittableRandom(0);
        for (LabelledDistance labelled : boards) {
            for (int round = 0; round < seeds && labelled.board().mover() == side; round++) {
                best = best.and(labelled.bestMoves().contains(play.apply(labelled.board(), random.nextLong())));
            }
        }
        return best;
    }

    /** How often its move keeps the win, over the boards that the mover wins and this many seeds. */
    Share keepsWin(List<LabelledBoard> boards, int seeds) {
        Share kept = Share.NONE;
        SplittableRandom random = new SplittableRandom(0);
        for (LabelledBoard labelled : boards) {
            for (int round = 0; round < seeds && !labelled.winningMoves().isEmpty(); round++) {
                kept = kept.and(labelled.winningMoves().contains(play.apply(labelled.board(), random.nextLong())));
            }
        }
        return kept;
    }
}
